"""Pictures that are painted once, and kept in Qt's cache for as long as it has room."""

from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import QObject, QRectF, QSize
from PySide6.QtGui import QImage, QPainter, QPixmap, QPixmapCache

from catchgames.ink.images import blank_image

CACHE_KILOBYTES = 160 * 1024  # about five screens at 4K
_BACKDROP = object()


class Pixmaps:
    """One widget's share of QPixmapCache, under keys of any type. It is freed with the widget."""

    def __init__(self, owner: QObject) -> None:
        self._keys: dict[Hashable, QPixmapCache.Key] = {}
        owner.destroyed.connect(partial(_free, self._keys))

    def get(self, key: Hashable) -> QPixmap | None:
        pixmap = QPixmap()
        return pixmap if key in self._keys and QPixmapCache.find(self._keys[key], pixmap) else None

    def add(self, key: Hashable, image: QImage) -> QPixmap:
        if key in self._keys:
            QPixmapCache.remove(self._keys[key])
        self._keys[key] = QPixmapCache.insert(pixmap := QPixmap.fromImageInPlace(image))
        return pixmap

    def replace_backdrop(self, image: QImage) -> None:
        self.add(_BACKDROP, image)

    def backdrop(self, size: QSize, paint: Callable[[QPainter, QRectF], None]) -> QPixmap:
        """Return the widget's opaque background. Only that of its latest size is kept."""
        if (pixmap := self.get(_BACKDROP)) and pixmap.size() == size:
            return pixmap
        image = QImage(size, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            paint(painter, QRectF(image.rect()))
        return self.add(_BACKDROP, image)


def paint_cached(
    painter: QPainter, box: QRectF, name: str, paint: Callable[[QPainter, QRectF], None]
) -> None:
    """Paint an upright picture that many widgets show, from one copy for each size on screen."""
    to_screen = painter.deviceTransform()
    pixels = to_screen.mapRect(box)
    size = pixels.size().toSize().expandedTo(QSize(1, 1))
    pixmap, key = QPixmap(), f"{name} {size.width()} {size.height()}"
    if not QPixmapCache.find(key, pixmap):
        with QPainter(image := blank_image(size)) as baker:
            baker.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint(baker, QRectF(image.rect()))
        QPixmapCache.insert(key, pixmap := QPixmap.fromImageInPlace(image))
    whole_pixels = QRectF(pixels.topLeft().toPoint(), size)
    painter.drawPixmap(to_screen.inverted()[0].mapRect(whole_pixels), pixmap, QRectF(pixmap.rect()))


def _free(keys: dict[Hashable, QPixmapCache.Key], *_: object) -> None:
    while keys:
        QPixmapCache.remove(keys.popitem()[1])
