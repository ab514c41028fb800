"""The rapid-fire track and the Super pyramid."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from catchgames.art import theme
from catchgames.games.phrase.views.scenes import Slot
from catchgames.ui.kit.shapes import band, centred
from catchgames.ui.kit.text import paint_text
from catchgames.ui.stage.cards import paint_back, put_mounted
from catchgames.ui.stage.pieces import paint_gloss, put_avatar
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


def put_track(stage: SceneView, room: QRectF, slots: Sequence[Slot], prize: str) -> None:
    """Put a step for each card, from the top down. The one in play shows its prize."""
    pitch = min(110, room.height() / len(slots))
    for index, slot in enumerate(slots):
        step, is_up = band(room, index * pitch, pitch * 0.9), slot.state == "current"
        label = "" if slot.face else prize if is_up else "?"
        paint = partial(_paint_step, number=index + 1, label=label, is_up=is_up)
        stage.put(("step", index, label, is_up), step, paint)
        tall, y = min(step.height() - 14, step.width() * 0.3), step.center().y()
        if slot.face:
            put_mounted(stage, centred(step.left() + step.width() * 0.44, y, tall * 1.32, tall), slot.face)
        if slot.winner:
            side = tall * 0.9
            put_avatar(stage, centred(step.left() + step.width() * 0.82, y, side, side), slot.winner)


def _paint_step(painter: QPainter, box: QRectF, number: int, label: str, is_up: bool) -> None:
    fill, ink = (theme.GOLD, theme.NIGHT) if is_up else (theme.PANEL, theme.LILAC)
    paint_gloss(painter, box, fill, box.height() * 0.22, theme.WHITE if is_up else None)
    split, pixels = box.width() * 0.22, box.height() * 0.56
    paint_text(painter, QRectF(4, 0, split, box.height()), str(number), pixels * 0.75, ink)
    paint_text(painter, box.adjusted(split, 0, -12, 0), label, pixels, ink)


def put_pyramid(stage: SceneView, room: QRectF, slots: Sequence[Slot]) -> None:
    across, down = room.width() / 3, room.height() / 3
    height = min(down * 0.92, across * 0.7)
    for (column, row), slot in zip(PYRAMID, slots, strict=True):
        x, y = room.center().x() + column * across, room.top() + (row + 0.5) * down
        put_slot(stage, centred(x, y, height * 1.32, height), slot)
