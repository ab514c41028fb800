"""Users' own pictures, still or animated, as figures."""

from collections.abc import Mapping
from concurrent.futures import Future
from functools import lru_cache
from time import perf_counter

from PySide6.QtCore import QBuffer, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QImageIOHandler, QImageReader, QPainter, QPolygonF

from catchgames.art.nodes import Figure, SceneError
from catchgames.cards.limits import MAX_FRAMES, MAX_PIXELS
from catchgames.cards.scene import CARD_HEIGHT, Item, Picture
from catchgames.ink.images import device_scale
from catchgames.work.steps import Steps, deadline
from catchgames.work.thread import in_thread, result_of

# Qt is told the format, so that it never tries another: an SVG, for one, could read other files.
_SIGNATURES = {b"\x89PNG": b"png", b"\xff\xd8": b"jpeg", b"GIF8": b"gif", b"RIFF": b"webp"}
_LARGEST = QSize(2400, 2400)
_USUAL_DELAY_MS = 100


def photo_figure(name: str, files: Mapping[str, bytes]) -> Steps[Figure]:
    data = files.get(name, b"")
    image, is_animated = yield from result_of(_decode_in_thread(data))
    if image.isNull():
        raise SceneError(f"the picture {name} is damaged or too large")
    box = QRectF(image.rect())

    def paint(painter: QPainter) -> None:
        painter.drawImage(box, _shrunk(image, device_scale(painter)))

    if not is_animated:
        return Figure(QPolygonF(box), paint)
    animation = _Animation(data)
    return Figure(
        QPolygonF(box), paint, lambda painter, seconds: painter.drawImage(box, animation.frame(seconds))
    )


def shape_on_stage(picture: Picture) -> float:
    """Return a picture's width over its height: its card's, unless it is nothing but a wider photograph."""
    card = picture.width / CARD_HEIGHT
    if picture.square or len(picture.files) != 1 or picture.scene != (Item(picture=picture.files[0][0]),):
        return card
    return max(card, _shape(picture.files[0][1]))


@lru_cache(maxsize=4)
def _shape(data: bytes) -> float:
    reader = _Reader(data)
    size = reader.size()
    if reader.transformation() & QImageIOHandler.Transformation.TransformationRotate90:
        size.transpose()
    return size.width() / size.height() if not size.isEmpty() else 0


def _shrunk(image: QImage, scale: float) -> QImage:
    """A painter only blends neighbouring pixels, which loses thin lines below half size."""
    if scale > 0.6:
        return image
    size = (image.size() * scale).expandedTo(QSize(1, 1))
    return image.scaled(
        size, Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
    )


@lru_cache(maxsize=4)
def _decode_in_thread(data: bytes) -> Future[tuple[QImage, bool]]:
    return in_thread(_first_frame, data)


def _first_frame(data: bytes) -> tuple[QImage, bool]:
    reader = _Reader(data)
    size = reader.size()
    if not size.isValid() or size.width() * size.height() > MAX_PIXELS or reader.imageCount() > MAX_FRAMES:
        return QImage(), False
    return reader.read(), reader.imageCount() > 1


class _Reader(QImageReader):
    def __init__(self, data: bytes) -> None:
        super().__init__()
        self._buffer = QBuffer()
        self._buffer.setData(data)
        self.setDevice(self._buffer)
        self.setFormat(next((name for start, name in _SIGNATURES.items() if data.startswith(start)), b"none"))
        self.setAutoDetectImageFormat(False)
        self.setAutoTransform(True)
        if (size := self.size()).boundedTo(_LARGEST) != size:
            self.setScaledSize(size.scaled(_LARGEST, Qt.AspectRatioMode.KeepAspectRatio))


class _Animation:
    """Decodes frames as they fall due, so a long animation costs the memory of one frame and no wait."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._reader: _Reader | None = None
        self._image = QImage()
        self._starts = self._ends = self._length = 0

    def frame(self, seconds: float) -> QImage:
        ms = max(0, round(seconds * 1000))
        if self._length:
            ms %= self._length
        if self._reader is None or ms < self._starts:
            self._reader, self._ends = _Reader(self._data), 0
        until = deadline(2)
        while ms >= self._ends:
            if (image := self._reader.read()).isNull():
                is_first_ending = self._ends and not self._length
                self._length, self._reader = self._ends, None
                return self.frame(seconds) if is_first_ending else self._image
            delay = self._reader.nextImageDelay()
            self._image, self._starts = image, self._ends
            self._ends += delay if delay > 10 else _USUAL_DELAY_MS
            if perf_counter() > until:
                break  # It decodes more slowly than it plays, so it lags rather than hold up the window.
        return self._image
