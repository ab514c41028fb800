"""Picture Quiz: everyone answers every card, on a phone or on paper."""
