"""What makes each drawing Blip's own: its order, its place on the board, and an unsteady hand."""

import cmath
import math
from itertools import pairwise
from random import Random

from catchgames.art.sketcher.bitmap import MARGIN, SIDE
from catchgames.art.sketcher.paths import Path, bounds, extent, length, resample
from catchgames.rules.marks import BOARD_HEIGHT, BOARD_WIDTH

BORDER = 50  # board units kept clear, with room for the wobble
SPACING = 11  # board units between points
LEFT_TO_RIGHT = 0.8  # how often an open line starts from its upper left end


def in_order(paths: list[Path], dice: Random) -> list[Path]:
    """Start with the main shape, then go on to whatever is large and near the pen."""
    left = sorted(
        ((extent(path) * dice.uniform(0.9, 1.1), path) for path in paths), key=lambda each: -each[0]
    )
    ordered: list[Path] = []
    while left:
        pen = ordered[-1][-1] if ordered else None
        appeal = [size / (1 if pen is None else SIDE / 2 + abs(path[0] - pen)) for size, path in left]
        ordered.append(_set_off(left.pop(appeal.index(max(appeal)))[1], dice))
    return ordered


def _set_off(path: Path, dice: Random) -> Path:
    """Choose where a line starts and which way it goes. A loop starts near its top and runs on a little."""
    if path[0] != path[-1]:
        is_forward = ((path[-1] - path[0]) * (1 - 1j)).real > 0
        return path if is_forward == (dice.random() < LEFT_TO_RIGHT) else path[::-1]
    loop = path[1:] if dice.random() < 0.5 else path[:0:-1]
    lean = cmath.rect(1, dice.uniform(-1, 1))
    start = min(range(len(loop)), key=lambda at: (loop[at] * lean).imag)
    return loop[start:] + loop[:start] + (loop * 2)[start : start + dice.randint(2, 7)]


def on_board(paths: list[Path], may_mirror: bool, dice: Random) -> list[Path]:
    """Move paths from the bitmap to the board, at a new size, slant and place and a little out of true."""
    across = cmath.rect(dice.uniform(0.95, 1.07), tilt := dice.uniform(-0.07, 0.07))
    down = cmath.rect(1, math.pi / 2 + tilt + dice.uniform(-0.05, 0.05))
    if dice.random() < 0.5 and may_mirror:
        across = -across
    # Neighbouring lines bend together, so that they still meet.
    waves = [
        (cmath.rect(math.tau / span, dice.uniform(0, math.tau)), cmath.rect(size, dice.uniform(0, math.tau)))
        for span, size in ((260, 2.6), (190, 2.0), (90, 0.9), (60, 0.5))
    ]

    def bend(point: complex) -> complex:
        point += sum([push * math.sin((point * wave).real) for wave, push in waves])
        return point.real * across + point.imag * down

    bent = [[bend(point) for point in path] for path in paths]
    low, high = bounds([point for path in bent for point in path])
    room, size = complex(BOARD_WIDTH - 2 * BORDER, BOARD_HEIGHT - 2 * BORDER), high - low
    scale = dice.uniform(0.8, 0.98) * room.imag / max(size.imag, size.real * 0.85, SIDE - 2 * MARGIN)
    spare = room - size * scale
    corner = complex(
        BORDER + spare.real * dice.uniform(0.25, 0.75), BORDER + spare.imag * dice.uniform(0.2, 0.8)
    )
    return [[corner + (point - low) * scale for point in path] for path in bent]


def unsteady(path: Path, is_scribble: bool, dice: Random) -> Path:
    """Return the points of one stroke, drifting off its path as a hand does."""
    if is_scribble:  # its turns are kept sharp
        points = [path[0], *(point for leg in pairwise(path) for point in resample([*leg], 3 * SPACING)[1:])]
    else:
        points = resample(path, min(SPACING, max(5.5, length(path) / 24)))
    drift, speed = complex(dice.gauss(0, 2), dice.gauss(0, 2)), 0j
    shaken = []
    for point in points:
        speed = 0.75 * speed - 0.05 * drift + complex(dice.gauss(0, 0.3), dice.gauss(0, 0.3))
        drift += speed
        shaken.append(point + drift)
    return shaken
