"""The Star Final: one player climbs a pyramid of cards against the clock. It changes no standings."""

from collections.abc import Iterator

from msgspec.structs import replace

from catchgames.games.phrase.rules.moves import Pass
from catchgames.games.phrase.rules.settings import CLIMB_MS, CLIMB_ROWS
from catchgames.games.phrase.rules.state import Cleared, Climbing, ClimbOver, ClimbReady, StarFinal
from catchgames.rules.dealing import draw, judge
from catchgames.rules.game_rules import Clock
from catchgames.rules.ledger import credit
from catchgames.rules.moves import (
    CLOCK,
    QUIZMASTER,
    Actor,
    Answer,
    Buzz,
    Move,
    Next,
    Option,
    PlayerId,
    Skip,
    Verdict,
)
from catchgames.rules.players import end_match
from catchgames.rules.state import CardRef, Deck, Facts, Feat, Match, Win, enter

CLIMB, CLIMB_TIME = "climb", "climb time"
"""The ledger's two lines for a climb: its rows, and when the last of them was cleared."""
_DECKS: tuple[Deck, ...] = ("opening", "regular", "closing", "closing", "super")
_YOUNG_DECKS: tuple[Deck, ...] = ("kids", "kids", "kids", "kids", "kids-super")


def judges(final: StarFinal) -> tuple[Actor, ...]:
    return () if final.judge is None else (final.judge,)


def options(final: StarFinal, at_ms: int) -> Iterator[Option]:
    phase, climber, judged_by = final.phase, (final.player,), judges(final)
    if not isinstance(phase, Climbing):
        yield Next(), judged_by or climber
    elif phase.typing:
        yield from ((Answer(final.player), climber), (Verdict(False), (*climber, CLOCK)))
    else:
        if judged_by:  # A shout made just in time still counts.
            yield Verdict(True), judged_by
        if at_ms >= CLIMB_MS:
            yield Next(), judged_by or climber
            return
        if not judged_by:
            yield Buzz(final.player), climber
        yield from ((Pass(), judged_by + climber), (Skip(), judged_by))


def play(match: Match, final: StarFinal, move: Move, facts: Facts) -> Match:
    match final.phase, move.action:
        case ClimbReady(), _:
            return _show(match, final, (), 0)
        case Climbing() as climbing, Next():
            return _end_climb(match, final, climbing.card)
        case Climbing(row, place), Pass() if (size := CLIMB_ROWS[len(final.cleared)]) > 1:
            return _show(match, final, row, (place + 1) % size)
        case Climbing(row, place), Pass() | Skip():
            match, card = _draw(match, final)
            return enter(match, final, Climbing((*row[:place], card, *row[place + 1 :]), place))
        case Climbing() as climbing, Buzz():
            return enter(match, final, replace(climbing, typing=True))
        case Climbing() as climbing, _:
            return _judge(match, final, climbing, move, facts)
    return end_match(match)


def clock(final: StarFinal) -> Clock | None:
    if not isinstance(phase := final.phase, Climbing):
        return None
    gives_up = Verdict(False) if phase.typing else None
    return Clock(CLIMB, CLIMB_MS, CLIMB_MS, changes=(CLIMB_MS,), held=phase.typing, if_typing_stops=gives_up)


def cards(final: StarFinal) -> dict[CardRef, bool]:
    match final.phase:
        case Climbing() as climbing:
            latest = {climbing.card: False}
        case ClimbOver(CardRef() as missed):
            latest = {missed: True}
        case _:
            latest = {}
    return latest | {cleared.card: True for cleared in final.cleared}


def regroup(match: Match, final: StarFinal, now: bool) -> Match:
    """It ends if the climber or the judge leaves, though a climb that is under way is waited for."""
    needed = (match.player(id) for id in (final.player, *judges(final)) if id != QUIZMASTER)
    all_stay = all(player.presence == "playing" for player in needed)
    return match if all_stay or (isinstance(final.phase, Climbing) and not now) else end_match(match)


def climbs(match: Match) -> list[tuple[PlayerId, Feat]]:
    """Return each climb that has ended, and whose it was."""
    rows, times = ([win for win in match.ledger if win.kind == kind] for kind in (CLIMB, CLIMB_TIME))
    return [
        (win.player, Feat(match.player(win.player).name, win.measure, time.measure))
        for win, time in zip(rows, times, strict=True)
    ]


def best_climb(match: Match) -> tuple[PlayerId, Feat] | None:
    return max((climb for climb in climbs(match) if climb[1].level), key=lambda c: c[1].merit, default=None)


def _draw(match: Match, final: StarFinal) -> tuple[Match, CardRef]:
    decks = _YOUNG_DECKS if match.player(final.player).young else _DECKS
    return draw(match, decks[len(final.cleared)], (final.player,))


def _show(match: Match, final: StarFinal, row: tuple[CardRef, ...], place: int) -> Match:
    """Turn to a place in the row. Its card is dealt the first time round."""
    if place == len(row):
        match, card = _draw(match, final)
        row = (*row, card)
    return enter(match, final, Climbing(row, place))


def _judge(match: Match, final: StarFinal, climbing: Climbing, move: Move, facts: Facts) -> Match:
    grade, text = judge(match, move, facts, climbing.card)
    if grade == "close" and not climbing.was_close:
        return enter(match, final, replace(climbing, retrying=True, was_close=True))
    if grade != "right":
        return enter(match, final, replace(climbing, typing=False, retrying=False, wrong=text))
    final = replace(final, cleared=(*final.cleared, Cleared(climbing.card, climbing.place, move.at_ms)))
    if len(final.cleared) == len(CLIMB_ROWS) or move.at_ms >= CLIMB_MS:
        return _end_climb(match, final, None)
    return _show(match, final, (), 0)


def _end_climb(match: Match, final: StarFinal, missed: CardRef | None) -> Match:
    at_ms = final.cleared[-1].at_ms if final.cleared else 0
    wins = Win(final.player, 0, CLIMB, len(final.cleared)), Win(final.player, 0, CLIMB_TIME, at_ms)
    return enter(credit(match, *wins), final, ClimbOver(missed))
