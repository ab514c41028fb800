"""The row of players along the bottom of the stage, and the winnings that fly to them."""

import math
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from catchgames.art import theme
from catchgames.art.motion import ease
from catchgames.play.views import Seat, StageView
from catchgames.play.wording import score_text
from catchgames.rules.settings import Settings
from catchgames.rules.sketch import WINNING_STARS
from catchgames.ui.kit.shapes import centred, inset, outline, paint_avatar, paint_star, slab
from catchgames.ui.kit.text import LEFT, paint_text, text_width
from catchgames.ui.stage.scene_view import SceneView

_TOP, _HEIGHT, _GAP, _WIDEST = 784, 100, 14, 420
_NO_STAR = theme.with_alpha(theme.LILAC, 0.25)
_NOTE, _NOTE_INK = QColor("#9be8b0"), QColor("#1c6b40")


def _boxes(stage: SceneView, view: StageView) -> dict[int, QRectF]:
    count = len(view.seats)
    width = min(_WIDEST, (stage.area.width() - _GAP * (count - 1)) / max(1, count))
    left = stage.middle - (width * count + _GAP * (count - 1)) / 2
    return {
        seat.id: QRectF(left + at * (width + _GAP), _TOP, width, _HEIGHT)
        for at, seat in enumerate(view.seats)
    }


def put_podiums(stage: SceneView, view: StageView) -> None:
    for seat, box in zip(view.seats, _boxes(stage, view).values(), strict=True):
        stage.put(seat, box, partial(_paint_podium, seat=seat, settings=view.settings))


def put_winnings(stage: SceneView, view: StageView, seat: Seat, source: QPointF, count: int) -> None:
    """Send notes or stars from a point on the stage to a player's podium, one after another."""
    if not (podium := _boxes(stage, view).get(seat.id)):
        return
    target = QPointF(podium.right() - 56, podium.center().y())
    for index in range(count):
        flown = stage.progress(("winnings", seat.id, index), 0.75, delay=0.15 + index * 0.13)
        if 0 < flown < 1:
            at = source + (target - source) * ease(flown)
            at += QPointF((index - count / 2) * 46, -170) * math.sin(math.pi * flown)
            scale = min(1, flown * 6) * (1 - 0.55 * flown**3)
            if view.settings.game == "sketch":
                stage.put("star", centred(at.x(), at.y(), 110, 110), paint_star, scale)
            else:
                paint = partial(paint_note, currency=view.settings.currency)
                stage.put("note", centred(at.x(), at.y(), 150, 84), paint, scale)


def paint_note(painter: QPainter, box: QRectF, currency: str) -> None:
    slab(painter, box, _NOTE_INK, box.height() * 0.14)
    slab(painter, inset(box, box.height() * 0.04), _NOTE, box.height() * 0.11)
    outline(painter, inset(box, box.height() * 0.14), _NOTE_INK.lighter(170), 3, box.height() * 0.03)
    paint_text(painter, box, currency, box.height() * 0.58, _NOTE_INK)


def _paint_podium(painter: QPainter, box: QRectF, seat: Seat, settings: Settings) -> None:
    slab(painter, box, theme.RAISED if seat.lit else theme.NIGHT, 22, drop=5)
    outline(painter, inset(box, 1), theme.GOLD if seat.lit else theme.RAISED, 21, 5 if seat.lit else 3)
    face = QRectF(10, 12, 76, 76) if box.width() > 230 else QRectF(9, 8, 50, 50)
    paint_avatar(painter, face, seat.avatar, seat.colour)
    words = box.adjusted(face.right() + 10, 0, -10, 0)
    long = " " in seat.name and text_width(seat.name, 18) > words.width()
    paint_text(painter, QRectF(words.left(), 8, words.width(), 42), seat.name, 30, align=LEFT, wrap=long)
    lower = QRectF(words.left(), 46, words.width(), 44)
    score = score_text(settings, seat.score) if settings.game == "phrase" else str(seat.score)
    paint_text(painter, lower, score, 36, theme.GOLD, LEFT)
    spare = lower.adjusted(text_width(score, 36) + 12, 0, -4, 0)
    if settings.game == "sketch":
        _paint_stars(painter, spare, seat.score)
    else:
        _paint_notes(painter, spare, seat.score, settings.currency)
        key = centred(face.left() + 10 if face.width() > 50 else face.center().x(), 78, 30, 30)
        slab(painter, key, theme.CREAM, 9)
        paint_text(painter, key, str(seat.number), 24, theme.NIGHT)
    if seat.role:
        width = text_width(seat.role, 19) + 24
        tag = QRectF(box.right() - width - 14, -12, width, 26)
        slab(painter, tag, theme.TEAL, 13)
        paint_text(painter, tag, seat.role, 19, theme.NIGHT)


def _paint_notes(painter: QPainter, room: QRectF, score: int, currency: str) -> None:
    if room.width() >= 66:
        for index in range(min(7, math.ceil(math.sqrt(score / 100)))):
            corner = QPointF(room.right() - 56 - index % 2 * 6, room.bottom() - 30 - index * 3)
            paint_note(painter, QRectF(corner.x(), corner.y(), 56, 30), currency)


def _paint_stars(painter: QPainter, room: QRectF, score: int) -> None:
    across = WINNING_STARS // 2
    pitch = min(21, room.width() / across)
    if pitch < 10:
        paint_star(painter, centred(room.left() + 14, room.center().y(), 32, 32))
        return
    for index in range(WINNING_STARS):
        row, column = divmod(index, across)
        x, y = room.right() - (across - column - 0.5) * pitch, room.center().y() + (row - 0.5) * pitch
        paint_star(
            painter, centred(x, y, pitch * 0.92, pitch * 0.92), theme.GOLD if index < score else _NO_STAR
        )
