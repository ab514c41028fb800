"""Confetti and fireworks."""

import math
import random
from functools import cache, partial

from PySide6.QtCore import QPointF

from catchgames.art import theme
from catchgames.art.motion import ease_out
from catchgames.ui.kit.shapes import centred, paint_star, slab
from catchgames.ui.stage.scene_view import SceneView

_SECONDS, _PIECES, _SPARKS, _BURST_SECONDS = 10, 80, 16, 1.1


def put_celebration(stage: SceneView) -> None:
    """It ends with the confetti lying on the floor."""
    seconds = stage.progress("celebration", _SECONDS) * _SECONDS
    for across, start, speed, floor, colour in _confetti():
        y = min(floor, (seconds - start) * speed - 20)
        if y > -20:
            turning = (floor - y) / speed
            box = centred(across * stage.span + 30 * math.sin(turning * 3), y, 24, 14)
            paint = partial(slab, colour=theme.player_colour(colour), corner=3)
            stage.put(("confetti", colour), box, paint, squeeze=0.25 + 0.75 * abs(math.cos(turning * 5)))
    for burst in range(12):
        if 0 < (done := (seconds - burst * 0.7) / _BURST_SECONDS) < 1:
            centre = QPointF(stage.middle + (-1) ** burst * (330 + burst * 97 % 260), 250 + burst * 53 % 110)
            paint = partial(paint_star, colour=theme.player_colour(burst % 5).lighter(125))
            for spark in range(_SPARKS):
                angle = math.tau * spark / _SPARKS
                at = centre + QPointF(math.cos(angle), math.sin(angle) + 0.3 * done) * (180, 105)[
                    spark % 2
                ] * ease_out(done)
                stage.put(("spark", burst % 5), centred(at.x(), at.y(), 40, 40), paint, 1 - done**3)


@cache
def _confetti() -> list[tuple[float, float, float, float, int]]:
    dice = random.Random(1)
    return [
        (
            dice.random(),
            dice.uniform(-0.6, 6),
            dice.uniform(240, 380),
            dice.uniform(670, 850),
            dice.randrange(7),
        )
        for _ in range(_PIECES)
    ]
