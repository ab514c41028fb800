"""Blip's drawings: a prop turned into pen strokes.

`regions` flattens the prop, `lines` chooses what to draw and `tracing` follows it. `colouring` adds zigzags,
`hand` orders, places and shakes it all, and `timing` puts it on the clock.
"""

from random import Random

from catchgames.art.sketcher.colouring import colouring
from catchgames.art.sketcher.hand import in_order, on_board, unsteady
from catchgames.art.sketcher.lines import choosing_lines
from catchgames.art.sketcher.regions import finding_regions
from catchgames.art.sketcher.timing import Pace, timing
from catchgames.cards.drawable import may_mirror
from catchgames.rules.marks import Stroke
from catchgames.work.steps import Steps, finish

__all__ = ["Pace", "draw_prop", "drawing_prop"]


def drawing_prop(prop: str, seed: int, pace: Pace) -> Steps[tuple[Stroke, ...]]:
    """Return Blip's strokes, timed from when it sees the word. The pace changes only their times."""
    dice = Random(f"{prop} {seed}")
    regions = yield from finding_regions(prop)
    chosen = yield from choosing_lines(regions)
    zigzags = yield from colouring(chosen.outlined, chosen.inked, dice)
    lines = in_order(chosen.paths + chosen.dots, dice)
    yield None
    paths = []
    for at, path in enumerate(on_board(lines + [path for _, path in zigzags], may_mirror(prop), dice)):
        yield None
        paths.append(unsteady(path, at >= len(lines), dice))
    colours = [(ink, path) for (ink, _), path in zip(zigzags, paths[len(lines) :], strict=True)]
    return (yield from timing(paths[: len(lines)], colours, pace, dice))


def draw_prop(prop: str, seed: int, pace: Pace) -> tuple[Stroke, ...]:
    """Run `drawing_prop` through, which takes too long for the UI thread."""
    return finish(drawing_prop(prop, seed, pace))
