"""What is kept on disk: the database of matches, preferences and locks."""
