"""Painting something once, and copying it wherever it is wanted again."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache


def stamp(painter: QPainter, look: object, box: QRect, paint: Callable[[QPainter, QRectF], None]) -> None:
    """The repr of `look` must hold all that decides what `paint` paints."""
    ratio = painter.device().devicePixelRatioF()
    key, pixmap = repr((look, box.width(), box.height(), ratio)), QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = QPixmap(box.size() * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as stamper:
            stamper.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint(stamper, QRectF(QPoint(), box.size()))
        QPixmapCache.insert(key, pixmap)
    painter.drawPixmap(box.topLeft(), pixmap)
