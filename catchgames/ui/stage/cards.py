"""Cards, face up and face down, and the rapid-fire row and Super pyramid that they are laid out in."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from catchgames.art import theme
from catchgames.play.views import Face, Slot
from catchgames.ui.kit.shapes import centred, inset, outline, paint_star, slab
from catchgames.ui.kit.text import paint_text
from catchgames.ui.stage.pieces import put_avatar
from catchgames.ui.stage.scene_view import SceneView

PYRAMID = ((-1, 2), (0, 2), (1, 2), (-0.5, 1), (0.5, 1), (0, 0))
"""The column and row of each place, from the bottom left."""


def paint_back(
    painter: QPainter, box: QRectF, colour: QColor = theme.VIOLET, ink: QColor = theme.GOLD
) -> None:
    side = box.height()
    slab(painter, box, colour, side * 0.035 + 3)
    if side > 300:
        for row in range(7):
            for column in range(9 - row % 2):
                x, y = box.width() * (column + 1 + row % 2 / 2) / 10, side * (row + 1) / 8
                paint_star(painter, centred(x, y, 26, 26), theme.with_alpha(theme.WHITE, 0.1))
        slab(
            painter,
            centred(box.center().x(), box.center().y(), side * 0.56, side * 0.56),
            colour.darker(130),
            side,
        )
    outline(painter, inset(box, side * 0.05), theme.with_alpha(ink, 0.6), side * 0.03, max(1.5, side * 0.008))
    paint_text(painter, box, "?", side * 0.44, ink)


def paint_mount(painter: QPainter, box: QRectF, colour: QColor = theme.CREAM) -> None:
    slab(painter, box, colour, 10 + box.height() * 0.022, drop=2 + box.height() * 0.009)


def put_mounted(stage: SceneView, box: QRectF, face: Face) -> None:
    stage.put("mount", box, paint_mount)
    stage.put_picture(face, inset(box, 2 + box.height() * 0.02), still=True)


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
        paint_back(painter, box, theme.PANEL, theme.VIOLET)
    elif state == "waiting":
        paint_back(painter, box, ink=theme.LILAC)
    else:
        paint_back(painter, box, theme.GOLD, theme.NIGHT)


def put_column(stage: SceneView, room: QRectF, slots: Sequence[Slot]) -> None:
    pitch = room.height() / len(slots)
    for index, slot in enumerate(slots):
        height = pitch - 14
        put_slot(
            stage,
            centred(room.center().x(), room.top() + (index + 0.5) * pitch, height * 4 / 3, height),
            slot,
        )


def put_pyramid(stage: SceneView, room: QRectF, slots: Sequence[Slot]) -> None:
    across, down = room.width() / 3, room.height() / 3
    height = min(down * 0.92, across * 0.7)
    for (column, row), slot in zip(PYRAMID, slots, strict=True):
        x, y = room.center().x() + column * across, room.top() + (row + 0.5) * down
        put_slot(stage, centred(x, y, height * 1.32, height), slot)
