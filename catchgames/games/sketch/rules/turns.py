"""A turn, from handing over the pen to the stars, and how turns follow one another."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from catchgames.games.sketch.rules import guesses, heats
from catchgames.games.sketch.rules.moves import Foul, ShowWord, StartHeat, StopDrawing, TakeSecond, ToDesktop
from catchgames.games.sketch.rules.race import Race, Run, earned_tokens
from catchgames.games.sketch.rules.settings import blip_plays, is_solo, sketch_settings
from catchgames.games.sketch.rules.state import (
    CountIn,
    Drawing,
    Guess,
    HandOver,
    RaceReplay,
    SketchTurn,
    TurnOver,
    turn_of,
)
from catchgames.rules.dealing import draw
from catchgames.rules.ledger import credit
from catchgames.rules.moves import CLOCK, DESK, Answer, Done, Join, Move, Next, Option, Skip, Verdict
from catchgames.rules.players import clockwise_from, count_turn, end_match, next_up, settle, too_few
from catchgames.rules.settings import Settings
from catchgames.rules.state import BLIP_AVATAR, Deck, Facts, Match, Win, enter

WINNING_STARS = 20
BLIP = Join("Blip", 2, BLIP_AVATAR, is_bot=True)
_TURNS_EACH, _SOLO_WORDS = (3, 1), (10, 5)
"""In a full match, and in a short one."""


def seat(settings: Settings, entries: Sequence[Join]) -> tuple[Settings, Sequence[Join]]:
    """Blip joins one or two people."""
    people = [entry for entry in entries if not entry.is_bot]
    if len(people) not in (1, 2):
        return replace(settings, people=0), people
    colour = next(colour for colour in (2, 1, 0) if all(entry.colour != colour for entry in people))
    return replace(settings, people=len(people)), [*people, replace(BLIP, colour=colour)]


def turns_left(match: Match) -> int:
    """Count the turns still to finish, if nobody reaches the winning total."""
    lengths = _SOLO_WORDS if is_solo(match.settings) else _TURNS_EACH
    each = lengths[match.settings.short] + match.encores * lengths[True]
    return sum(max(0, each - player.turns) for player in match.seated if not player.is_bot)


def has_winning_total(match: Match) -> bool:
    return not blip_plays(match.settings) and any(stars >= WINNING_STARS for stars in match.scores().values())


def deck_for(match: Match) -> Deck:
    settings, young = sketch_settings(match.settings), any(player.young for player in match.seated)
    if blip_plays(settings):
        return "easy-drawable" if young or settings.easy_words else "drawable"
    return "pictured" if young else "easy" if settings.easy_words else "words"


def begin(match: Match) -> Match:
    """Begin the next turn, or finish the match."""
    match = settle(match)
    if too_few(match) or not turns_left(match) or has_winning_total(match):
        return end_match(match)
    guesser = next_up(match, (player for player in match.seated if not player.is_bot)).id
    last_pen = (match.play.pen or match.play.last_pen) if isinstance(match.play, SketchTurn) else None
    match, card = draw(match, deck_for(match), [guesser])
    drawers = clockwise_from(match, guesser)[:-1]
    return replace(match, play=SketchTurn(guesser, drawers, card, HandOver(), last_pen=last_pen))


def regroup(match: Match, now: bool = False) -> Match:
    """Apply arrivals and departures if nobody has seen the word. `now` voids a turn that is under way."""
    turn = turn_of(match)
    is_void = now and not isinstance(turn.phase, TurnOver)
    return begin(match) if is_void or not heats.readers(turn) else match


def options(match: Match, turn: SketchTurn, at_ms: int) -> Iterator[Option]:
    with_blip = blip_plays(match.settings)
    match turn.phase:
        case HandOver():
            yield StartHeat(), ()
        case CountIn():
            yield Next(), (CLOCK,)
        case Drawing():
            yield from _drawing_options(match, turn, at_ms)
        case RaceReplay() | TurnOver():
            yield Next(), ()
        case Guess() if is_solo(match.settings):
            yield from ((Answer(turn.guesser), (turn.guesser,)), (Verdict(False), (turn.guesser,)))
        case Guess():
            judges = tuple(id for id in turn.drawers if not match.player(id).is_bot)
            yield from ((Verdict(True), judges), (Verdict(False), judges))
            if match.settings.typed:
                yield Answer(turn.guesser), ()
    if isinstance(turn.phase, RaceReplay) and not with_blip:
        first = next(iter(earned_tokens(heats.runs_so_far(turn)).items()), None)
        if first and first[0] in turn.paper and first[1] == 1:
            yield TakeSecond(first[0]), ()
    if isinstance(turn.phase, Guess) or (isinstance(turn.phase, TurnOver) and not with_blip):
        clean = (id for id in turn.drawers if id not in turn.fouls and not match.player(id).is_bot)
        yield from ((Foul(id, word_out), ()) for id in clean for word_out in (False, True))
    if not isinstance(turn.phase, CountIn | TurnOver):
        yield Skip(), tuple(id for id in heats.drawing_now(turn) if not match.player(id).is_bot)


def _drawing_options(match: Match, turn: SketchTurn, at_ms: int) -> Iterator[Option]:
    mediums = {id: heats.medium(match, turn, id) for id in heats.drawing_now(turn)}
    for id, medium in mediums.items():
        yield Done(id), (CLOCK if medium == "bot" else id,)
        if not blip_plays(match.settings):
            yield Done(id, second=True), (id,)
        yield StopDrawing(id), (id, CLOCK)
        if medium == "phone":
            yield ToDesktop(id), ()
    if "paper" in mediums.values() and at_ms >= heats.word_times(turn)[-1]:
        yield ShowWord(), ()


def play(match: Match, turn: SketchTurn, move: Move, facts: Facts) -> Match:
    """Apply a move that `options` allows."""
    match turn.phase, move.action:
        case _, Skip():
            asked_by = (move.actor == DESK and not turn.paper and heats.pen_holder(match, turn)) or move.actor
            match, card = draw(guesses.abandon(match, turn), deck_for(match), [turn.guesser])
            afresh = SketchTurn(turn.guesser, turn.drawers, card, HandOver(), asked_by=asked_by)
            return replace(match, play=replace(afresh, last_pen=turn.last_pen))
        case _, Done() as done if heats.is_late_finish(turn, move):
            return heats.replace_run(match, turn, heats.finish_run(match, turn, done, move.at_ms, facts))
        case HandOver(), StartHeat() as start:
            return heats.start_heat(match, turn, start)
        case CountIn(heat), Next() if is_solo(match.settings):
            return enter(match, replace(turn, runs=(Run(heat[0], None),)), Guess(Race(heat, None, None)))
        case CountIn(heat, phones), Next():
            return enter(match, turn, Drawing(heat, phones, live=heat == turn.drawers))
        case Drawing(), ShowWord():
            return replace(match, play=replace(turn, peek_at_ms=move.at_ms))
        case Drawing(heat), ToDesktop(player):
            drawing = Drawing(tuple(id for id in heat if id != player), phones=True, live=False)
            turn = replace(turn, phase=drawing, moved=(*turn.moved, (player, move.at_ms)))
            return heats.after_run(match, turn, move.at_ms, facts)
        case Drawing(), StopDrawing(player):
            run = Run(player, None)
            return heats.after_run(match, replace(turn, runs=(*turn.runs, run)), move.at_ms, facts)
        case Drawing(), Done() as done:
            run = heats.finish_run(match, turn, done, move.at_ms, facts)
            return heats.after_run(match, replace(turn, runs=(*turn.runs, run)), move.at_ms, facts)
        case RaceReplay(), TakeSecond(player):
            run = next(run for run in turn.runs if run.player == player)
            return heats.replace_run(match, turn, replace(run, second=True))
        case RaceReplay(race), Next():
            return guesses.show_first_board(match, turn, race)
        case Guess() | TurnOver() as phase, Foul() as foul:
            return guesses.foul(match, turn, phase, foul)
        case Guess() as guess, _:
            return guesses.guess(match, turn, guess, move, facts)
        case TurnOver(), Next():
            return begin(close_turn(match, turn))
    raise AssertionError(move)


def close_turn(match: Match, turn: SketchTurn) -> Match:
    """Count a turn that is over, keeping the times of the people who played fair."""
    fair = (run for run in turn.runs if run.player not in turn.fouls and not match.player(run.player).is_bot)
    times = (Win(run.player, 0, "pen", run.finished_ms) for run in fair if run.finished_ms is not None)
    return count_turn(credit(match, *times), turn.guesser)
