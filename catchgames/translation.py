"""Marking strings for translation."""

from PySide6.QtCore import QCoreApplication


def tr(text: str) -> str:
    """Translate a string that belongs to no widget."""
    return QCoreApplication.translate("", text)
