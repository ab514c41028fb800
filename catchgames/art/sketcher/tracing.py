"""From lines one pixel wide to the long paths that a pen would take."""

from itertools import combinations

from catchgames.art.sketcher.bitmap import SIDE, Bitmap, indices, place
from catchgames.art.sketcher.paths import Path, smooth
from catchgames.work.steps import Steps

STUB = 6  # pixels; a shorter branch is left over from thinning
REACH = 7  # the widest gap that the pen carries on over
HEADING = 10  # pixels over which the direction of an end is measured
SHARPEST_JOIN = -0.35  # the cosine of the turn


def trace_lines(lines: Bitmap) -> Steps[list[Path]]:
    branches = [branch for branch in _branches(lines) if len(branch) > STUB]
    yield None
    return [smooth(path, 4) for path in _joined(branches)]


def _branches(lines: Bitmap) -> list[Path]:
    """Return each run of pixels between ends and junctions, and each plain loop."""
    pixels = set(ordered := indices(lines))
    links = {}
    for at in ordered:
        links[at] = [at + step for step in (1, -1, SIDE, -SIDE) if at + step in pixels] + [
            at + across + down
            for across in (1, -1)
            for down in (SIDE, -SIDE)
            if at + across + down in pixels and at + across not in pixels and at + down not in pixels
        ]
    stops = {at for at in ordered if len(links[at]) != 2}
    branches = []
    for start in (*sorted(stops), *ordered):
        while links[start]:
            run = [start]
            while links[at := run[-1]] and (len(run) == 1 or at not in stops):
                run.append(ahead := links[at].pop())
                links[ahead].remove(at)
            branches.append([place(at) for at in run])
    return branches


def _joined(branches: list[Path]) -> list[Path]:
    """Carry on through each junction by the straightest way. Ends 2n and 2n + 1 are those of branch n."""
    inwards = [way for branch in branches for way in (branch, branch[::-1])]
    headings = [way[0] - way[min(HEADING, len(way) // 2)] for way in inwards]
    joins = []
    for one, other in combinations(range(len(inwards)), 2):
        if abs(inwards[one][0] - inwards[other][0]) <= REACH:
            turn = -headings[one] * headings[other].conjugate()
            if turn.real > SHARPEST_JOIN * abs(turn):
                joins.append((turn.real / abs(turn), one, other))
    partners: dict[int, int] = {}
    for _, one, other in sorted(joins, reverse=True):
        if one not in partners and other not in partners:
            partners |= {one: other, other: one}
    paths, used = [], set()
    for start in sorted(range(len(inwards)), key=partners.__contains__):
        path: Path = []
        end: int | None = start
        while end is not None and end // 2 not in used:
            used.add(end // 2)
            path += inwards[end]
            end = partners.get(end ^ 1)
        if path:
            paths.append(path if end is None else [*path, path[0]])
    return paths
