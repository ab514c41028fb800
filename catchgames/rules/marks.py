"""A drawing is a list of timed marks, so it can be painted at any size and wound back to any instant."""

from bisect import bisect_right
from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

BOARD_WIDTH = 1600
BOARD_HEIGHT = 1200
INKS = ("#23203a", "#f23d2c", "#1d7fe0", "#12a068", "#f9b000", "#5f3a1e")
"""Black, red, blue, green, orange and brown, in shades that a colour-blind player can tell apart."""
ERASER = -1
ERASER_RADIUS = 36.0
_BLANK_GRAIN = 4

Milliseconds = Annotated[int, Meta(ge=0, le=2**31)]


class Point(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    """One sample in board coordinates, timed on its drawer's own clock."""

    x: Annotated[float, Meta(ge=-BOARD_WIDTH, le=2 * BOARD_WIDTH)]
    y: Annotated[float, Meta(ge=-BOARD_HEIGHT, le=2 * BOARD_HEIGHT)]
    ms: Milliseconds
    pressure: Annotated[float, Meta(ge=0, le=1)]


class Stroke(Struct, frozen=True, tag="stroke", cache_hash=True, gc=False):
    points: Annotated[tuple[Point, ...], Meta(min_length=1)]
    ink: Annotated[int, Meta(ge=ERASER, lt=len(INKS))] = 0

    @property
    def ms(self) -> int:
        return self.points[0].ms


class TakeBack(Struct, frozen=True, tag="undo"):
    """Undoes the latest stroke or wipe that still stands."""

    ms: Milliseconds


class Wipe(Struct, frozen=True, tag="clear"):
    ms: Milliseconds


Mark = Stroke | TakeBack | Wipe


def end_ms(mark: Mark) -> int:
    return mark.points[-1].ms if isinstance(mark, Stroke) else mark.ms


def marks_until(marks: Iterable[Mark], ms: int) -> list[Mark]:
    """Return the marks made up to and including an instant, cutting a stroke that was under way."""
    made = [mark for mark in marks if mark.ms <= ms]
    if made and isinstance(last := made[-1], Stroke) and end_ms(last) > ms:
        made[-1] = replace(last, points=last.points[: bisect_right(last.points, ms, key=lambda p: p.ms)])
    return made


def visible_strokes(marks: Iterable[Mark]) -> list[Stroke]:
    """Return the strokes left on the board, oldest first, once every undo and wipe has had its effect."""
    standing: list[Stroke | Wipe] = []
    for mark in marks:
        if isinstance(mark, TakeBack):
            del standing[-1:]
        else:
            standing.append(mark)
    strokes: list[Stroke] = []
    for mark in standing:
        if isinstance(mark, Wipe):
            strokes.clear()
        else:
            strokes.append(mark)
    return strokes


def is_blank(marks: Iterable[Mark]) -> bool:
    """Whether no ink is left: none was drawn, or it was all undone, wiped or rubbed out."""
    strokes = visible_strokes(marks)
    if all(stroke.ink == ERASER for stroke in strokes):
        return True
    return strokes[-1].ink == ERASER and _is_rubbed_out(strokes)


def _is_rubbed_out(strokes: list[Stroke]) -> bool:
    from PIL import Image, ImageDraw

    # Only the middle of each line is traced, so a sliver left along its edge doesn't count as a drawing.
    board = Image.new("1", (BOARD_WIDTH // _BLANK_GRAIN, BOARD_HEIGHT // _BLANK_GRAIN))
    pen, radius = ImageDraw.Draw(board), round(ERASER_RADIUS / _BLANK_GRAIN)
    for stroke in strokes:
        path = [(point.x / _BLANK_GRAIN, point.y / _BLANK_GRAIN) for point in stroke.points]
        if stroke.ink == ERASER:
            pen.line(path, 0, 2 * radius)
            for centre in path:
                pen.circle(centre, radius, 0)
        else:
            pen.line([path[0], *path], 1)
    return board.getbbox() is None


def count_points(marks: Iterable[Mark]) -> int:
    return sum(len(stroke.points) for stroke in visible_strokes(marks))
