"""The card, as large as the stage allows, with Blip on one side of it and the scores on the other."""

import math
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from catchgames.art import theme
from catchgames.art.lettering import GILT, SILVER
from catchgames.art.motion import ease, ramp
from catchgames.art.photos import shape_on_stage
from catchgames.cards.scene import CARD_HEIGHT, CARD_WIDTH, Expression
from catchgames.games.phrase.rules.rounds import BONUS_PRIZE, SUPER_PRIZES
from catchgames.games.phrase.rules.settings import money
from catchgames.games.phrase.ui import bonus
from catchgames.games.phrase.ui.card_back import paint_card_back
from catchgames.games.phrase.ui.money import put_notes
from catchgames.games.phrase.ui.slots import put_pyramid, put_rows
from catchgames.games.phrase.ui.surround import (
    CEILING,
    FLOOR,
    WIDEST_WING,
    layout_around,
    put_answer,
    put_category,
    right_wing,
)
from catchgames.games.phrase.views.scenes import CardScene
from catchgames.play.views import StageView
from catchgames.translation import tr
from catchgames.ui.kit.shapes import band, centred, inset, slab
from catchgames.ui.stage.holder import Holder
from catchgames.ui.stage.pieces import put_lettering, put_pill, put_robot, put_timer
from catchgames.ui.stage.scene_view import BOTTOM, TOP, SceneView
from catchgames.ui.stage.scenes import Layout
from catchgames.ui.stage.title import round_lights

_BORDER = 11
_TALLEST = 776
"""A 4:3 picture this tall is just over half of a 16:9 screen."""
_LEAST_WING = 222


def card_layout(stage: SceneView, view: StageView, scene: CardScene) -> Layout | None:
    return None if _shows_pyramid(scene) else layout_around(stage, view, _mount(stage, scene), scene.category)


def put_card(stage: SceneView, view: StageView, scene: CardScene) -> None:
    if _shows_pyramid(scene):
        _put_super_board(stage, view, scene)
        return
    mount = _mount(stage, scene)
    wing = min(WIDEST_WING, mount.left() - 8)
    _put_progress(stage, view, scene, right_wing(stage, view, mount)[0])
    if view.timer:
        put_timer(stage, centred(mount.left() - wing / 2 - 4, TOP + 76, 156, 156), view.timer)
    _put_held(stage, view, scene, mount, wing)
    _put_captions(stage, view, scene, mount)


def _shows_pyramid(scene: CardScene) -> bool:
    return scene.round == 3 and not scene.face


def _mount(stage: SceneView, scene: CardScene) -> QRectF:
    shape = shape_on_stage(scene.face.picture) if scene.face else CARD_WIDTH / CARD_HEIGHT
    width = min(_TALLEST * shape, stage.span - 2 * (_LEAST_WING + _BORDER))
    return inset(centred(stage.middle, CEILING + _BORDER + _TALLEST / 2, width, width / shape), -_BORDER)


def _put_held(stage: SceneView, view: StageView, scene: CardScene, mount: QRectF, wing: float) -> None:
    """Blip carries the card on, turns it over, and then peeps round it until it has been answered."""
    walked, turned, step = 1.0, 0.0, 0
    if scene.face:
        is_under_way = view.timer and view.timer.limit_ms - stage.left_ms(view.timer) > 500
        turned = 1 if scene.reveal or is_under_way else stage.progress(scene.face.card, 0.26)
    elif not view.paused:
        walked = stage.progress("carried on", 0.4 if scene.round == 2 else 0.8)
        step = 0 if walked == 1 else (1, -1)[int(walked * 6) % 2]
    held = mount.translated(
        (ease(walked) - 1) * mount.right(), -10 * abs(math.sin(walked * 6 * math.pi)) * abs(step)
    )
    peep = stage.progress("peep", 0.25, delay=0.3) if scene.face and not scene.reveal else 0
    holder = Holder(stage, held, max(held.bottom() + 6, 760), wing, peep)
    holder.put_body(_expression(stage, view, scene), step)
    up = view.on_turn
    rim = theme.player_colour(up.colour) if up else theme.CREAM
    # It turns on the edge that Blip holds: the back closes, and then the face opens.
    opened = 1 - ramp(turned, 0, 0.35) if turned < 0.35 else ramp(turned, 0.35, 1)
    turning = held.translated((opened - 1) * held.width() / 2, 0)
    if scene.face and turned > 0.35:
        stage.put(
            ("mount", rim.rgba()), turning, partial(slab, colour=rim, corner=22, drop=8), squeeze=opened
        )
        window = inset(held, _BORDER).translated((opened - 1) * _BORDER, 0)
        stage.put_picture(scene.face, window, played=scene.played, opened=opened)
    else:
        colour, named = QColor(round_lights(scene.round).wall), None if view.paused else up
        paint = partial(paint_card_back, colour=colour, rim=rim, up=named, plain=view.paused)
        stage.put(
            ("back", scene.round, up and (up.name, up.colour, up.avatar), view.paused),
            turning,
            paint,
            squeeze=opened,
        )
    holder.put_gloves()


def _expression(stage: SceneView, view: StageView, scene: CardScene) -> Expression:
    if scene.over:
        return "happy" if scene.winner else "sad"
    return "shock" if scene.buzzed or (view.timer and not stage.left_ms(view.timer)) else "smile"


def _put_captions(stage: SceneView, view: StageView, scene: CardScene, mount: QRectF) -> None:
    top = QPointF(stage.middle, mount.top() + 24)
    put_category(stage, mount, scene.category)
    if scene.buzzed:
        colour = theme.player_colour(scene.buzzed.colour)
        put_pill(stage, top + QPointF(0, 20), f"{scene.buzzed.name}!", colour, 52)
    elif view.timer and not stage.left_ms(view.timer):
        put_pill(stage, top + QPointF(0, 20), tr("Time's up!"), theme.RED, 52)
    elif scene.wrong:
        put_pill(stage, top, f"× {scene.wrong}", theme.RED, 26)
    if scene.reveal:
        put_answer(stage, mount, scene.reveal)
    elif scene.hint:
        hint = tr("Hint: {hint}").format(hint=scene.hint)
        put_pill(stage, QPointF(stage.middle, FLOOR - 30), hint, theme.TEAL, 32, mount.width() - 40)
    if scene.winner and scene.prize:
        put_notes(stage, view, scene.winner, mount.center(), scene.prize)


def _put_progress(stage: SceneView, view: StageView, scene: CardScene, room: QRectF) -> None:
    """Put the bonus frame, or the prize and the round's other cards."""
    if scene.frame:
        side, prize = min(room.width(), room.height() - 58), money(view.settings, BONUS_PRIZE)
        put_lettering(stage, band(room, 2, 46), tr("Bonus {}").format(prize))
        bonus.put_frame(
            stage, centred(room.center().x(), room.top() + 54 + side / 2, side, side), scene.frame
        )
        return
    put_lettering(
        stage, band(room, 4, 76), money(view.settings, scene.prize) if scene.prize else tr("To win")
    )
    below = band(room, 92, min(room.height() - 92, room.width() * 0.78))
    if scene.round == 3:
        put_pyramid(stage, below, scene.slots)
    elif scene.slots:
        put_rows(stage, below, scene.slots)


def _put_super_board(stage: SceneView, view: StageView, scene: CardScene) -> None:
    board = centred(stage.middle - 20, (TOP + BOTTOM) / 2, 870, BOTTOM - TOP)
    put_pyramid(stage, board, scene.slots)
    for row, prize in enumerate(sorted({*SUPER_PRIZES}, reverse=True)):
        x, y = board.left() - 110 + (2 - row) * 145, board.top() + (row + 0.5) * board.height() / 3
        box, shades = (
            (centred(x, y, 220, 100), GILT) if prize == scene.prize else (centred(x, y, 160, 64), SILVER)
        )
        put_lettering(stage, box, money(view.settings, prize), shades)
    put_robot(stage, QPointF(board.right() + 150, BOTTOM - 14), 380, "point", flipped=True)
