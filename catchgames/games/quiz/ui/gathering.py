"""Before a picture: how to join and who has, or who is to draw."""

import math
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from catchgames.art import theme
from catchgames.games.quiz.views.scenes import GatheringScene, VolunteerScene
from catchgames.play.views import Joining, Seat
from catchgames.translation import tr
from catchgames.ui.kit.shapes import band, centred, inset, paint_avatar, slab
from catchgames.ui.kit.text import LEFT, paint_text
from catchgames.ui.phones.qr import paint_qr
from catchgames.ui.stage.pieces import (
    paint_gloss,
    pop,
    put_avatar,
    put_lettering,
    put_plate,
    put_robot,
    put_text,
)
from catchgames.ui.stage.scene_view import SceneView

_PANEL, _ROW = 480, 100


def put_gathering(stage: SceneView, room: QRectF, scene: GatheringScene) -> None:
    panel = QRectF(room.left(), room.top() + 20, _PANEL, 690)
    if scene.joining:
        _put_joining(stage, panel, scene.joining)
    else:
        put_robot(stage, QPointF(panel.center().x(), panel.bottom() - 50), 500, "wave")
    names, count = room.adjusted(_PANEL + 30, 110, 0, 0), len(scene.players)
    are_teams = all(seat.role for seat in scene.players)
    several = tr("{} teams") if are_teams else tr("{} players")
    heading = {0: tr("Who's playing?"), 1: tr("1 player")}.get(count, several.format(count))
    put_lettering(stage, band(names, -104, 96), heading)
    if not count:
        words = tr("Join by phone, or choose Add names to paste in a register. It takes two to start.")
        put_plate(stage, centred(names.center().x(), names.top() + 200, 760, 220), words, 42)
        return
    columns = math.ceil(math.sqrt(count / 4.2))
    width = min(620, names.width() / columns)
    height = min(300 if are_teams else 116, names.height() / math.ceil(count / columns))
    left = names.center().x() - width * columns / 2
    for index, seat in enumerate(scene.players):
        row, column = divmod(index, columns)
        box = inset(
            QRectF(left + column * width, names.top() + row * height, width, height), min(8, height * 0.07)
        )
        is_here = seat.lit or not scene.joining
        grown = pop(stage.progress(("joined", seat.id, is_here), 0.3))
        stage.put((seat, is_here), box, partial(_paint_player, seat=seat, is_here=is_here), grown)


def put_volunteer(stage: SceneView, room: QRectF, scene: VolunteerScene) -> None:
    x, grown = room.center().x() + 140, pop(stage.progress(("volunteer", scene.seat.id), 0.4))
    put_robot(stage, QPointF(room.left() + 170, room.bottom() - 120), 420, "wave")
    put_avatar(stage, centred(x, 280, 280, 280), scene.seat, grown)
    put_lettering(stage, centred(x, 510, 960, 150), scene.seat.name)
    put_plate(stage, centred(x, 690, 960, 150), scene.instruction, 42)


def _put_joining(stage: SceneView, box: QRectF, joining: Joining) -> None:
    stage.put("panel", box, partial(paint_gloss, colour=theme.NIGHT, corner=30, rim=theme.GOLD))
    code = QRectF(box.left() + 26, box.top() + 26, _PANEL - 52, _PANEL - 52)
    stage.put_live(joining.link, code, partial(paint_qr, link=joining.link))
    put_text(stage, band(box, 476, 44, 20), tr("Or open this in a browser:"), 30, theme.LILAC)
    put_text(stage, band(box, 522, 60, 20), joining.address, 46)
    put_text(stage, band(box, 590, 70, 20), tr("Code {code}").format(code=joining.code), 56, theme.TEAL)


def _paint_player(painter: QPainter, box: QRectF, seat: Seat, is_here: bool) -> None:
    """A team's members are listed beneath its name."""
    tall, ink = min(box.height(), _ROW), theme.NIGHT if is_here else theme.LILAC
    slab(painter, box, theme.CREAM if is_here else theme.NIGHT, tall / 2, drop=3)
    paint_avatar(painter, inset(QRectF(0, 0, tall, tall), tall * 0.06), seat.avatar, seat.colour)
    words = box.adjusted(tall * 1.08, 0, -tall * 0.25, 0)
    name = band(words, 0, min(64, box.height() * 0.5)) if seat.role else words
    paint_text(painter, name, seat.name, tall * 0.48, ink, LEFT)
    if seat.role:
        members = words.adjusted(0, name.height() * 0.9, 0, -4)
        paint_text(painter, members, seat.role, tall * 0.32, ink, LEFT, wrap=True)
