"""Something to paint on."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage


def blank_image(size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image
