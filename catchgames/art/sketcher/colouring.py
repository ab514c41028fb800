"""A touch of colour: quick zigzags inside the lines, in the nearest of the game's inks."""

import cmath
import colorsys
import re
from random import Random

from catchgames.art.sketcher.bitmap import SIDE, Bitmap, digits, grow, pieces, shrink, without
from catchgames.art.sketcher.paths import Path, length
from catchgames.art.sketcher.regions import SKIN, Colour, Regions, brightness
from catchgames.work.steps import Steps

BLACK, RED, BLUE, GREEN, YELLOW, BROWN = range(6)  # places in rules.marks.INKS
CLEARANCE = 4  # pixels kept between the colour and the lines
SMALLEST_PATCH = 90
MOST_PATCHES, MOST_EACH_INK = 7, 5
SHORTEST_ZIGZAG = 16
SAMPLE = 2  # pixels between the places that are looked at along a sweep


def nearest_ink(colour: Colour) -> int | None:
    """Return the ink that stands for a colour. Skin and anything white or grey are left plain."""
    hue, saturation, value = colorsys.rgb_to_hsv(*(part / 255 for part in colour))
    degrees = hue * 360
    if brightness(colour) < 70 and (saturation < 0.5 or value < 0.25):
        return BLACK
    if saturation < 0.3 or colour == SKIN:
        return None
    if degrees < 10 or degrees >= 325 or (degrees < 18 and value > 0.9):
        return RED
    if degrees < 65:
        return BROWN if value < 0.8 or (degrees < 25 and saturation < 0.65) else YELLOW
    return GREEN if degrees < 170 else BLUE


def colour_in(regions: Regions, inked: Bitmap, dice: Random) -> Steps[list[tuple[int, Path]]]:
    """Return zigzags over the largest patches, each with its ink, and with each ink's together."""
    areas: dict[int, Bitmap] = {}
    for colour, area in regions.items():
        if colour and (ink := nearest_ink(colour)) is not None:
            areas[ink] = areas.get(ink, 0) | area
    patches = []
    for ink, area in areas.items():
        room = grow(shrink(without(area, grow(inked, CLEARANCE)), 2), 2)
        found = []
        for patch in pieces(room):
            found.append((patch.bit_count(), ink, patch))
            yield None
        # Each further patch of one ink counts for less, so that a small second colour gets its turn.
        largest = enumerate(sorted(found, reverse=True)[:MOST_EACH_INK])
        patches += [
            (size / 3**rank, ink, patch) for rank, (size, _, patch) in largest if size >= SMALLEST_PATCH
        ]
    along = cmath.rect(1, -dice.uniform(0.5, 1.1))
    zigzags = []
    for _, ink, patch in sorted(sorted(patches, reverse=True)[:MOST_PATCHES], key=lambda each: each[1]):
        spacing = min(11, 3.5 + patch.bit_count() ** 0.5 / 18) * (0.7 if ink == BLACK else 1)
        found_paths = _scribble(digits(patch), along, spacing, dice)
        found_paths.sort(key=length, reverse=True)
        least = max(SHORTEST_ZIGZAG, length(found_paths[0]) / 6) if found_paths else 0
        zigzags += [(ink, path) for path in found_paths[:3] if length(path) >= least]
        yield None
    return zigzags


def _scribble(patch: str, along: complex, spacing: float, dice: Random) -> list[Path]:
    """Sweep across a patch, turning at its edge. A new zigzag starts wherever the pen would leave it."""

    def look(point: complex) -> str:
        is_on_page = 0 <= point.real < SIDE and 0 <= point.imag < SIDE
        return patch[int(point.imag) * SIDE + int(point.real)] if is_on_page else "0"

    def is_clear(a: complex, b: complex) -> bool:
        steps = int(abs(b - a) / SAMPLE) + 1
        return sum(look(a + (b - a) * step / steps) == "0" for step in range(steps)) <= 1

    zigzags: list[Path] = []
    growing: list[Path] = []
    reach = SIDE * 0.65
    for sweep in range(int(2 * reach / spacing)):
        offset = (sweep + dice.uniform(-0.25, 0.25)) * spacing - reach
        start = complex(SIDE, SIDE) / 2 + along * complex(-reach, offset)
        row = "".join([look(start + along * at) for at in range(0, int(2 * reach), SAMPLE)])
        waiting, growing = growing, []
        for run in re.finditer("11+", row):
            inset = dice.uniform(0, 0.12) * len(run[0])
            turn = start + along * SAMPLE * (run.start() + inset if sweep % 2 else run.end() - 1 - inset)
            if path := next((each for each in waiting if is_clear(each[-1], turn)), []):
                waiting.remove(path)
            else:
                zigzags.append(path)
            path.append(turn)
            growing.append(path)
    return zigzags
