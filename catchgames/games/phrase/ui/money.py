"""Banknotes: flying to a winner, and piled on podiums."""

import math
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from catchgames.games.phrase.rules.settings import phrase_settings
from catchgames.play.views import Seat, StageView
from catchgames.ui.kit.shapes import centred, inset, outline, slab
from catchgames.ui.kit.text import paint_text
from catchgames.ui.stage.podiums import flight_to_podium
from catchgames.ui.stage.scene_view import SceneView

_NOTE, _NOTE_INK = QColor("#9be8b0"), QColor("#1c6b40")


def put_notes(stage: SceneView, view: StageView, seat: Seat, source: QPointF, prize: int) -> None:
    paint = partial(paint_note, currency=phrase_settings(view.settings).currency)
    for at, scale in flight_to_podium(stage, view, seat, source, max(1, prize // 100)):
        stage.put("note", centred(at.x(), at.y(), 150, 84), paint, scale)


def paint_note(painter: QPainter, box: QRectF, currency: str) -> None:
    slab(painter, box, _NOTE_INK, box.height() * 0.14)
    slab(painter, inset(box, box.height() * 0.04), _NOTE, box.height() * 0.11)
    outline(painter, inset(box, box.height() * 0.14), _NOTE_INK.lighter(170), 3, box.height() * 0.03)
    paint_text(painter, box, currency, box.height() * 0.58, _NOTE_INK)


def paint_pile(painter: QPainter, room: QRectF, score: int, currency: str) -> None:
    if room.width() >= 66:
        for index in range(min(7, math.ceil(math.sqrt(score / 100)))):
            corner = QPointF(room.right() - 56 - index % 2 * 6, room.bottom() - 30 - index * 3)
            paint_note(painter, QRectF(corner.x(), corner.y(), 56, 30), currency)
