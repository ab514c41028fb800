"""Doing slow work without holding up a window: in small steps, in a thread or in another process."""
