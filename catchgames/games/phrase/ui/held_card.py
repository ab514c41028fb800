"""The big card in Blip's hands, and the clock above Blip."""

import math
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from catchgames.art import theme
from catchgames.art.motion import ease, ramp
from catchgames.art.photos import shape_on_stage
from catchgames.cards.scene import CARD_HEIGHT, CARD_WIDTH, Expression
from catchgames.games.phrase.ui.card_back import paint_card_back
from catchgames.games.phrase.ui.surround import CEILING, FEET, FLOOR, WIDEST_WING
from catchgames.games.phrase.views.scenes import CardScene
from catchgames.play.views import StageView
from catchgames.ui.kit.shapes import centred, inset, slab
from catchgames.ui.stage.holder import Holder
from catchgames.ui.stage.pieces import put_timer
from catchgames.ui.stage.scene_view import TOP, SceneView
from catchgames.ui.stage.title import round_lights

_BORDER = 8
_HALF_A_SCREEN = 0.464
"""A 4:3 picture this tall, for each unit of a 16:9 screen's width, is just over half of it."""
LEAST_WING = 222


def mount_for(stage: SceneView, scene: CardScene) -> QRectF:
    shape = shape_on_stage(scene.face.picture) if scene.face else CARD_WIDTH / CARD_HEIGHT
    tallest = min(max(776, stage.span * _HALF_A_SCREEN), FLOOR - CEILING - 2 * _BORDER)
    width = min(tallest * shape, stage.span - 2 * (LEAST_WING + _BORDER))
    return inset(centred(stage.middle, (CEILING + FLOOR) / 2, width, width / shape), -_BORDER)


def put_held(stage: SceneView, view: StageView, scene: CardScene, mount: QRectF) -> None:
    """Blip carries the card on, turns it over, and then peeps round it until it has been answered."""
    wing = min(WIDEST_WING, mount.left() - 8)
    if view.timer:
        put_timer(stage, centred(mount.left() - wing / 2 - 4, TOP + 68, 144, 144), view.timer)
    walked, turned, step = 1.0, 0.0, 0
    if scene.face:
        is_under_way = view.timer and view.timer.limit_ms - stage.left_ms(view.timer) > 500
        turned = 1 if scene.reveal or is_under_way else stage.progress(scene.face.card, 0.26)
    elif not view.paused:
        walked = stage.progress("carried on", 0.4 if scene.round == 2 else 0.8)
        step = 0 if walked == 1 else (1, -1)[int(walked * 6) % 2]
    held = mount.translated(
        (1 - ease(walked)) * (stage.span - mount.left()),
        -10 * abs(math.sin(walked * 6 * math.pi)) * abs(step),
    )
    peep = stage.progress("peep", 0.25, delay=0.3) if scene.face and not scene.reveal else 0
    holder = Holder(stage, held, FEET + held.top() - mount.top(), wing, peep)
    holder.put_body(_expression(stage, view, scene), step)
    up = view.on_turn
    rim = theme.player_colour(up.colour) if up else theme.CREAM
    # It turns on the edge that Blip holds: the back closes, and then the face opens.
    opened = 1 - ramp(turned, 0, 0.35) if turned < 0.35 else ramp(turned, 0.35, 1)
    turning = held.translated((opened - 1) * held.width() / 2, 0)
    if scene.face and turned > 0.35:
        stage.put(
            ("mount", rim.rgba()), turning, partial(slab, colour=rim, corner=18, drop=8), squeeze=opened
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
