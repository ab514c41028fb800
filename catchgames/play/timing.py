"""Which clock each phase uses, and what happens as it runs."""

from collections.abc import Hashable

from catchgames.play.cues import Cue
from catchgames.play.record import Record
from catchgames.rules import phrase, sketch
from catchgames.rules.marks import end_ms
from catchgames.rules.moves import Action, Next, PenDown, PlayerId
from catchgames.rules.state import CountIn, Drawing, Guessing, Match, SketchTurn

LAST_SECONDS = 5


def clock_key(match: Match) -> Hashable:
    """Name the clock in use, or return None. A move that keeps the key keeps the clock going."""
    match match.phase:
        case Guessing(card, passed):
            return card, passed
        case CountIn() | Drawing() as phase:
            return type(phase)
    return None


def limit_ms(match: Match) -> int | None:
    """Return where the clock stops of itself. Each drawer has a deadline instead."""
    if isinstance(match.phase, Guessing):
        return match.settings.seconds * 1000
    return sketch.COUNT_IN_MS if isinstance(match.phase, CountIn) else None


def reading(match: Match, ms: int) -> int:
    return max(0, min(ms, limit_ms(match) or ms))


def clock_runs(match: Match, ms: int) -> bool:
    if isinstance(match.phase, Guessing):
        return match.phase.buzzed is None and ms < match.settings.seconds * 1000
    return clock_key(match) is not None


def awaits_typing(match: Match) -> bool:
    return (
        isinstance(match.phase, Guessing)
        and match.phase.buzzed is not None
        and match.settings.hosting == "robot"
        and match.settings.typed
    )


def earliest_ms(record: Record) -> int:
    """Return how far the boards in use have got, so that a clock never restarts behind its own marks."""
    turn = record.match.play
    if not isinstance(turn, SketchTurn) or not isinstance(turn.phase, Drawing):
        return 0
    boards = (record.marks(turn.card, id) for id in sketch.drawing_now(turn))
    moved_at = (ms for id, ms in turn.moved if id in sketch.drawing_now(turn))
    return max((*moved_at, *(end_ms(board[-1]) for board in boards if board)), default=0)


def _deadlines(record: Record) -> dict[PlayerId, int]:
    turn = record.match.play
    if not isinstance(turn, SketchTurn) or not isinstance(turn.phase, Drawing):
        return {}
    deadlines = {id: sketch.deadline(record.match, turn, id, record) for id in sketch.drawing_now(turn)}
    return {id: ms for id, ms in deadlines.items() if ms is not None}


def due(record: Record, ms: int) -> Action | None:
    """Return the move that the clock itself makes now."""
    if isinstance(record.match.phase, CountIn):
        return Next() if ms >= sketch.COUNT_IN_MS else None
    return next((PenDown(id) for id, deadline in _deadlines(record).items() if ms > deadline), None)


def _offer_changes(match: Match) -> list[int]:
    if not isinstance(match.phase, Guessing):
        return []
    return [match.settings.seconds * 1000, *(wrong.at_ms + phrase.LOCKOUT_MS for wrong in match.phase.tries)]


def changes_offers(match: Match, before: int, now: int) -> bool:
    return any(before < ms <= now for ms in _offer_changes(match))


def _end_ms(record: Record) -> int | None:
    return limit_ms(record.match) or min(_deadlines(record).values(), default=None)


def clock_cue(record: Record, before: int, now: int) -> Cue | None:
    end = _end_ms(record)
    if end is None or (end - before - 1) // 1000 == (end - now - 1) // 1000 or before >= end:
        return None
    if now >= end:
        return None if isinstance(record.match.phase, CountIn) else "time-up"
    return "tick" if end - now <= LAST_SECONDS * 1000 else None


def until_next_event(record: Record, handled: int, now: int) -> int:
    """Return the wait for whatever comes after the reading last handled: a whole second, or a deadline."""
    if due(record, now):
        return 0
    second = handled + ((_end_ms(record) or 0) - handled - 1) % 1000 + 1
    events = (second, *_offer_changes(record.match), *(ms + 1 for ms in _deadlines(record).values()))
    return max(0, min(ms for ms in events if ms > handled) - now)
