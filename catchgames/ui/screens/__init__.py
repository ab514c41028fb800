"""Which window goes on which screen."""
