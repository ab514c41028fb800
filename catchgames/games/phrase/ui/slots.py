"""The rapid-fire row and the Super pyramid."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from catchgames.art import theme
from catchgames.games.phrase.views.scenes import Slot
from catchgames.ui.kit.shapes import centred
from catchgames.ui.stage.cards import paint_back, put_mounted
from catchgames.ui.stage.pieces import put_avatar
from catchgames.ui.stage.scene_view import SceneView

PYRAMID = ((-1, 2), (0, 2), (1, 2), (-0.5, 1), (0.5, 1), (0, 0))
"""The column and row of each place, from the bottom left."""


def put_slot(stage: SceneView, box: QRectF, slot: Slot) -> None:
    if slot.face:
        put_mounted(stage, box, slot.face)
    else:
        stage.put(slot.state, box, partial(_paint_empty, state=slot.state))
    if slot.winner:
        side = min(70, box.height() * 0.55)
        put_avatar(stage, centred(box.right() - side * 0.25, box.top() + side * 0.3, side, side), slot.winner)


def _paint_empty(painter: QPainter, box: QRectF, state: str) -> None:
    if state == "closed":
        paint_back(painter, box, theme.NIGHT, theme.RAISED)
    elif state == "waiting":
        paint_back(painter, box, ink=theme.WHITE)
    else:
        paint_back(painter, box, theme.GOLD, theme.NIGHT)


def put_rows(stage: SceneView, room: QRectF, slots: Sequence[Slot]) -> None:
    """Put the slots three to a row."""
    across, rows = room.width() / 3, -(-len(slots) // 3)
    height = min(room.height() / rows * 0.9, across * 0.7)
    for index, slot in enumerate(slots):
        row, column = divmod(index, 3)
        x = room.center().x() + (column - (min(3, len(slots) - row * 3) - 1) / 2) * across
        put_slot(stage, centred(x, room.top() + (row + 0.5) * height / 0.9, height * 1.32, height), slot)


def put_pyramid(stage: SceneView, room: QRectF, slots: Sequence[Slot]) -> None:
    across, down = room.width() / 3, room.height() / 3
    height = min(down * 0.92, across * 0.7)
    for (column, row), slot in zip(PYRAMID, slots, strict=True):
        x, y = room.center().x() + column * across, room.top() + (row + 0.5) * down
        put_slot(stage, centred(x, y, height * 1.32, height), slot)
