"""The bonus frame: beside the card, and coming forward for each guess."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from catchgames.art import theme
from catchgames.art.logo import paint_bulb
from catchgames.art.motion import ease
from catchgames.games.phrase.rules.rounds import BONUS_PRIZE
from catchgames.games.phrase.rules.settings import money
from catchgames.games.phrase.ui.money import put_notes
from catchgames.games.phrase.ui.surround import (
    CEILING,
    FLOOR,
    layout_around,
    put_category,
    right_wing,
)
from catchgames.games.phrase.views.scenes import BonusScene, Frame
from catchgames.play.views import Seat, StageView
from catchgames.translation import tr
from catchgames.ui.kit.shapes import band, centred, inset, slab
from catchgames.ui.kit.text import paint_text
from catchgames.ui.stage.pieces import (
    paint_gloss,
    put_avatar,
    put_glow,
    put_lettering,
    put_pill,
    put_robot,
    put_tall_reveal,
    slide,
)
from catchgames.ui.stage.scene_view import TOP, SceneView
from catchgames.ui.stage.scenes import Layout

_RIM = 0.055
_BULBS_A_SIDE = 9
_COVER_COLOURS = (theme.VIOLET, QColor("#d6336c"))
_BIG = FLOOR - CEILING - 6


def put_frame(
    stage: SceneView, box: QRectF, frame: Frame, flips_from: int | None = None, still: bool = True
) -> None:
    """Put the frame and its covers. Those numbered `flips_from` or more flip off, if they are off."""
    stage.put("frame", box, _paint_rim)
    window = inset(box, box.width() * _RIM)
    if frame.face:
        stage.put_picture(frame.face, window, still)
    pane = window.width() / 3
    for index, number in enumerate(frame.covers):
        row, column = divmod(index, 3)
        # A hair too big, so that rounding can never leave a line of the picture showing.
        cover = inset(
            QRectF(window.left() + column * pane, window.top() + row * pane, pane, pane), -1.5 / stage.unit
        )
        turned = 0.0
        if number <= frame.covers_off:
            if flips_from is None or number < flips_from:
                continue
            turned = ease(stage.progress(("cover", number), 0.45, delay=0.35 + (number - flips_from) * 0.05))
        paint = partial(_paint_cover, number=number, colour=_COVER_COLOURS[index % 2])
        stage.put(("cover", number, index % 2), cover, paint, squeeze=1 - turned)


def bonus_layout(stage: SceneView, view: StageView, scene: BonusScene) -> Layout:
    return layout_around(stage, view, _place(stage), scene.category, tall=bool(scene.reveal))


def put_scene(stage: SceneView, view: StageView, scene: BonusScene) -> None:
    box = _place(stage)
    feet = QPointF(max(170, box.left() - 215), FLOOR - 50)
    if not scene.reveal:
        put_robot(stage, feet, 400, "point")
    elif scene.player:
        put_robot(stage, feet, 400, "cheer", "happy")
    else:
        put_robot(stage, feet, 400, "droop", "sad")
    room = right_wing(stage, view, box, tall=bool(scene.reveal))[0]
    if scene.player:
        prize = money(view.settings, BONUS_PRIZE)
        if scene.reveal:
            _put_winner(
                stage, centred(feet.x(), TOP + 84, min(350, box.left() - 40), 130), scene.player, prize
            )
        else:
            _put_guesser(stage, room, scene.player, prize)
    arriving = slide(box, stage.progress("bonus", 0.3), dx=420)
    put_frame(stage, arriving, scene.frame, scene.flips_from, still=not scene.reveal)
    put_category(stage, box, scene.category)
    put_pill(stage, QPointF(stage.middle, box.top() + 22), scene.wrong, theme.RED, 24)
    if scene.reveal:
        put_tall_reveal(stage, room.adjusted(0, 0, 0, -14), scene.reveal)
        if scene.player:
            put_notes(stage, view, scene.player, box.center(), BONUS_PRIZE)


def _put_guesser(stage: SceneView, room: QRectF, seat: Seat, prize: str) -> None:
    side = min(240, room.height() - 110)
    face = centred(room.center().x(), room.center().y() - 46, side, side)
    put_glow(stage, inset(face, -60), theme.player_colour(seat.colour))
    put_avatar(stage, face, seat)
    put_lettering(stage, band(room, face.bottom() - room.top() + 8, 84), tr("for {}").format(prize))


def _put_winner(stage: SceneView, room: QRectF, seat: Seat, prize: str) -> None:
    side = room.width() * 0.34
    put_avatar(stage, centred(room.left() + side / 2, room.center().y(), side, side), seat)
    put_lettering(stage, room.adjusted(side + 6, 20, 0, -20), f"+{prize}")


def _place(stage: SceneView) -> QRectF:
    return centred(stage.middle, (CEILING + FLOOR) / 2 - 2, _BIG, _BIG)


def _paint_rim(painter: QPainter, box: QRectF) -> None:
    rim = box.width() * _RIM
    paint_gloss(painter, box, QColor("#d9770f"), rim, theme.GOLD)
    slab(painter, inset(box, rim * 0.86), theme.GOLD, rim * 0.2)
    track = inset(box, rim / 2)
    corners = (track.topLeft(), track.topRight(), track.bottomRight(), track.bottomLeft(), track.topLeft())
    for index in range(4 * _BULBS_A_SIDE):
        side, along = divmod(index, _BULBS_A_SIDE)
        at = corners[side] + (corners[side + 1] - corners[side]) * (along / _BULBS_A_SIDE)
        paint_bulb(painter, at, rim * 0.27)


def _paint_cover(painter: QPainter, box: QRectF, number: int, colour: QColor) -> None:
    painter.fillRect(box, theme.NIGHT)
    tile = inset(box, box.width() * 0.025)
    painter.setClipRect(box)
    paint_gloss(painter, tile, colour, box.width() * 0.08)
    paint_text(painter, tile, str(number), box.height() * 0.5)
