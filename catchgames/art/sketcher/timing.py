"""Blip's clock: time to think, quicker on the straight than round a bend, and a pause between strokes."""

import cmath
import math
from itertools import accumulate, pairwise
from random import Random
from typing import Literal

from catchgames.art.sketcher.paths import Path, length
from catchgames.rules.marks import Point, Stroke

Pace = Literal["kind", "easy", "middle", "hard"]
USUAL_MS: dict[Pace, int] = {"kind": 20_000, "easy": 11_500, "middle": 7_000, "hard": 5_000}
USUAL_EFFORT = 13_300  # board units of line, or their worth in bends and pauses
LEAST_SHARE, MOST_SHARE = 0.6, 1.6  # of the usual time
BEND, LIFT, NEW_INK = 22, 150, 450  # the effort of a radian's turn, of lifting the pen and of changing it
SCRIBBLING = 0.25  # colouring takes this much of a line's effort
THINKING = (0.12, 0.2)  # shares of the whole time


def time_strokes(
    lines: list[Path], colours: list[tuple[int, Path]], pace: Pace, dice: Random
) -> tuple[Stroke, ...]:
    plan = [(0, path, 1.0) for path in lines] + [(ink, path, SCRIBBLING) for ink, path in colours]
    efforts, spent = [], 0.0
    for at, (ink, path, care) in enumerate(plan):
        if at:
            last_ink, last_path, _ = plan[at - 1]
            spent += (
                LIFT * dice.uniform(0.6, 1.6) + abs(path[0] - last_path[-1]) / 4 + NEW_INK * (ink != last_ink)
            )
        efforts.append(list(accumulate((care * step for step in _efforts(path)), initial=spent)))
        spent = efforts[-1][-1]
    share = (spent / USUAL_EFFORT) ** 0.5 * dice.lognormvariate(0, 0.14)
    whole = USUAL_MS[pace] * min(max(share, LEAST_SHARE), MOST_SHARE)
    thinking = whole * dice.uniform(*THINKING)
    rate = (whole - thinking) / spent
    strokes = []
    for (ink, path, care), effort in zip(plan, efforts, strict=True):
        samples = zip(path, effort, _pressures(path, 0.48 if care == 1 else 0.3, dice), strict=True)
        points = (
            Point(round(place.real, 1), round(place.imag, 1), round(thinking + so_far * rate), pressure)
            for place, so_far, pressure in samples
        )
        strokes.append(Stroke(tuple(points), ink))
    return tuple(strokes)


def _efforts(path: Path) -> list[float]:
    steps = [b - a for a, b in pairwise(path)]
    # Setting off from rest is as slow as a sharp turn.
    turns = [math.pi / 2, *(abs(cmath.phase(b * a.conjugate())) for a, b in pairwise(steps))]
    return [abs(step) + BEND * turn for step, turn in zip(steps, turns, strict=True)]


def _pressures(path: Path, usual: float, dice: Random) -> list[float]:
    """Land lightly, swell and ease along the way, and lift off. A short mark is pressed throughout."""
    level, phase, tapers = usual * dice.uniform(0.85, 1.15), dice.uniform(0, math.tau), length(path) > 120
    return [
        round(
            (level + 0.1 * math.sin(phase + at / 9))
            * (min(1, (at + 2) / 4, (len(path) - at) / 5) if tapers else 1),
            2,
        )
        for at in range(len(path))
    ]
