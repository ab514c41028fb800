"""Catch Sketch: race to draw it."""
