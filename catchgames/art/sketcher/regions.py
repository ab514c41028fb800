"""A prop as flat areas of colour. Painting it removes what is hidden; here its shading is merged too."""

import math
from functools import reduce
from operator import or_

from PIL import Image
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from catchgames.art.props import paint_prop
from catchgames.art.sketcher.bitmap import EVERYWHERE, MARGIN, SIDE, Bitmap, grow, rim, without
from catchgames.work.steps import Steps

Colour = tuple[int, int, int]
Regions = dict[Colour | None, Bitmap]
"""Areas that don't overlap. The paper's colour is None."""

SKIN = (255, 220, 93)  # the yellow of people in emoji
SKIN_GAP = 15  # their hair is nearly the same colour
MOST_COLOURS = 28
FEWEST_PIXELS = 14
SHADE_GAPS = (34, 24, 15, 7)  # colours closer than this are one; a plain prop gets the finer settings
ENOUGH_DETAIL = 1500  # pixels along both sides of the inner edges


def find_regions(prop: str) -> Steps[Regions]:
    image = QImage(SIDE, SIDE, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        paint_prop(painter, prop, QRectF(MARGIN, MARGIN, SIDE - 2 * MARGIN, SIDE - 2 * MARGIN))
    yield None
    picture = Image.frombytes("RGBA", (SIDE, SIDE), bytes(image.constBits()))
    bands = picture.split()
    painted = _where(bands[3], range(100, 256))
    counts = sorted(picture.getcolors(SIDE * SIDE) or [], reverse=True)[:MOST_COLOURS]
    flat: dict[Colour, Bitmap] = {}
    for _, rgba in counts:
        assert isinstance(rgba, tuple)
        red, green, blue = (_where(bands[at], range(rgba[at], rgba[at] + 1)) for at in range(3))
        area = painted & red & green & blue
        # The blend along an antialiased edge is only one pixel wide.
        if (area & area >> 1 & area >> SIDE & area >> SIDE + 1).bit_count() >= FEWEST_PIXELS:
            flat[rgba[0], rgba[1], rgba[2]] = area
        yield None
    regions: Regions = {}
    for gap in SHADE_GAPS:
        regions = fill_gaps(dict([(None, EVERYWHERE ^ painted), *_merge_shades(flat, gap).items()]))
        inside = EVERYWHERE ^ grow(regions[None], 3)
        if sum((rim(area) & inside).bit_count() for area in regions.values()) >= ENOUGH_DETAIL:
            break
    return regions


def fill_gaps(regions: Regions) -> Regions:
    """Give each pixel that is in no region to the nearest."""
    regions = dict(regions)
    free = EVERYWHERE ^ reduce(or_, regions.values())
    while free:
        for colour, area in reversed(regions.items()):
            regions[colour] = area | (gained := grow(area) & free)
            free = without(free, gained)
    return regions


def brightness(colour: Colour) -> float:
    red, green, blue = colour
    return 0.3 * red + 0.59 * green + 0.11 * blue


def _where(band: Image.Image, values: range) -> Bitmap:
    return int(band.tobytes().translate(bytes(b"01"[value in values] for value in range(256))), 2)


def _merge_shades(areas: dict[Colour, Bitmap], gap: float) -> dict[Colour, Bitmap]:
    """Join each colour to the closest commoner one, if that is within the gap."""
    merged: dict[Colour, Bitmap] = {}
    for colour, area in areas.items():
        distance, closest = min(((_difference(colour, each), each) for each in merged), default=(gap, colour))
        if distance < (min(gap, SKIN_GAP) if SKIN in (colour, closest) else gap):
            merged[closest] |= area
        else:
            merged[colour] = area
    return merged


def _difference(one: Colour, other: Colour) -> float:
    """A change of hue counts for more than one of light, which is usually shading."""
    red, green, blue = (a - b for a, b in zip(one, other, strict=True))
    light = brightness((red, green, blue))
    return math.hypot(0.6 * light, 0.8 * (red - light), 0.6 * (blue - light))
