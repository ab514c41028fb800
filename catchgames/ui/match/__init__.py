"""A match on screen: its windows, menu and sheets."""
