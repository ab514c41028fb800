"""The board and tools that players draw with, and the practice board."""
