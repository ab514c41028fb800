"""Painting something once, and copying it wherever it is wanted again."""

from collections.abc import Callable, Hashable

from cachetools import LRUCache
from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QImage, QPainter

from catchgames.ink.images import blank_image

stamps = LRUCache[Hashable, QImage](48_000_000, QImage.sizeInBytes)  # two screens of buttons at 4K


def stamp(painter: QPainter, look: Hashable, box: QRect, paint: Callable[[QPainter, QRectF], None]) -> None:
    """`look` must hold all that decides what `paint` paints."""
    ratio = painter.device().devicePixelRatioF()
    if (image := stamps.get(key := (look, box.width(), box.height(), ratio))) is None:
        image = blank_image(box.size(), ratio)
        with QPainter(image) as stamper:
            stamper.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint(stamper, QRectF(QPoint(), box.size()))
        if image.sizeInBytes() <= stamps.maxsize:
            stamps[key] = image
    painter.drawImage(box.topLeft(), image)
