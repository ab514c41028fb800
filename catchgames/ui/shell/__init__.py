"""The program's main window, and starting it."""
