"""What happens as a phase's clock runs."""

from catchgames.rules.game_rules import Clock
from catchgames.rules.moves import Action

LAST_SECONDS = 5
DRUM_ROLL_MS = 2400
"""The wait for the winner, once only two are left."""


def build_up_ms(players: int) -> int:
    """Return how long the end of a match takes to go from last place to first."""
    return DRUM_ROLL_MS + min(4500, 1100 * max(0, players - 2))


def reading(clock: Clock | None, ms: int) -> int:
    return max(0, ms if not clock or clock.limit is None else min(ms, clock.limit))


def runs(clock: Clock | None, ms: int) -> bool:
    return bool(clock and not clock.held and (clock.limit is None or ms < clock.limit or clock.moves))


def due(clock: Clock, ms: int) -> Action | None:
    """Return the move that the clock itself makes now."""
    return next((action for at, action in clock.moves if ms >= at), None)


def cue(clock: Clock, before: int, now: int) -> str | None:
    end = clock.end
    if end is None or (end - before - 1) // 1000 == (end - now - 1) // 1000 or before >= end:
        return None
    if now >= end:
        return "time-up" if clock.rings else None
    return "tick" if end - now <= LAST_SECONDS * 1000 else None


def until_next_event(clock: Clock, handled: int, now: int) -> int:
    """Return the wait for whatever comes after the reading last handled: a whole second, or a deadline."""
    if due(clock, now):
        return 0
    second = handled + ((clock.end or 0) - handled - 1) % 1000 + 1
    events = (second, *clock.changes, *(at for at, _ in clock.moves))
    return max(0, min(ms for ms in events if ms > handled) - now)
