"""Sizing controls by their window, so that they read from a sofa on a large display and fit a small one."""

from PySide6.QtWidgets import QLabel, QLineEdit, QWidget

from catchgames.art import theme
from catchgames.ui.kit.button import BigButton

_UNZOOMED = "unzoomedPixels"
_LEAST = 0.8


def zoom_for(window: QWidget) -> float:
    """Return a factor in tenths, so that dragging a window's edge seldom changes it."""
    grown = min(window.width() / 1130, window.height() / 690)
    shrunk = min(1, window.width() / 1024, window.height() / 620)
    return round(max(grown, shrunk, _LEAST), 1)


def zoom(root: QWidget, factor: float) -> None:
    widgets: list[QWidget] = [
        *root.findChildren(BigButton),
        *root.findChildren(QLabel),
        *root.findChildren(QLineEdit),
    ]
    for widget in widgets:
        pixels = widget.pixels if isinstance(widget, BigButton) else widget.font().pixelSize()
        if (unzoomed := widget.property(_UNZOOMED)) is None:
            widget.setProperty(_UNZOOMED, unzoomed := pixels)
        if (wanted := round(unzoomed * factor)) == pixels:
            continue
        if isinstance(widget, BigButton):
            widget.pixels = wanted
            widget.updateGeometry()
        else:
            widget.setFont(theme.font(wanted))
