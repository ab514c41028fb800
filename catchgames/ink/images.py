"""Something to paint on."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPainter


def blank_image(size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image


def device_scale(painter: QPainter) -> float:
    """Return how many of the device's pixels a unit takes."""
    return float(abs(painter.deviceTransform().determinant()) ** 0.5)
