"""Painting without a window."""

import sys

from PySide6.QtGui import QGuiApplication


def start_qt() -> None:
    if not QGuiApplication.instance():
        # On Windows, the offscreen platform has none of the system's fonts.
        QGuiApplication(["catchgames", "-platform", "windows" if sys.platform == "win32" else "offscreen"])
