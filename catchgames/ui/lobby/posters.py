"""The picture on each game's button."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from catchgames.art import robot, theme
from catchgames.art.nodes import SMOOTH, paint_still
from catchgames.ui.game import ShownGame
from catchgames.ui.kit.shapes import centred, slab


def paint_poster(painter: QPainter, room: QRectF, game: ShownGame, on_teal: bool) -> None:
    scale = min(room.width() / 200, room.height() / 110)
    painter.setRenderHints(SMOOTH)
    painter.translate(room.center())
    painter.scale(scale, scale)
    painter.translate(-60, 52)
    _paint_card(painter, game)
    colour = theme.VIOLET.lighter(115) if on_teal else None
    paint_still(painter, robot.robot_parts(robot.Blip("wave", "happy", colour, hand=QPointF(36, -44))))


def _paint_card(painter: QPainter, game: ShownGame) -> None:
    painter.save()
    painter.translate(90, -54)
    painter.rotate(5)
    card = centred(0, 0, 108, 84)
    slab(painter, card, theme.CREAM, 8, drop=3)
    game.options.paint_poster(painter, card)
    painter.restore()
