"""The players, along the bottom of the stage or down its side, and the winnings that fly to them."""

import math
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from catchgames.art import theme
from catchgames.art.motion import ease
from catchgames.play.views import Seat, StageView
from catchgames.rules.settings import Settings
from catchgames.ui.kit.shapes import band, centred, inset, paint_avatar, slab
from catchgames.ui.kit.text import LEFT, RIGHT, paint_text, text_width
from catchgames.ui.stage.pieces import paint_gloss, paint_name
from catchgames.ui.stage.scene_view import SceneView
from catchgames.ui.stage.scenes import Scenes

_TOP, _HEIGHT, _GAP, _WIDEST = 784, 100, 14, 420
_ONE_LINE = 64
"""A podium lower than this has its name and score side by side."""


def podium_boxes(stage: SceneView, view: StageView, row: QRectF | None = None) -> dict[int, QRectF]:
    count = len(view.seats)
    if column := stage.score_column:
        pitch = min(_HEIGHT + _GAP, column.height() / max(1, count))
        top = column.bottom() - pitch * count
        return {
            seat.id: band(column, top - column.top() + (at + 0.12) * pitch, pitch * 0.88)
            for at, seat in enumerate(view.seats)
        }
    row = row or QRectF(stage.area.left(), _TOP, stage.area.width(), _HEIGHT)
    width = min(_WIDEST, (row.width() - _GAP * (count - 1)) / max(1, count))
    left = stage.middle - (width * count + _GAP * (count - 1)) / 2
    return {
        seat.id: QRectF(left + at * (width + _GAP), row.top(), width, row.height())
        for at, seat in enumerate(view.seats)
    }


def put_podiums(stage: SceneView, view: StageView, scenes: Scenes, row: QRectF | None = None) -> None:
    for seat, box in zip(view.seats, podium_boxes(stage, view, row).values(), strict=True):
        paint = partial(_paint_podium, seat=seat, settings=view.settings, scenes=scenes)
        stage.put(seat, box, partial(_paint_line, seat=seat) if box.height() < _ONE_LINE else paint)


def flight_to_podium(
    stage: SceneView, view: StageView, seat: Seat, source: QPointF, count: int
) -> Iterator[tuple[QPointF, float]]:
    """Yield the place and scale of each of a player's winnings that is on its way to their podium."""
    if not (podium := podium_boxes(stage, view).get(seat.id)):
        return
    target = QPointF(podium.right() - 56, podium.center().y())
    for index in range(count):
        flown = stage.progress(("winnings", seat.id, index), 0.75, delay=0.15 + index * 0.13)
        if 0 < flown < 1:
            at = source + (target - source) * ease(flown)
            at += QPointF((index - count / 2) * 46, -170) * math.sin(math.pi * flown)
            yield at, min(1, flown * 6) * (1 - 0.55 * flown**3)


def _paint_podium(painter: QPainter, box: QRectF, seat: Seat, settings: Settings, scenes: Scenes) -> None:
    scale = box.height() / _HEIGHT
    painter.scale(scale, scale)
    box = QRectF(0, 0, box.width() / scale, _HEIGHT)
    _paint_base(painter, box, seat, 24)
    face = QRectF(10, 12, 76, 76) if box.width() > 230 else QRectF(9, 8, 50, 50)
    paint_avatar(painter, face, seat.avatar, seat.colour)
    words = box.adjusted(face.right() + 10, 0, -10, 0)
    paint_name(painter, band(words, 8, 42), seat.name, 34, align=LEFT)
    scenes.paint_score(painter, QRectF(words.left(), 46, words.width(), 44), face, seat, settings)
    _paint_role(painter, box.right() - 14, seat.role, 26)


def _paint_line(painter: QPainter, box: QRectF, seat: Seat) -> None:
    tall, pixels = box.height(), min(28, box.width() * 0.1)
    _paint_base(painter, box, seat, 14)
    paint_text(painter, QRectF(6, 0, 22, tall), str(seat.number), 22, theme.LILAC)
    paint_avatar(painter, centred(48, tall / 2, 38, 38), seat.avatar, seat.colour)
    words = box.adjusted(73, 2, -10, -2)
    paint_text(painter, words, seat.score_text, pixels, theme.GOLD, RIGHT)
    words.setRight(words.right() - text_width(seat.score_text, pixels) - 6)
    paint_name(painter, words, seat.name, pixels, align=LEFT)
    _paint_role(painter, box.right() - 10, seat.role, 20)


def _paint_base(painter: QPainter, box: QRectF, seat: Seat, corner: float) -> None:
    if seat.lit:
        slab(painter, inset(box, -corner / 8), theme.GOLD, corner * 9 / 8)
    fill, rim = (theme.RAISED, theme.GOLD) if seat.lit else (theme.NIGHT, theme.RAISED)
    paint_gloss(painter, box, fill, corner, rim)


def _paint_role(painter: QPainter, right: float, role: str, tall: float) -> None:
    if role:
        width = text_width(role, tall * 0.74) + 24
        tag = QRectF(right - width, -10, width, tall)
        slab(painter, tag, theme.TEAL, tall / 2)
        paint_text(painter, tag, role, tall * 0.74, theme.NIGHT)
