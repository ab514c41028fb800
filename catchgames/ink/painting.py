"""Painting finished drawings, at any size: for the stage, thumbnails and export."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPainterStateGuard

from catchgames.ink.images import blank_image, device_scale
from catchgames.ink.layer import BOARD, InkLayer, board_transform, fill_shapes
from catchgames.ink.ribbon import HANDFUL, stroke_shapes
from catchgames.rules.marks import ERASER, Mark, Stroke, visible_strokes
from catchgames.work.steps import Steps, Task


def paint_marks(painter: QPainter, marks: Iterable[Mark], box: QRectF) -> Steps[None]:
    """Paint what is left standing, centred in a box, on whatever lies beneath."""
    strokes = visible_strokes(marks)
    with QPainterStateGuard(painter):
        painter.setTransform(board_transform(box), combine=True)
        painter.setClipRect(BOARD, Qt.ClipOperation.IntersectClip)
        if any(stroke.ink == ERASER for stroke in strokes):
            layer = yield from _render_erased(strokes, device_scale(painter))
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(BOARD, layer)
        else:
            for stroke in strokes:
                yield from _fill_stroke(painter, stroke)


def _render_erased(strokes: list[Stroke], scale: float) -> Steps[QImage]:
    """Paint on a clear layer, so that the eraser removes ink and not the background."""
    layer = blank_image((BOARD.size() * scale).toSize().expandedTo(QSize(1, 1)))
    modes = QPainter.CompositionMode
    with QPainter(layer) as painter:
        painter.scale(scale, scale)
        for stroke in strokes:
            erases = stroke.ink == ERASER
            painter.setCompositionMode(
                modes.CompositionMode_Clear if erases else modes.CompositionMode_SourceOver
            )
            yield from _fill_stroke(painter, stroke)
    return layer


def _fill_stroke(painter: QPainter, stroke: Stroke) -> Steps[None]:
    for shapes in stroke_shapes(stroke):
        fill_shapes(painter, shapes, stroke.ink)
        yield None


def render_board(marks: Iterable[Mark], size: QSize) -> Steps[QImage]:
    """Return a drawing on paper."""
    layer = InkLayer(marks, size)
    yield from layer.catch_up()
    return layer.image


class Playback:
    """Reveals a drawing stroke by stroke on `image`, painting only what each frame adds."""

    def __init__(self, marks: Iterable[Mark], size: QSize) -> None:
        self._layer = InkLayer(marks, size)
        lengths = (len(stroke.points) for stroke in visible_strokes(self._layer.marks))
        self._starts = list(accumulate(lengths, initial=0))
        self._shown = self._wanted = 0
        self._task = Task(self._catch_up())
        self.image = self._layer.image

    def seek(self, fraction: float) -> Task[None]:
        """Return the work of showing this share, from 0 to 1, of the drawing's points."""
        self._wanted = round(min(max(fraction, 0), 1) * self._starts[-1])
        if self._task.has_ended and self._wanted != self._shown:
            self._task = Task(self._catch_up())
        return self._task

    def _catch_up(self) -> Steps[None]:
        while (wanted := self._wanted) != self._shown:
            whole = bisect_right(self._starts, wanted) - 1
            if wanted < self._shown or (self._shown < self._starts[whole] and self._shown in self._starts):
                yield from self._layer.catch_up(whole)
                self._shown = self._starts[whole]
            else:
                self._advance(min(wanted, self._shown + HANDFUL))
                yield None

    def _advance(self, wanted: int) -> None:
        """Draw on towards a point, but no further than the end of the current stroke."""
        index = bisect_right(self._starts, self._shown) - 1
        stroke, (start, end) = visible_strokes(self._layer.marks)[index], self._starts[index : index + 2]
        self._layer.extend(stroke.points[self._shown - start : wanted - start], stroke.ink)
        self._shown = min(wanted, end)
        if self._shown == end:
            self._layer.close_stroke(stroke)
