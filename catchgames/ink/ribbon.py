"""The shape of a stroke: a smooth band whose width follows the pressure, in board coordinates.

Positions are complex numbers here, which keeps the geometry short and quick.
"""

import cmath
import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPolygonF

from catchgames.rules.marks import ERASER, ERASER_RADIUS, Point, Stroke

THINNEST, THICKEST, SMALLEST_DOT = 3.0, 9.5, 7.0
KNOT_SPACING = 5.0  # closer samples are mostly the stair-steps of whole pixels
JITTER = 1.0  # the furthest that a sample is moved to steady the line
CORNER = math.radians(68)
STEEPEST_SWELL = 0.12  # radius per unit of length, so that one false pressure leaves no blob or gap
PIECE_LENGTH = 6  # discs; bounds the work of each pen event however long the stroke grows
FLATNESS = 0.2  # how far a curve's straight steps may stray from it
HANDFUL = 32  # points or pieces: about a millisecond's work
ARC_STEP = math.pi / 10

Cap = Sequence[complex]
ROUND: Cap = [cmath.rect(1, -ARC_STEP * step) for step in range(1, 10)]
OVERLAP: Cap = [cmath.rect(1, -math.pi / 3 * step) for step in (1, 2)]  # a small overlap with the next piece
FLAT: Cap = []

Disc = tuple[complex, float]


class Ribbon:
    """A stroke's outline, grown point by point: settled pieces, and a tip that may still change."""

    def __init__(self, ink: int) -> None:
        self.ink = ink
        self._spine: list[Disc] = []
        self._knots: list[Disc] = []
        self._nib = 0j
        self._start = ROUND

    def extend(self, points: Iterable[Point]) -> list[QPolygonF]:
        """Add points, and return the pieces that they settle."""
        settled = []
        for point in points:
            self._add(point)
            if len(self._spine) >= PIECE_LENGTH:
                settled.append(_outline(self._spine, self._start, OVERLAP))
                self._start = FLAT
                del self._spine[:-1]
        return settled

    def tip(self) -> QPolygonF:
        """Return the rest of the outline, right up to the latest point."""
        knot, radius = self._knots[-1]
        discs = [*self._spine, (knot, radius if self._spine else max(radius, SMALLEST_DOT))]
        if self._nib != knot:
            discs.append((self._nib, discs[-1][1]))
        return _outline(discs, self._start, ROUND)

    def _add(self, point: Point) -> None:
        self._nib = place = complex(point.x, point.y)
        radius = ERASER_RADIUS if self.ink == ERASER else THINNEST + (THICKEST - THINNEST) * point.pressure
        if not self._knots:
            self._knots = [(place, radius)]
            return
        knot, knot_radius = self._knots[-1]
        distance = abs(place - knot)
        if distance < KNOT_SPACING:
            self._knots[-1] = (knot, max(radius, knot_radius))
            return
        swell = STEEPEST_SWELL * distance
        radius = min(max(radius, knot_radius - swell), knot_radius + swell)
        self._bend(place, radius)
        self._knots = [self._knots[-1], (place, radius)]

    def _bend(self, place: complex, place_radius: float) -> None:
        """Extend the centre line: in a curve past the latest knot, or through it at a start or a corner."""
        before, (knot, knot_radius) = self._knots[0][0], self._knots[-1]
        end_radius = (knot_radius + place_radius) / 2
        if not self._spine or abs(cmath.phase((place - knot) / (knot - before))) > CORNER:
            self._spine += [(knot, knot_radius), ((knot + place) / 2, end_radius)]
            return
        along = (place - before) / abs(place - before)
        sideways = ((before - knot) / along).imag / 2
        knot += 1j * along * min(max(sideways, -JITTER), JITTER)
        self._knots[-1] = (knot, knot_radius)
        (start, radius), end = self._spine[-1], (knot + place) / 2
        turn = abs(cmath.phase((end - knot) / (knot - start)))
        steps = math.ceil(math.sqrt(turn * (abs(end - start) + radius) / (8 * FLATNESS)))
        for step in range(1, steps):
            t = step / steps
            centre = (1 - t) ** 2 * start + 2 * t * (1 - t) * knot + t * t * end
            self._spine.append((centre, radius + t * (end_radius - radius)))
        self._spine.append((end, end_radius))


@lru_cache(maxsize=1024)
def known_shapes(stroke: Stroke) -> list[QPolygonF]:
    """Return the cached list of a stroke's pieces, which is empty until the stroke has been painted."""
    return []


def stroke_shapes(stroke: Stroke) -> Iterator[Sequence[QPolygonF]]:
    """Yield, a handful at a time, the same pieces that were painted while the stroke was being drawn."""
    if known := known_shapes(stroke):
        yield from (known[start : start + HANDFUL] for start in range(0, len(known), HANDFUL))
        return
    ribbon, settled = Ribbon(stroke.ink), []
    for start in range(0, len(stroke.points), HANDFUL):
        settled += (pieces := ribbon.extend(stroke.points[start : start + HANDFUL]))
        yield pieces
    known[:] = *settled, ribbon.tip()
    yield known[-1:]


def _outline(discs: Sequence[Disc], start: Cap, end: Cap) -> QPolygonF:
    """Trace one edge round a chain of discs. Overlapping dabs would pile up and spoil the antialiasing."""
    normals = [1j * (b - a) / abs(b - a) for (a, _), (b, _) in pairwise(discs)] or [1j]
    left, right = [], []
    for (centre, radius), before, after in zip(
        discs, [normals[0], *normals], [*normals, normals[-1]], strict=False
    ):
        turn = cmath.phase(after / before)
        if -ARC_STEP < turn < ARC_STEP:
            offset = (before + after) * (radius / 2)
            left.append(centre + offset)
            right.append(centre - offset)
            continue
        steps = math.ceil(abs(turn) / ARC_STEP)
        for step in range(steps + 1):
            offset = before * cmath.rect(radius, turn * step / steps)
            left.append(centre + offset)
            right.append(centre - offset)
    edge = left + _cap(discs[-1], normals[-1], end) + right[::-1] + _cap(discs[0], -normals[0], start)
    return QPolygonF([QPointF(place.real, place.imag) for place in edge])


def _cap(disc: Disc, side: complex, cap: Cap) -> list[complex]:
    centre, reach = disc[0], side * disc[1]
    return [centre + reach * turn for turn in cap]
