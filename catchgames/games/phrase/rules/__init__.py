"""Catch Phrase's state, moves, rules and clock. No Qt."""
