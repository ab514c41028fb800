"""A turn, from handing over the pen to the stars."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from catchgames.games.sketch.rules.moves import Foul, StartHeat, StopDrawing, ToDesktop
from catchgames.games.sketch.rules.race import Race, Run, decide_race, own_ms, race_ms
from catchgames.games.sketch.rules.settings import sketch_settings
from catchgames.games.sketch.rules.state import (
    CountIn,
    Drawing,
    Guess,
    HandOver,
    RaceReplay,
    SketchPhase,
    SketchTurn,
    TurnOver,
    turn_of,
)
from catchgames.rules import refusals
from catchgames.rules.dealing import draw, judge
from catchgames.rules.ledger import credit, revoke
from catchgames.rules.marks import Mark, is_blank, marks_until
from catchgames.rules.moves import CLOCK, DESK, Answer, Done, Move, Next, Option, PlayerId, Skip, Verdict
from catchgames.rules.players import clockwise_from, count_turn, next_up, settle, too_few
from catchgames.rules.state import CardRef, Deck, Facts, Finished, Match, Try, Win

WINNING_STARS = 20
TURNS_EACH = 3
COUNT_IN_MS = 3000


def turns_left(match: Match) -> int:
    """Count the turns still to finish, if nobody reaches the winning total."""
    each = (1 if match.settings.short else TURNS_EACH) + match.encores
    return sum(max(0, each - player.turns) for player in match.seated)


def has_winning_total(match: Match) -> bool:
    return any(match.score(player.id) >= WINNING_STARS for player in match.players)


def deck_for(match: Match) -> Deck:
    if any(player.young for player in match.seated):
        return "pictured"
    return "easy" if sketch_settings(match.settings).easy_words else "words"


def begin(match: Match) -> Match:
    """Begin the next turn, or finish the match."""
    match = settle(match)
    if too_few(match) or not turns_left(match) or has_winning_total(match):
        return replace(match, play=Finished())
    guesser = next_up(match, match.seated).id
    match, card = draw(match, deck_for(match), [guesser])
    return replace(match, play=SketchTurn(guesser, clockwise_from(match, guesser)[:-1], card, HandOver()))


def regroup(match: Match, now: bool = False) -> Match:
    """Apply arrivals and departures if nobody has seen the word. `now` voids a turn that is under way."""
    turn = turn_of(match)
    return begin(match) if not readers(turn) or (now and not isinstance(turn.phase, TurnOver)) else match


def readers(turn: SketchTurn) -> dict[CardRef, tuple[PlayerId, ...]]:
    """Return the word's card and who may have read it, once anyone may have."""
    untouched = isinstance(turn.phase, HandOver) and not turn.runs and not turn.moved
    return {} if untouched else {turn.card: turn.drawers}


def yet_to_draw(turn: SketchTurn) -> tuple[PlayerId, ...]:
    return tuple(id for id in turn.drawers if all(run.player != id for run in turn.runs))


def drawing_now(turn: SketchTurn) -> tuple[PlayerId, ...]:
    heat = turn.phase.heat if isinstance(turn.phase, CountIn | Drawing) else ()
    return tuple(id for id in yet_to_draw(turn) if id in heat)


def takes_late_ink(turn: SketchTurn, player: PlayerId) -> bool:
    """Whether what a stopped drawer did on a phone that was out of reach can still count."""
    was_stopped = Run(player, None) in turn.runs and player not in dict(turn.moved)
    return was_stopped and not isinstance(turn.phase, Guess | TurnOver)


def is_late_finish(turn: SketchTurn, move: Move) -> bool:
    done = move.action
    return isinstance(done, Done) and done.player == move.actor and takes_late_ink(turn, done.player)


def runs_so_far(turn: SketchTurn) -> list[Run]:
    """Return a run for every drawer, in seat order, as if those still drawing never finish."""
    ended = {run.player: run for run in turn.runs}
    return [ended.get(id, Run(id, None)) for id in turn.drawers]


def limit_ms(match: Match) -> int | None:
    return sketch_settings(match.settings).draw_seconds * 1000 or None


def deadline(match: Match, turn: SketchTurn, player: PlayerId, facts: Facts) -> int | None:
    """Return when a drawer must stop, on their own clock: at the limit or, in a live race, at STOP."""
    live = isinstance(turn.phase, RaceReplay) or (isinstance(turn.phase, Drawing) and turn.phase.live)
    stop = _race(match, turn).cut_off_ms if live else limit_ms(match)
    return own_ms(stop, facts.marks(turn.card, player), match.player(player).young)


def board_at_stop(
    match: Match, turn: SketchTurn, race: Race, player: PlayerId, facts: Facts
) -> Sequence[Mark]:
    marks = facts.marks(turn.card, player)
    stop = own_ms(race.cut_off_ms, marks, match.player(player).young)
    return marks if stop is None else marks_until(marks, stop)


def stars_for(turn: SketchTurn, board: int) -> int:
    return 3 if board == 0 else 2 if board == 1 and len(turn.drawers) > 2 else 1


def guesses_per_board(turn: SketchTurn) -> int:
    return 2 if len(turn.drawers) == 2 else 1


def options(match: Match, turn: SketchTurn) -> Iterator[Option]:
    match turn.phase:
        case HandOver():
            yield StartHeat(), ()
        case CountIn():
            yield Next(), (CLOCK,)
        case Drawing(phones=phones):
            for id in drawing_now(turn):
                yield from ((Done(id), (id,)), (Done(id, second=True), (id,)), (StopDrawing(id), (id, CLOCK)))
                if phones:
                    yield ToDesktop(id), ()
        case RaceReplay() | TurnOver():
            yield Next(), ()
        case Guess():
            yield from ((Verdict(True), turn.drawers), (Verdict(False), turn.drawers))
            if match.settings.typed:
                yield Answer(turn.guesser), ()
    if isinstance(turn.phase, Guess | TurnOver):
        clean = (id for id in turn.drawers if id not in turn.fouls)
        yield from ((Foul(id, word_out), ()) for id in clean for word_out in (False, True))
    if not isinstance(turn.phase, CountIn | TurnOver):
        yield Skip(), drawing_now(turn)


def play(match: Match, turn: SketchTurn, move: Move, facts: Facts) -> Match:
    """Apply a move that `options` allows."""
    match turn.phase, move.action:
        case phase, Skip():
            has_pen = move.actor == DESK and isinstance(phase, Drawing) and not phase.phones
            asked_by = drawing_now(turn)[0] if has_pen else move.actor
            match, card = draw(match, deck_for(match), [turn.guesser])
            return replace(
                match, play=SketchTurn(turn.guesser, turn.drawers, card, HandOver(), asked_by=asked_by)
            )
        case phase, Done() as done if is_late_finish(turn, move):
            run = _finish(match, turn, done, move.at_ms, facts)
            turn = replace(turn, runs=tuple(run if old.player == run.player else old for old in turn.runs))
            return _enter(
                match, turn, RaceReplay(_race(match, turn)) if isinstance(phase, RaceReplay) else phase
            )
        case HandOver(), StartHeat(heat, phones):
            heat = heat or yet_to_draw(turn)[:1]
            able = set(yet_to_draw(turn)) - (dict(turn.moved).keys() if phones else set())
            if not set(heat) <= able or (len(heat) > 1 and not phones):
                raise refusals.IllegalMove
            return _enter(match, turn, CountIn(tuple(id for id in turn.drawers if id in heat), phones))
        case CountIn(heat, phones), Next():
            return _enter(match, turn, Drawing(heat, phones, live=heat == turn.drawers))
        case Drawing(heat), ToDesktop(player):
            drawing = Drawing(tuple(id for id in heat if id != player), phones=True, live=False)
            turn = replace(turn, phase=drawing, moved=(*turn.moved, (player, move.at_ms)))
            return _after_run(match, turn, move.at_ms, facts)
        case Drawing(), StopDrawing(player):
            return _after_run(match, replace(turn, runs=(*turn.runs, Run(player, None))), move.at_ms, facts)
        case Drawing(), Done() as done:
            run = _finish(match, turn, done, move.at_ms, facts)
            return _after_run(match, replace(turn, runs=(*turn.runs, run)), move.at_ms, facts)
        case RaceReplay(race), Next():
            return _enter(match, turn, Guess(race))
        case Guess() | TurnOver() as phase, Foul() as foul:
            return _foul(match, replace(turn, fouls=(*turn.fouls, foul.player)), phase, foul)
        case Guess() as guess, _:
            return _guess(match, turn, guess, move, facts)
        case TurnOver(), Next():
            return begin(close_turn(match, turn))
    raise AssertionError(move)


def close_turn(match: Match, turn: SketchTurn) -> Match:
    """Count a turn that is over, keeping the times of those who played fair."""
    fair = (run for run in turn.runs if run.player not in turn.fouls)
    times = (Win(run.player, 0, "pen", run.finished_ms) for run in fair if run.finished_ms is not None)
    return count_turn(credit(match, *times), turn.guesser)


def _enter(match: Match, turn: SketchTurn, phase: SketchPhase) -> Match:
    return replace(match, play=replace(turn, phase=phase))


def _race(match: Match, turn: SketchTurn) -> Race:
    # Seeded by the turn, so that no undo can re-roll a token.
    return decide_race(runs_so_far(turn), limit_ms(match), f"{match.seed}:{match.completed}")


def _finish(match: Match, turn: SketchTurn, done: Done, at_ms: int, facts: Facts) -> Run:
    stop = deadline(match, turn, done.player, facts)
    if stop is not None and at_ms > stop:
        raise refusals.AfterStop
    marks = facts.marks(turn.card, done.player)
    if is_blank(marks_until(marks, at_ms)):
        raise refusals.BlankBoard
    return Run(done.player, race_ms(at_ms, marks, match.player(done.player).young), done.second)


def _after_run(match: Match, turn: SketchTurn, at_ms: int, facts: Facts) -> Match:
    # STOP is instant, but a Done at the very limit still counts.
    until = at_ms if _race(match, turn).stopper else at_ms - 1
    for id in drawing_now(turn):
        if (stop := deadline(match, turn, id, facts)) is not None and stop <= until:
            turn = replace(turn, runs=(*turn.runs, Run(id, None)))
    if drawing_now(turn):
        return replace(match, play=turn)
    if yet_to_draw(turn):
        return _enter(match, turn, HandOver())
    return _enter(match, turn, RaceReplay(_race(match, turn)))


def _guess(match: Match, turn: SketchTurn, guess: Guess, move: Move, facts: Facts) -> Match:
    grade, text = judge(match, move, facts, turn.card)
    turn = replace(turn, marked_by=None if text else move.actor)
    if grade == "right":
        stars, artist = stars_for(turn, guess.board), guess.race.order[guess.board]
        match = credit(match, Win(turn.guesser, stars, "guess"), Win(artist, stars, "drawing"))
        return _enter(match, turn, TurnOver(guess.race, guess.board, stars))
    turn = replace(turn, tries=(*turn.tries, Try(turn.guesser, text)))
    if guess.misses + 1 < guesses_per_board(turn):
        return _enter(match, turn, replace(guess, misses=guess.misses + 1))
    return _next_board(match, turn, guess)


def _next_board(match: Match, turn: SketchTurn, guess: Guess) -> Match:
    for board in range(guess.board + 1, len(turn.drawers)):
        if guess.race.order[board] not in turn.fouls:
            return _enter(match, turn, Guess(guess.race, board))
    return _enter(match, turn, TurnOver(guess.race, guess.board, 0))


def _foul(match: Match, turn: SketchTurn, phase: Guess | TurnOver, foul: Foul) -> Match:
    on_show = phase.race.order[phase.board] == foul.player
    if not on_show and not foul.word_out:
        return replace(match, play=turn)
    if isinstance(phase, Guess) and not foul.word_out:
        return _next_board(match, turn, phase)
    if isinstance(phase, TurnOver) and phase.stars:
        match = revoke(match, "guess", "drawing")
    return _enter(match, turn, TurnOver(phase.race, phase.board, 0))
