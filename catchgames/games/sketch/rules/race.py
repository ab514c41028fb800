"""The drawing race. One function decides it, whether people drew together or one after another."""

import random
from collections.abc import Sequence

from msgspec import Struct

from catchgames.rules.marks import Mark
from catchgames.rules.moves import PlayerId

YOUNG_SLOWDOWN = 2


class Run(Struct, frozen=True, array_like=True):
    """How one drawer's go ended."""

    player: PlayerId
    finished_ms: int | None
    """Their time on the race clock, or None if they never finished."""
    second: bool = False


class Race(Struct, frozen=True):
    order: tuple[PlayerId, ...]
    """Who holds token No. 1, No. 2 and so on."""
    cut_off_ms: int | None
    """Boards count as they stood at this time. None if nothing stopped the race."""
    stopper: PlayerId | None


def earned_tokens(runs: Sequence[Run]) -> dict[PlayerId, int]:
    """Return the tokens won by finishing, in finishing order. `runs` go clockwise from the guesser."""
    finishers = sorted(
        (run for run in runs if run.finished_ms is not None), key=lambda run: run.finished_ms or 0
    )
    numbers = (2, 1) if finishers and finishers[0].second else (1, 2)
    return {
        run.player: number for run, number in zip(finishers[: _finishers_needed(runs)], numbers, strict=False)
    }


def decide_race(runs: Sequence[Run], limit_ms: int | None, seed: str) -> Race:
    """Rank the finishers, find the cut-off and shuffle the tokens that are left.

    >>> decide_race([Run(2, 14_000), Run(3, 9_000), Run(4, 6_000)], 45_000, "any")
    Race(order=(4, 3, 2), cut_off_ms=9000, stopper=3)
    """
    tokens = earned_tokens(runs)
    stopper = list(tokens)[-1] if len(tokens) == _finishers_needed(runs) else None
    cut_off = next((run.finished_ms for run in runs if run.player == stopper), limit_ms)
    left = [number for number in range(1, len(runs) + 1) if number not in tokens.values()]
    random.Random(seed).shuffle(left)
    tokens |= zip([run.player for run in runs if run.player not in tokens], left, strict=True)
    return Race(tuple(sorted(tokens, key=tokens.__getitem__)), cut_off, stopper)


def _finishers_needed(runs: Sequence[Run]) -> int:
    return 1 if len(runs) == 2 else 2


def race_ms(own_ms: int, marks: Sequence[Mark], young: bool) -> int:
    """Return the race clock's reading. A young player's starts at their first mark and runs slowly."""
    if not young:
        return own_ms
    return max(0, -(-(own_ms - marks[0].ms) // YOUNG_SLOWDOWN)) if marks else 0


def own_ms(race_ms: int | None, marks: Sequence[Mark], young: bool) -> int | None:
    """Return when a drawer's race clock reaches a reading, or None if it isn't going to."""
    if race_ms is None or not young:
        return race_ms
    return marks[0].ms + race_ms * YOUNG_SLOWDOWN if marks else None
