"""Growing a screen's controls with its window, so that they read from a sofa on a large display."""

from PySide6.QtWidgets import QLabel, QLineEdit, QWidget

from catchgames.art import theme
from catchgames.ui.kit.button import BigButton

_UNZOOMED = "unzoomedPixels"


def zoom_for(window: QWidget) -> float:
    """Return a factor in tenths, so that dragging a window's edge seldom changes it."""
    return round(max(1, min(window.width() / 1130, window.height() / 690)), 1)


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
