"""Blip holding a card by its left edge, in both hands."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from catchgames.art import robot
from catchgames.art.nodes import paint_still
from catchgames.cards.scene import Expression
from catchgames.ui.kit.shapes import centred
from catchgames.ui.stage.pieces import blinking, leave_room_to_speak
from catchgames.ui.stage.scene_view import SceneView

_REACH, _PEEP_REACH = 33, 28
"""From Blip's feet to the card's edge, in Blip's units."""
_WIDTH = 70
_PEEP_STEPS = 4


class Holder:
    """`peep` runs from 0, upright, to 1, leaning back to see the card's face."""

    def __init__(self, stage: SceneView, card: QRectF, floor: float, room: float, peep: float) -> None:
        self._stage, self._room = stage, room
        self._scale = min(4.3, room / _WIDTH)
        self._peep = round(peep * _PEEP_STEPS) / _PEEP_STEPS  # each stance is a sprite of its own
        self._reach = _REACH + (_PEEP_REACH - _REACH) * self._peep
        self._edge = QPointF(card.left(), floor)
        self._grips = -48, -31

    def put_body(self, face: Expression, step: int = 0) -> None:
        """Call this before putting the card, which goes in front."""
        stage, scale, reach = self._stage, self._scale, self._reach
        face, lean = blinking(stage, face), 3 + 5 * self._peep

        def paint(painter: QPainter, box: QRectF) -> None:
            painter.translate(box.right() - reach * scale, box.bottom())
            painter.scale(scale, scale)
            grips = [QPointF(reach - 5, y) for y in self._grips]
            paint_still(painter, robot.holder_parts(face, lean, grips, step))

        corner = self._edge - QPointF(_WIDTH + 2, robot.HEIGHT + 2) * scale
        stage.put(("holder", face, lean, step), QRectF(corner, self._edge), paint)
        leave_room_to_speak(stage, QPointF(self._edge.x() - self._room / 2 - 8, corner.y()), self._room - 12)

    def put_gloves(self) -> None:
        def paint(painter: QPainter, box: QRectF) -> None:
            painter.translate(box.center())
            painter.scale(self._scale, self._scale)
            robot.paint_grip(painter)

        for y in self._grips:
            box = centred(
                self._edge.x() - 3.4 * self._scale,
                self._edge.y() + y * self._scale,
                20 * self._scale,
                14 * self._scale,
            )
            self._stage.put("grip", box, paint)
