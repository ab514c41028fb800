"""The bonus frame: beside the card, and coming forward for each guess."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from catchgames.art import theme
from catchgames.art.motion import ease, ease_out
from catchgames.games.phrase.rules.rounds import BONUS_PRIZE
from catchgames.games.phrase.rules.settings import money
from catchgames.games.phrase.ui.money import put_notes
from catchgames.games.phrase.views.scenes import BonusScene, Frame
from catchgames.play.views import StageView
from catchgames.translation import tr
from catchgames.ui.kit.shapes import centred, inset, slab
from catchgames.ui.kit.text import paint_text
from catchgames.ui.stage.pieces import put_avatar, put_pill, put_reveal, put_robot, put_text
from catchgames.ui.stage.scene_view import BOTTOM, TOP, SceneView

_RIM = 0.055
_BULBS_A_SIDE = 9
_COVER_COLOURS = (theme.VIOLET, QColor("#d6336c"))
_BIG = BOTTOM - TOP
_SMALL = 380


def small_side(stage: SceneView) -> float:
    return min(_SMALL, stage.area.width() / 2 - 456)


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


def put_scene(stage: SceneView, view: StageView, scene: BonusScene) -> None:
    arrived = ease_out(stage.progress("bonus", 0.3))
    box = centred(stage.middle + 420 * (1 - arrived), (TOP + BOTTOM) / 2, _BIG, _BIG)
    left, right = stage.middle - _BIG / 2 - 190, stage.middle + _BIG / 2 + 190
    if not scene.reveal:
        put_robot(stage, QPointF(left, BOTTOM - 20), 400, "point")
    else:
        put_robot(
            stage,
            QPointF(left, BOTTOM - 20),
            400,
            *(("cheer", "happy") if scene.player else ("droop", "sad")),
        )
    if scene.player:
        prize = money(view.settings, BONUS_PRIZE)
        prize = f"+{prize}" if scene.reveal else tr("for {}").format(prize)
        y = 190 if scene.reveal else 330
        put_avatar(stage, centred(right, y, 190, 190), scene.player)
        put_text(stage, centred(right, y + 130, 320, 60), scene.player.name, 48)
        put_text(stage, centred(right, y + 200, 320, 90), prize, 76, theme.GOLD)
    put_frame(stage, box, scene.frame, scene.flips_from, still=not scene.reveal)
    put_pill(
        stage,
        QPointF(stage.middle, TOP + 14),
        scene.wrong or scene.category,
        theme.RED if scene.wrong else theme.CREAM,
        24,
    )
    if scene.reveal:
        put_reveal(stage, centred(right, 604 if scene.player else 426, 340, 310), scene.reveal)
        if scene.player:
            put_notes(stage, view, scene.player, box.center(), BONUS_PRIZE)


def _paint_rim(painter: QPainter, box: QRectF) -> None:
    rim = box.width() * _RIM
    slab(painter, box, theme.GOLD.darker(112), rim, drop=7)
    slab(painter, inset(box, rim * 0.12), theme.GOLD, rim * 0.9)
    track = inset(box, rim / 2)
    corners = (track.topLeft(), track.topRight(), track.bottomRight(), track.bottomLeft(), track.topLeft())
    for index in range(4 * _BULBS_A_SIDE):
        side, along = divmod(index, _BULBS_A_SIDE)
        at = corners[side] + (corners[side + 1] - corners[side]) * (along / _BULBS_A_SIDE)
        for colour, radius in ((QColor("#f09a1a"), 0.3), (theme.WHITE if index % 2 else theme.CREAM, 0.21)):
            painter.setBrush(colour)
            painter.drawEllipse(at, rim * radius, rim * radius)


def _paint_cover(painter: QPainter, box: QRectF, number: int, colour: QColor) -> None:
    painter.fillRect(box, theme.NIGHT)
    tile = inset(box, box.width() * 0.025)
    slab(painter, tile, colour.darker(135), box.width() * 0.08)
    slab(painter, tile.adjusted(0, 0, 0, -box.height() * 0.04), colour, box.width() * 0.08)
    paint_text(painter, tile, str(number), box.height() * 0.5)
