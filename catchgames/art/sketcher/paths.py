"""Paths as lists of complex numbers, and their geometry."""

import cmath
import math
from itertools import pairwise

Path = list[complex]
SPIRAL_PITCH = 2.4  # a little less than the pen's width, in pixels of the bitmap


def length(path: Path) -> float:
    return sum(abs(b - a) for a, b in pairwise(path))


def bounds(path: Path) -> tuple[complex, complex]:
    across, down = [point.real for point in path], [point.imag for point in path]
    return complex(min(across), min(down)), complex(max(across), max(down))


def extent(path: Path) -> float:
    low, high = bounds(path)
    return abs(high - low)


def smooth(path: Path, passes: int) -> Path:
    for _ in range(passes if len(path) > 2 else 0):
        path = [
            path[0],
            *((a + b + c) / 3 for a, b, c in zip(path, path[1:], path[2:], strict=False)),
            path[-1],
        ]
    return path


def resample(path: Path, spacing: float) -> Path:
    """Return points at even steps along a path, from one end to the other."""
    whole = length(path)
    step = whole / max(1, round(whole / spacing))
    points, ahead = [path[0]], step
    for a, b in pairwise(path):
        span = abs(b - a)
        while ahead < span - 1e-6:
            points.append(a + (b - a) * ahead / span)
            ahead += step
        ahead -= span
    return [*points, path[-1]]


def spiral(low: complex, high: complex) -> Path:
    """Return a scribble that fills the oval in a box, from the outside in."""
    centre, reach = (low + high) / 2, (high - low) * 0.42
    turns = 1 + math.ceil(max(reach.real, reach.imag) / SPIRAL_PITCH)
    steps = 12 * turns
    rounds = (cmath.rect(min(1, (steps - at) / (steps - 12 + 1)), at * math.tau / 12) for at in range(steps))
    return [centre + complex(each.real * reach.real, each.imag * reach.imag) for each in rounds]
