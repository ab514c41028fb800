"""Pen drawings as figures. The board lies exactly over a regular card."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from catchgames.art.nodes import Figure
from catchgames.cards.scene import CARD_HEIGHT, CARD_WIDTH
from catchgames.ink.images import device_scale
from catchgames.ink.painting import paint_marks
from catchgames.rules.marks import BOARD_WIDTH, ERASER, Stroke
from catchgames.work.steps import Steps

_CARD = QRectF(0, 0, CARD_WIDTH, CARD_HEIGHT)
_INK_REACH = 4
_TRACED_POINTS = 1000
_MOST_ERASING_SCALE = 16  # erasing needs a layer as big as the whole board


def drawing_figure(strokes: Sequence[Stroke]) -> Figure:
    inked = [stroke for stroke in strokes if stroke.ink != ERASER]
    scale, hull = CARD_WIDTH / BOARD_WIDTH, QPolygonF()
    for stroke in inked:
        xs, ys = [point.x * scale for point in stroke.points], [point.y * scale for point in stroke.points]
        box = QRectF(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        if box := box.adjusted(-_INK_REACH, -_INK_REACH, _INK_REACH, _INK_REACH) & _CARD:
            hull.append(QPolygonF(box).toList())

    def paint(painter: QPainter) -> Steps[None]:
        return paint_marks(painter, strokes if device_scale(painter) < _MOST_ERASING_SCALE else inked, _CARD)

    def trace() -> tuple[list[QPolygonF], float]:
        skip = 1 + sum(len(stroke.points) for stroke in inked) // _TRACED_POINTS
        lines = ((*stroke.points[::skip], stroke.points[-1]) for stroke in inked)
        return [QPolygonF([QPointF(p.x, p.y) * scale for p in line]) for line in lines], 2 * _INK_REACH

    return Figure(hull, paint, trace=trace)
