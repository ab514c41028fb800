"""Choosing the lines: an outline for a broad part, one line for a thin one, a dot for a small dark one."""

import math
from typing import NamedTuple

from catchgames.art.sketcher.bitmap import (
    SIDE,
    Bitmap,
    grow,
    indices,
    pieces,
    place,
    shrink,
    skeleton,
    without,
)
from catchgames.art.sketcher.paths import Path, bounds, length, spiral
from catchgames.art.sketcher.regions import Regions, brightness, fill_gaps
from catchgames.art.sketcher.tracing import trace_lines
from catchgames.work.steps import Steps

# Sizes are in pixels of the bitmap.
THIN_LIMB, THIN_SHAPE = 5, 10  # half-widths: of a part of something broader, and of a whole shape
SLENDER_LIMB, SLENDER_SHAPE = 25, 21  # a limb needs more, or every sharp corner would be one
SPECK, LARGEST_DOT = 22, 900  # areas
DARK = 85
CROWDED = 2  # lines with twice this between them become one
SHORTEST_LINE = 9
MOST_LINES, MOST_DOTS = 36, 14


class Lines(NamedTuple):
    paths: list[Path]
    dots: list[Path]
    inked: Bitmap
    outlined: Regions


def choose_lines(regions: Regions) -> Steps[Lines]:
    broad: Regions = {None: regions[None]}
    ink = 0
    dots: list[Bitmap] = []
    for colour, area in regions.items():
        if colour is None:
            continue
        broad[colour] = 0
        for piece in pieces(area):
            yield None
            if piece.bit_count() < SPECK:
                continue
            if brightness(colour) < DARK and _is_dot(piece):
                dots.append(piece)
                continue
            thin = _thin_parts(piece)
            ink |= skeleton(thin)
            broad[colour] |= piece ^ thin
    outlined = fill_gaps(broad)
    for area in outlined.values():
        ink |= without(area >> 1 | area >> SIDE, area)
    yield None
    ink = skeleton(shrink(grow(ink, CROWDED + 1), CROWDED))
    yield None
    paths = [path for path in (yield from trace_lines(ink)) if length(path) >= SHORTEST_LINE]
    dots = sorted(dots, key=int.bit_count, reverse=True)[:MOST_DOTS]
    spirals = [spiral(*bounds([place(index) for index in indices(dot)])) for dot in dots]
    return Lines(sorted(paths, key=length, reverse=True)[:MOST_LINES], spirals, ink | sum(dots), outlined)


def _is_dot(piece: Bitmap) -> bool:
    if (area := piece.bit_count()) > LARGEST_DOT:
        return False
    low, high = bounds([place(index) for index in indices(piece)])
    narrow, wide = sorted(((high - low).real + 1, (high - low).imag + 1))
    return wide < 2.2 * narrow and area > 0.62 * wide * narrow


def _thin_parts(piece: Bitmap) -> Bitmap:
    if not shrink(piece, THIN_SHAPE) and _slenderness(piece) >= SLENDER_SHAPE:
        return piece
    thin = 0
    for limb in pieces(without(piece, grow(shrink(piece, THIN_LIMB), THIN_LIMB + 1))):
        if limb.bit_count() >= SPECK and _slenderness(limb) >= SLENDER_LIMB:
            thin |= limb
    return thin


def _slenderness(part: Bitmap) -> float:
    """Return the perimeter squared over the area: 13 for a disc, 25 for a bar four times as long as wide."""
    area = part.bit_count()
    perimeter = (grow(part, 2).bit_count() - area) / 2 - math.tau
    return perimeter**2 / area
