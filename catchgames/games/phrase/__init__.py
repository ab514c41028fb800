"""Catch Phrase: say what you see."""
