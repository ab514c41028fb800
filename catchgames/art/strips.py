"""Painting a busy outline in strips, since Qt's time grows with the square of the edges crossing a row."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter, QTransform

from catchgames.ink.images import blank_image, device_scale
from catchgames.work.steps import Steps

_EDGE_PIXELS_A_STRIP, _FEWEST, _MOST = 4000, 3, 48


def in_strips(painter: QPainter, box: QRectF, edge: float, paint: Callable[[QPainter], None]) -> Steps[None]:
    """Paint a figure that lies in a box, and whose edges are this long in all."""
    count = min(_MOST, int(edge * device_scale(painter) / _EDGE_PIXELS_A_STRIP))
    if count < _FEWEST or not isinstance(painter.device(), QImage):
        paint(painter)
        yield None
        return
    transform = painter.transform()
    pixels = transform.mapRect(box).toAlignedRect().adjusted(-2, -2, 2, 2) & painter.viewport()
    width = pixels.width() // count + 1
    for left in range(pixels.left(), pixels.left() + pixels.width(), width):
        # A clip would save nothing, because it is applied after the edges have been traced.
        strip = blank_image(QSize(width, pixels.height()))
        with QPainter(strip) as narrow:
            narrow.setRenderHints(painter.renderHints())
            narrow.setTransform(transform * QTransform.fromTranslate(-left, -pixels.top()))
            paint(narrow)
        painter.resetTransform()
        painter.drawImage(left, pixels.top(), strip)
        painter.setTransform(transform)
        yield None
