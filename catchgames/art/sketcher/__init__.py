"""Blip's drawings: a prop turned into pen strokes.

`regions` flattens the prop, `lines` chooses what to draw and `tracing` follows it. `colouring` adds zigzags,
`hand` orders, places and shakes it all, and `timing` puts it on the clock.
"""

from random import Random

from catchgames.art.sketcher.colouring import colour_in
from catchgames.art.sketcher.hand import in_order, on_board, unsteady
from catchgames.art.sketcher.lines import choose_lines
from catchgames.art.sketcher.regions import find_regions
from catchgames.art.sketcher.timing import Pace, time_strokes
from catchgames.cards.drawable import may_mirror
from catchgames.rules.marks import Stroke
from catchgames.work.steps import Steps

__all__ = ["Pace", "draw_prop_in_steps"]


def draw_prop_in_steps(prop: str, seed: int, pace: Pace) -> Steps[tuple[Stroke, ...]]:
    """Return Blip's strokes, timed from when it sees the word. The pace changes only their times."""
    dice = Random(f"{prop} {seed}")
    regions = yield from find_regions(prop)
    chosen = yield from choose_lines(regions)
    zigzags = yield from colour_in(chosen.outlined, chosen.inked, dice)
    lines = in_order(chosen.paths + chosen.dots, dice)
    placed = on_board(lines + [path for _, path in zigzags], may_mirror(prop), dice)
    yield None
    paths = [unsteady(path, at >= len(lines), dice) for at, path in enumerate(placed)]
    colours = [(ink, path) for (ink, _), path in zip(zigzags, paths[len(lines) :], strict=True)]
    return time_strokes(paths[: len(lines)], colours, pace, dice)
