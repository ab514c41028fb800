"""Animation without a GPU: describe each frame as sprites, and repaint only those that changed."""

from collections.abc import Callable, Hashable
from typing import NamedTuple, TypeVar, cast

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QHideEvent,
    QImage,
    QPainter,
    QPainterStateGuard,
    QPaintEvent,
    QPixmap,
    QRegion,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from catchgames.art.nodes import SMOOTH
from catchgames.ink.images import blank_image
from catchgames.ui.kit.animated import AnimatedView
from catchgames.ui.kit.pixmaps import Pixmaps
from catchgames.work.steps import Task, deadline

Paint = Callable[[QPainter, QRectF], None]
_Made = TypeVar("_Made")
_BLEED = 12
"""Room around a sprite for its shadow and outline."""
_MOST_KEPT = 10
"""More cards and boards than any one frame shows."""
_NEEDS_WHOLE_FRAME = (QEvent.Type.Show, QEvent.Type.Resize, QEvent.Type.DevicePixelRatioChange)


class _Sprite(NamedTuple):
    key: Hashable
    rect: QRect
    paint: Callable[[QPainter], None]
    opaque: bool = False


class SpriteView(AnimatedView):
    """Subclasses write `compose`, which calls `put` and `put_live` in units that `fit` has set."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.unit = 1.0
        """Device pixels to a unit."""
        self._top = 0.0
        self._sprites: list[_Sprite] = []
        self._pixmaps = Pixmaps(self)
        self._kept: dict[Hashable, object] = {}
        self._work_until = 0.0
        self.is_baking = False
        """Whether a picture in this frame is unfinished."""

    def compose(self) -> None:
        raise NotImplementedError

    def paint_backdrop(self, painter: QPainter, box: QRectF) -> None:
        painter.fillRect(box, self.palette().window())

    def replace_backdrop(self, image: QImage) -> None:
        self._pixmaps.replace_backdrop(image)
        self.update()

    def fit(self, width: float, height: float) -> float:
        """Scale so that this many units fit, centred from top to bottom. Return the width in units."""
        pixels = self.pixel_size()
        self.unit = min(pixels.width() / width, pixels.height() / height)
        self._top = (pixels.height() - height * self.unit) / 2
        return pixels.width() / self.unit

    def keep(self, key: Hashable, pixels: QSize, make: Callable[[], _Made]) -> _Made:
        """Return a card's layers or a board's ink at a size, making it only if it wasn't used lately."""
        key = key, pixels.width(), pixels.height()
        made = self._kept[key] = self._kept.pop(key, None) or make()
        if len(self._kept) > _MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return cast(_Made, made)

    def put(self, key: Hashable, box: QRectF, paint: Paint, scale: float = 1, squeeze: float = 1) -> None:
        """Add a sprite that is painted once for each key and size. Scaling is about its centre."""
        if min(scale, squeeze) <= 0.01:
            return
        size, unit = box.size(), self.unit
        rect = whole = self.to_pixels(box, _BLEED)
        if (scale, squeeze) != (1, 1):
            rect = QRect(0, 0, round(whole.width() * scale * squeeze), round(whole.height() * scale))
            rect.moveCenter(whole.center())

        sized_key = key, whole.width(), whole.height()

        def bake() -> QPixmap:
            image = blank_image(whole.size())
            with QPainter(image) as baker:
                baker.setRenderHints(SMOOTH)
                baker.scale(unit, unit)
                baker.translate(_BLEED, _BLEED)
                baker.setPen(Qt.PenStyle.NoPen)
                paint(baker, QRectF(QPointF(), size))
            return self._pixmaps.add(sized_key, image)

        def copy(painter: QPainter) -> None:
            painter.drawPixmap(rect, self._pixmaps.get(sized_key) or bake())

        self._sprites.append(_Sprite(key, rect, copy))

    def put_live(
        self, key: Hashable, box: QRectF, paint: Paint, opaque: bool = False, task: Task[None] | None = None
    ) -> QRect:
        """Add a sprite that paints straight to the screen, in pixels, whenever its key changes.

        A `task` that prepares its picture gets a slice in each frame until it has ended.
        """
        rect, is_ready = self.to_pixels(box), task is None or self.work_on(task)

        def direct(painter: QPainter) -> None:
            with QPainterStateGuard(painter):
                painter.translate(rect.topLeft())
                painter.setRenderHints(SMOOTH)
                painter.setPen(Qt.PenStyle.NoPen)
                paint(painter, QRectF(QPoint(), rect.size()))

        self._sprites.append(_Sprite((key, is_ready), rect, direct, opaque))
        return rect

    def work_on(self, task: Task[None]) -> bool:
        """Give a task what is left of this frame's slice. Return whether it has ended."""
        if not task.advance(self._work_until):
            self.is_baking = True
        return task.has_ended

    def put_change(self, key: Hashable, pixels: QRect) -> None:
        """Have part of a live sprite repainted whenever this key changes."""
        self._sprites.append(_Sprite(key, pixels, lambda painter: None))

    def refresh(self) -> None:
        """Compose the frame for now, and have whatever differs from the last one repainted."""
        if not self.isVisible() or self.window().isMinimized():
            return
        before, ratio = {sprite[:2] for sprite in self._sprites}, self.devicePixelRatioF()
        self._compose_frame()
        for _, rect in before ^ {sprite[:2] for sprite in self._sprites}:
            self.update(QTransform.fromScale(1 / ratio, 1 / ratio).mapRect(rect.toRectF()).toAlignedRect())

    def event(self, event: QEvent) -> bool:
        if event.type() in _NEEDS_WHOLE_FRAME and self.isVisible():
            self._compose_frame()
            self.update()
        return super().event(event)

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._sprites, self._kept, self.is_baking = [], {}, False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.scale(1 / self.devicePixelRatioF(), 1 / self.devicePixelRatioF())
            exposed = painter.transform().inverted()[0].mapRect(event.rect()).adjusted(-1, -1, 1, 1)
            shown = [sprite for sprite in self._sprites if sprite.rect.intersects(exposed)]
            # Whatever lies under an opaque sprite need not be painted.
            if cover := next((sprite for sprite in shown if sprite.opaque), None):
                painter.setClipRegion(QRegion(exposed) - QRegion(cover.rect))
            painter.drawPixmap(0, 0, self._pixmaps.backdrop(self.pixel_size(), self.paint_backdrop))
            for sprite in shown:
                if sprite is cover:
                    painter.setClipping(False)
                sprite.paint(painter)

    def _compose_frame(self) -> None:
        self._sprites, self._work_until, self.is_baking = [], deadline(), False
        with self.frame_for_now():
            self.compose()
        if self.is_baking:
            self._timer.start(1)

    def pixel_size(self) -> QSize:
        return self.size().expandedTo(QSize(1, 1)) * self.devicePixelRatioF()

    def to_pixels(self, box: QRectF, bleed: float = 0) -> QRect:
        unit, x, y = self.unit, box.x() - bleed, box.y() - bleed
        width, height = box.width() + 2 * bleed, box.height() + 2 * bleed
        return QRect(round(x * unit), round(y * unit + self._top), round(width * unit), round(height * unit))
