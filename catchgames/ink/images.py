"""Something to paint on."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage


def blank_image(size: QSize, ratio: float = 1) -> QImage:
    """Return a clear image with `ratio` pixels to a unit."""
    image = QImage(size * ratio, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    return image
