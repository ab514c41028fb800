"""A few words on a bright board, for a narrow place beside the picture."""

import math
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from catchgames.art import theme
from catchgames.ui.kit.shapes import band, slab
from catchgames.ui.kit.text import paint_text, text_width
from catchgames.ui.stage.pieces import pop
from catchgames.ui.stage.scene_view import SceneView

_MOST_LINES, _GAP = 4, 10


class Sign(NamedTuple):
    words: str
    colour: QColor
    pixels: float


def put_signs(stage: SceneView, room: QRectF, *signs: Sign) -> QRectF:
    """Stack those that have any words, from the bottom of a room. Return what is left above them."""
    for sign in (sign for sign in signs if sign.words):
        lines = min(_MOST_LINES, math.ceil(text_width(sign.words, sign.pixels) / (room.width() * 0.85)))
        tall = min(lines * sign.pixels * 1.2 + 20, room.height() * 0.6)
        key = "sign", sign.words
        box, grown = band(room, room.height() - tall, tall), min(1, pop(stage.progress(key, 0.25)))
        stage.put(key, box, partial(_paint_sign, sign=sign), grown)
        room = room.adjusted(0, 0, 0, -tall - _GAP)
    return room


def _paint_sign(painter: QPainter, box: QRectF, sign: Sign) -> None:
    slab(painter, box, sign.colour, 20, drop=4)
    paint_text(painter, box.adjusted(12, 5, -12, -5), sign.words, sign.pixels, theme.NIGHT, wrap=True)
