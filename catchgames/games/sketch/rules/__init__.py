"""Catch Sketch's state, moves, rules and clock. No Qt."""
