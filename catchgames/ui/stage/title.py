"""The title of a round. Each round has its own lights and its own way of arriving."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEasingCurve, QPointF, QRectF

from catchgames.art import theme
from catchgames.art.lettering import SILVER
from catchgames.play.views import TitleScene
from catchgames.ui.kit.shapes import centred, paint_star, slab
from catchgames.ui.stage.backdrop import FIRE, OCEAN, VIOLET, Lights
from catchgames.ui.stage.pieces import pop, put_lettering, put_plate, put_prop, put_robot, slide
from catchgames.ui.stage.scene_view import BOTTOM, SceneView

_bounce = QEasingCurve(QEasingCurve.Type.OutBounce).valueForProgress


def round_lights(round: int) -> Lights:
    return _ROUNDS[(round - 1) % len(_ROUNDS)][0]


def put_title(stage: SceneView, scene: TitleScene) -> None:
    _, prop, enter = _ROUNDS[(scene.round - 1) % len(_ROUNDS)]
    put_robot(stage, QPointF(stage.area.left() + 190, BOTTOM - 14), 470, "wave")
    x = stage.middle + 150
    enter(stage, centred(x, 400, min(1060, stage.area.width() - 400), 220), scene.heading)
    grown = pop(stage.progress(scene.kicker, 0.35))
    if scene.kicker:
        put_lettering(stage, centred(x, 218, 420, 100), scene.kicker, SILVER, grown)
        for side in (-1, 1):
            put_prop(stage, centred(x + side * 280, 214, 104, 104), prop, grown)
    put_plate(stage, centred(x, 610, 960, 140), scene.rule, 42, pop(stage.progress(scene.rule, 0.3, 0.5)))


def _drop(stage: SceneView, box: QRectF, heading: str) -> None:
    put_lettering(stage, box.translated(0, -520 * (1 - _bounce(stage.progress(heading, 0.9)))), heading)


def _dash(stage: SceneView, box: QRectF, heading: str) -> None:
    for index, (across, down, length) in enumerate(
        ((-250, -108, 420), (300, -96, 260), (-330, 108, 240), (170, 120, 520))
    ):
        streak = centred(box.center().x() + across, box.center().y() + down, length, 10)
        arrived = stage.progress((heading, index), 0.4, delay=0.08 * index)
        stage.put("streak", slide(streak, arrived, dx=stage.span), partial(slab, colour=theme.GOLD, corner=5))
    put_lettering(stage, slide(box, stage.progress(heading, 0.35), dx=stage.span), heading)


def _burst(stage: SceneView, box: QRectF, heading: str) -> None:
    flown = pop(stage.progress((heading, "stars"), 0.7, delay=0.1))
    for index in range(14):
        angle, side = math.tau * (index + 0.5) / 14, (64, 38)[index % 2]
        at = box.center() + QPointF(math.cos(angle) * box.width() * 0.5, math.sin(angle) * 108) * flown
        stage.put("star", centred(at.x(), at.y(), side, side), partial(paint_star, colour=theme.CREAM), flown)
    put_lettering(stage, box, heading, scale=pop(stage.progress(heading, 0.5)))


_ROUNDS: tuple[tuple[Lights, str, Callable[[SceneView, QRectF, str], None]], ...] = (
    (VIOLET, "🎯", _drop),
    (FIRE, "⚡", _dash),
    (OCEAN, "💎", _burst),
)
