"""Animation without a GPU: describe each frame as sprites, and repaint only those that changed."""

from collections.abc import Callable, Hashable
from functools import partial
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar, cast

from cachetools import LRUCache
from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import (
    QImage,
    QPainter,
    QPaintEvent,
    QRegion,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QWidget

from catchgames.art.nodes import SMOOTH
from catchgames.ink.images import blank_image
from catchgames.ui.kit.animated import AnimatedView
from catchgames.work.steps import Steps, Task, deadline, finish

Paint = Callable[[QPainter, QRectF], None]
_Made = TypeVar("_Made")
_BLEED = 12
"""Room around a sprite for its shadow and outline."""
_STRIP = 360
_FIRST_SLICES = 0.1
"""The click that brings a view up has had most of its first frame's time already."""
_SCREENS_CACHED, _LEAST_PIXELS_CACHED = 7, 4_000_000


class _Sprite(NamedTuple):
    key: Hashable
    rect: QRect
    paint: Callable[[QPainter], None]
    opaque: bool = False
    bake: Callable[[], object] = object


def _store(pixels: int) -> LRUCache[Hashable, tuple[Any, int]]:
    return LRUCache(max(pixels, _LEAST_PIXELS_CACHED), itemgetter(1))


def _baking(sprites: list[_Sprite]) -> Steps[None]:
    for sprite in sprites:
        yield None
        sprite.bake()


class SpriteView(AnimatedView):
    """Subclasses write `compose`, which calls `put` and `put_live` in units that `fit` has set."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.unit = 1.0
        """Device pixels to a unit."""
        self._top = 0.0
        self._backdrop = QImage()
        self._sprites: list[_Sprite] = []
        self._kept = _store(0)
        self._work_until, self._has_painted = 0.0, False
        self.opening = Task(self._open())
        self._stale = False

    def compose(self) -> None:
        raise NotImplementedError

    def paint_backdrop(self, painter: QPainter, box: QRectF) -> None:
        painter.fillRect(box, self.palette().window())

    def fit(self, width: float, height: float) -> float:
        """Scale so that this many units fit, centred from top to bottom. Return the width in units."""
        pixels = self._pixels()
        self.unit = min(pixels.width() / width, pixels.height() / height)
        self._top = (pixels.height() - height * self.unit) / 2
        return pixels.width() / self.unit

    def keep(self, key: Hashable, pixels: QSize, make: Callable[[], _Made]) -> _Made:
        """Return pictures of a size, making them only if they aren't among those used lately."""
        key = key, pixels.width(), pixels.height()
        if (kept := self._kept.get(key)) is None:
            kept = self._kept[key] = make(), pixels.width() * pixels.height()
        return cast(_Made, kept[0])

    def put(self, key: Hashable, box: QRectF, paint: Paint, scale: float = 1, squeeze: float = 1) -> None:
        """Add a sprite that is painted once for each key and size. Scaling is about its centre."""
        if min(scale, squeeze) <= 0.01:
            return
        size, unit = box.size(), self.unit
        rect = whole = self._to_pixels(box, _BLEED)
        if (scale, squeeze) != (1, 1):
            rect = QRect(0, 0, round(whole.width() * scale * squeeze), round(whole.height() * scale))
            rect.moveCenter(whole.center())

        def bake() -> QImage:
            image = blank_image(whole.size())
            with QPainter(image) as baker:
                baker.setRenderHints(SMOOTH)
                baker.scale(unit, unit)
                baker.translate(_BLEED, _BLEED)
                baker.setPen(Qt.PenStyle.NoPen)
                paint(baker, QRectF(QPointF(), size))
            return image

        baked = partial(self.keep, key, whole.size(), bake)
        self._sprites.append(_Sprite(key, rect, lambda painter: painter.drawImage(rect, baked()), bake=baked))

    def put_live(
        self, key: Hashable, box: QRectF, paint: Paint, opaque: bool = False, task: Task[None] | None = None
    ) -> QRect:
        """Add a sprite that paints straight to the screen, in pixels, whenever its key changes.

        A `task` that prepares it gets a slice before each painting, and it is repainted until that has ended.
        """
        rect = self._to_pixels(box)

        def direct(painter: QPainter) -> None:
            if task and not task.advance(self._work_until):
                QTimer.singleShot(1, self, partial(self._repaint_pixels, rect))
            painter.save()
            painter.translate(rect.topLeft())
            painter.setRenderHints(SMOOTH)
            painter.setPen(Qt.PenStyle.NoPen)
            paint(painter, QRectF(QPoint(), rect.size()))
            painter.restore()

        self._sprites.append(_Sprite(key, rect, direct, opaque))
        return rect

    def put_change(self, key: Hashable, pixels: QRect) -> None:
        """Have part of a live sprite repainted whenever this key changes."""
        self._sprites.append(_Sprite(key, pixels, lambda painter: None))

    def refresh(self) -> None:
        """Compose the frame for now, and have whatever differs from the last one repainted."""
        if self.is_frozen or not self.isVisible() or self.window().isMinimized():
            self._stale = True
            return
        before = {sprite[:2] for sprite in self._sprites}
        self._compose_frame()
        for _, rect in before ^ {sprite[:2] for sprite in self._sprites}:
            self._repaint_pixels(rect)

    def showEvent(self, event: QShowEvent) -> None:
        self._stale = True
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._stale = True

    def paintEvent(self, event: QPaintEvent) -> None:
        self._work_until = deadline(1 if self._has_painted else _FIRST_SLICES)
        self._has_painted, ratio = True, self.devicePixelRatioF()
        if not self.opening.advance(self._work_until):
            with QPainter(self) as painter:
                painter.fillRect(event.rect(), self.palette().window())
            QTimer.singleShot(1, self, partial(self.update, 0, 0, 1, 1))  # the rest stays blank
            return
        if self._catch_up() and event.rect() != self.rect():
            self.update()
        with QPainter(self) as painter:
            painter.scale(1 / ratio, 1 / ratio)
            exposed = painter.transform().inverted()[0].map(event.region()) if ratio != 1 else event.region()
            self._paint_sprites(painter, exposed.boundingRect().adjusted(-1, -1, 1, 1))

    def _open(self) -> Steps[None]:
        """The first frame has everything to bake, so it is spread over several."""
        yield None
        yield from self._baking_backdrop()
        self._catch_up()
        yield from _baking(self._sprites)
        self._stale = True
        self.update()

    def _catch_up(self) -> bool:
        """Compose afresh after a resize, or a change while it was hidden. Return whether it did."""
        if resized := self._backdrop.size() != self._pixels():
            finish(self._baking_backdrop())
        if behind := resized or (self._stale and not self.is_frozen):
            self._compose_frame()
        return behind

    def _repaint_pixels(self, rect: QRect) -> None:
        if (ratio := self.devicePixelRatioF()) != 1:
            rect = QRectF(rect.topLeft().toPointF() / ratio, rect.size().toSizeF() / ratio).toAlignedRect()
        self.update(rect)

    def _paint_sprites(self, painter: QPainter, exposed: QRect) -> None:
        shown = [sprite for sprite in self._sprites if sprite.rect.intersects(exposed)]
        # Whatever lies under an opaque sprite need not be painted.
        cover = next((sprite for sprite in shown if sprite.opaque), None)
        if cover:
            painter.setClipRegion(QRegion(exposed) - QRegion(cover.rect))
        painter.drawImage(0, 0, self._backdrop)
        for sprite in shown:
            if sprite is cover:
                painter.setClipping(False)
            sprite.paint(painter)

    def _compose_frame(self) -> None:
        self._sprites, self._stale = [], False
        with self.frame_for_now():
            self.compose()

    def _baking_backdrop(self) -> Steps[None]:
        if (size := self._pixels()) == self._backdrop.size():
            return
        image = QImage(size, QImage.Format.Format_RGB32)
        for top in range(0, size.height(), _STRIP):
            with QPainter(image) as painter:
                painter.setClipRect(0, top, size.width(), _STRIP)
                self.paint_backdrop(painter, QRectF(image.rect()))
            yield None
        self._backdrop, self._stale = image, True
        self._kept = _store(_SCREENS_CACHED * size.width() * size.height())

    def _pixels(self) -> QSize:
        return self.size().expandedTo(QSize(1, 1)) * self.devicePixelRatioF()

    def _to_pixels(self, box: QRectF, bleed: float = 0) -> QRect:
        unit, x, y = self.unit, box.x() - bleed, box.y() - bleed
        width, height = box.width() + 2 * bleed, box.height() + 2 * bleed
        return QRect(round(x * unit), round(y * unit + self._top), round(width * unit), round(height * unit))
