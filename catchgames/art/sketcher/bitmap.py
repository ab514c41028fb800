"""Sets of pixels as integers, a bit each, so that one shift or mask works on a whole picture at once."""

import re
from collections.abc import Iterator

SIDE = 300
MARGIN = 14  # stays blank, so that nothing wraps from one row to the next
EVERYWHERE = (1 << SIDE * SIDE) - 1

Bitmap = int


def grow(pixels: Bitmap, by: int = 1) -> Bitmap:
    """Widen on all sides. Crosses and squares take turns, which comes close to a round brush."""
    for step in range(by):
        row = pixels | pixels << 1 | pixels >> 1
        tall = row if step % 2 else pixels
        pixels = row | tall << SIDE | tall >> SIDE
    return pixels & EVERYWHERE


def shrink(pixels: Bitmap, by: int = 1) -> Bitmap:
    return EVERYWHERE ^ grow(EVERYWHERE ^ pixels, by)


def without(pixels: Bitmap, others: Bitmap) -> Bitmap:
    return pixels ^ pixels & others


def rim(pixels: Bitmap) -> Bitmap:
    return pixels ^ shrink(pixels)


def pieces(pixels: Bitmap) -> Iterator[Bitmap]:
    """Yield each group of touching pixels."""
    while pixels:
        piece, before = 1 << pixels.bit_length() - 1, 0
        while piece != before:
            before = piece
            row = piece | piece << 1 | piece >> 1
            piece = (row | row << SIDE | row >> SIDE) & pixels
            piece |= ((pixels + piece) ^ pixels) & pixels  # a carry runs along a whole row
        pixels ^= piece
        yield piece


def skeleton(pixels: Bitmap) -> Bitmap:
    """Peel shapes down to their centre lines, by Guo and Hall's thinning."""
    before = 0
    while pixels != before:
        before = pixels
        for side in (1, -1):
            n, s = pixels << SIDE, pixels >> SIDE
            ring = [n, n >> 1, pixels >> 1, s >> 1, s, s << 1, pixels << 1, n << 1]
            n, ne, e, se, s, sw, w, nw = ring if side == 1 else ring[4:] + ring[:4]
            pairs = (n | ne, e | se, s | sw, w | nw)
            any_gap, two_gaps, _ = _tally(
                without(ne | e, n), without(se | s, e), without(sw | w, s), without(nw | n, w)
            )
            _, two, four = _tally(*pairs)
            _, other_two, other_four = _tally(nw | n, ne | e, se | s, sw | w)
            needed = two_gaps | four & other_four | without(w, without(nw, s | sw))
            pixels = without(pixels, without(any_gap & two & other_two, needed))
    return pixels


def _tally(a: Bitmap, b: Bitmap, c: Bitmap, d: Bitmap) -> tuple[Bitmap, Bitmap, Bitmap]:
    """Return the pixels that are in at least one, at least two, and all four."""
    return a | b | c | d, a & b | c & d | (a | b) & (c | d), a & b & c & d


def digits(pixels: Bitmap) -> str:
    """Return a "0" or "1" for each pixel, row by row, for looking up single pixels quickly."""
    return f"{pixels:0{SIDE * SIDE}b}"


def indices(pixels: Bitmap) -> list[int]:
    return [found.start() for found in re.finditer("1", digits(pixels))]


def place(index: int) -> complex:
    return complex(index % SIDE, index // SIDE)
