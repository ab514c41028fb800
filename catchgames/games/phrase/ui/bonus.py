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
from catchgames.games.phrase.ui.surround import FEET, left_wing, right_wing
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
    put_robot,
    put_tall_reveal,
    slide,
)
from catchgames.ui.stage.scene_view import HEIGHT, SceneView
from catchgames.ui.stage.scenes import Layout
from catchgames.ui.stage.signs import Sign, put_signs

_RIM = 0.04
_BULBS_A_SIDE = 12
_COVER_COLOURS = (theme.VIOLET, QColor("#d6336c"))
_LEAST_WING = 336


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


def bonus_layout(stage: SceneView, view: StageView) -> Layout:
    """A square leaves wide wings, so the prompt goes in one and the frame has all of the height."""
    wing = left_wing(box := _place(stage))
    return Layout(band(wing, 0, 160), wing, right_wing(stage, box, len(view.seats))[1])


def put_scene(stage: SceneView, view: StageView, scene: BonusScene) -> None:
    box = _place(stage)
    feet, room = QPointF(left_wing(box).center().x(), FEET), right_wing(stage, box, len(view.seats))[0]
    if not scene.reveal:
        put_robot(stage, feet, 380, "point")
    elif scene.player:
        put_robot(stage, feet, 380, "cheer", "happy")
    else:
        put_robot(stage, feet, 380, "droop", "sad")
    if scene.reveal:
        put_tall_reveal(stage, room, scene.reveal)
    elif scene.player:
        wrong = Sign(scene.wrong and f"× {scene.wrong}", theme.RED, 26)
        room = put_signs(stage, room, wrong, Sign(scene.category, theme.GOLD, 30))
        _put_guesser(stage, room, scene.player, money(view.settings, BONUS_PRIZE))
    arriving = slide(box, stage.progress("bonus", 0.3), dx=420)
    put_frame(stage, arriving, scene.frame, scene.flips_from, still=not scene.reveal)
    if scene.reveal and scene.player:
        put_notes(stage, view, scene.player, box.center(), BONUS_PRIZE)


def _put_guesser(stage: SceneView, room: QRectF, seat: Seat, prize: str) -> None:
    side = min(240, room.height() - 100)
    face = centred(room.center().x(), room.center().y() - 46, side, side)
    put_glow(stage, inset(face, -60), theme.player_colour(seat.colour))
    put_avatar(stage, face, seat)
    put_lettering(stage, band(room, face.bottom() - room.top() + 8, 84), tr("for {}").format(prize))


def _place(stage: SceneView) -> QRectF:
    side = min(HEIGHT - 12, stage.span - 2 * _LEAST_WING)
    return centred(stage.middle, HEIGHT / 2 - 1, side, side)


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
