"""What each viewer of a Picture Quiz is shown and offered."""
