"""Picture Quiz's state, moves and rules."""
