"""What Blip is saying, in a bubble."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from catchgames.art import theme
from catchgames.art.robot_faces import paint_portrait
from catchgames.ui.kit.shapes import slab
from catchgames.ui.kit.text import paint_text, text_width
from catchgames.ui.stage.pieces import pop
from catchgames.ui.stage.scene_view import SceneView

_PIXELS, _MARGIN, _TAIL, _HEAD = 30, 18, 16, 62


def put_speech(stage: SceneView, room: QRectF, tail_x: float | None = None) -> None:
    """Put `stage.speech` inside a box that holds no answer or picture.

    With `tail_x`, the bubble sits low in the box and points down to Blip there.
    Without, it is one line beside a small head of Blip's, at the left of the box.
    """
    if not (words := stage.speech):
        return
    grown = min(1, pop(0.4 + 0.6 * stage.progress(("speech", words), 0.2)))
    wide = text_width(words, _PIXELS) + 2 * _MARGIN + 4
    if tail_x is None:
        head = QRectF(room.left(), room.center().y() - _HEAD * 0.38, _HEAD, _HEAD * 0.76)
        stage.put("speaker", head, paint_portrait)
        box = room.adjusted(_HEAD + 4, 0, 0, 0)
        box.setWidth(min(box.width(), wide + _TAIL))
    else:
        lines = 1 if wide <= room.width() else wide // (room.width() * 0.75) + 1
        size = min(room.width(), wide), min(room.height(), lines * _PIXELS * 1.35 + 2 * _MARGIN + _TAIL)
        left = max(room.left(), min(tail_x - size[0] / 2, room.right() - size[0]))
        box = QRectF(left, room.bottom() - size[1], *size)
    tip = None if tail_x is None else round(max(36, min(tail_x - box.left(), box.width() - 36)))
    stage.put(
        ("speech", words, tip), box, lambda painter, box: _paint_bubble(painter, box, words, tip), grown
    )


def _paint_bubble(painter: QPainter, box: QRectF, words: str, tip: int | None) -> None:
    if tip is None:
        body, y = box.adjusted(_TAIL, 0, 0, 0), box.center().y()
        tail = (0, y), (_TAIL + 8, y - 12), (_TAIL + 8, y + 12)
    else:
        body = box.adjusted(0, 0, 0, -_TAIL)
        tail = (tip, box.bottom()), (tip - 14, body.bottom() - 2), (tip + 14, body.bottom() - 2)
    slab(painter, body, theme.WHITE, min(22, body.height() / 2), drop=4)
    painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in tail]))
    paint_text(painter, body.adjusted(_MARGIN, 6, -_MARGIN, -6), words, _PIXELS, theme.NIGHT, wrap=True)
