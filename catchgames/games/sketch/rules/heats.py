"""Who draws together and on what, and when each of them must stop."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from catchgames.games.sketch.rules.moves import StartHeat, StopDrawing
from catchgames.games.sketch.rules.race import Race, Run, decide_race, own_ms, race_ms
from catchgames.games.sketch.rules.settings import blip_plays, sketch_settings
from catchgames.games.sketch.rules.state import (
    CountIn,
    Drawing,
    Guess,
    HandOver,
    RaceReplay,
    SketchTurn,
    TurnOver,
)
from catchgames.rules import refusals
from catchgames.rules.game_rules import Clock
from catchgames.rules.marks import Mark, Wipe, end_ms, is_blank, marks_until
from catchgames.rules.moves import Action, Done, Move, Next, PlayerId
from catchgames.rules.state import CardRef, Facts, Match, enter

COUNT_IN_MS = 3000
WORD_MS = 3000
"""How long the word stays on the stage for those on paper."""
WARNING_MS = 2000
Medium = Literal["pen", "phone", "paper", "bot"]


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
    was_stopped = Run(player, None) in turn.runs and player not in (*dict(turn.moved), *turn.paper, turn.pen)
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
    stop = race_so_far(match, turn).cut_off_ms if live else limit_ms(match)
    return own_ms(stop, _clock_marks(turn, player, facts), match.player(player).young)


def board_at_stop(
    match: Match, turn: SketchTurn, race: Race, player: PlayerId, facts: Facts
) -> Sequence[Mark]:
    marks = facts.marks(turn.card, player)
    stop = own_ms(race.cut_off_ms, marks, match.player(player).young)
    return marks if stop is None else marks_until(marks, stop)


def medium(match: Match, turn: SketchTurn, player: PlayerId) -> Medium:
    """Return what a drawer in the present heat draws on."""
    if match.player(player).is_bot:
        return "bot"
    if player in turn.paper:
        return "paper"
    together = isinstance(turn.phase, CountIn | Drawing) and turn.phase.phones
    return "phone" if together and player != turn.pen else "pen"


def pen_holder(match: Match, turn: SketchTurn) -> PlayerId | None:
    return next((id for id in drawing_now(turn) if medium(match, turn, id) == "pen"), None)


def word_times(turn: SketchTurn) -> tuple[int, int, int]:
    """Return when the guesser is told to look away, when the word goes up, and when it goes."""
    if turn.peek_at_ms is None:
        return 0, 0, WORD_MS
    return turn.peek_at_ms, turn.peek_at_ms + WARNING_MS, turn.peek_at_ms + WARNING_MS + WORD_MS


def race_so_far(match: Match, turn: SketchTurn) -> Race:
    # Seeded by the turn, so that no undo can re-roll a token.
    race = decide_race(runs_so_far(turn), limit_ms(match), f"{match.seed}:{match.completed}")
    if blip_plays(match.settings):  # The partner's board is always shown first.
        return replace(race, order=tuple(sorted(race.order, key=lambda id: match.player(id).is_bot)))
    return race


def start_heat(match: Match, turn: SketchTurn, start: StartHeat) -> Match:
    waiting = yet_to_draw(turn)
    heat, together, pen = start.heat or waiting[:1], start.phones, start.pen
    if any(match.player(id).is_bot for id in waiting):  # Blip races whoever draws, wherever they do it.
        partner = next((id for id in waiting if not match.player(id).is_bot), None)
        heat, together, pen = waiting, True, pen if together else partner
    able = set(waiting) - (dict(turn.moved).keys() if together else set())
    is_placed = {*start.paper, pen} <= {*heat, None} and pen not in start.paper
    if not (set(heat) <= able and is_placed) or (not together and (len(heat) > 1 or start.paper or pen)):
        raise refusals.IllegalMove
    turn = replace(turn, paper=turn.paper + start.paper, pen=pen or turn.pen)
    return enter(match, turn, CountIn(tuple(id for id in turn.drawers if id in heat), together))


def finish_run(match: Match, turn: SketchTurn, done: Done, at_ms: int, facts: Facts) -> Run:
    player, marks = match.player(done.player), facts.marks(turn.card, done.player)
    if player.is_bot and marks:
        at_ms = min(at_ms, end_ms(marks[-1]))  # however late the clock's alarm went off
    stop = deadline(match, turn, player.id, facts)
    if stop is not None and at_ms > stop:
        raise refusals.AfterStop
    if player.id not in turn.paper and is_blank(marks_until(marks, at_ms)):
        raise refusals.BlankBoard
    return Run(player.id, race_ms(at_ms, _clock_marks(turn, player.id, facts), player.young), done.second)


def after_run(match: Match, turn: SketchTurn, at_ms: int, facts: Facts) -> Match:
    # STOP is instant, but a Done at the very limit still counts.
    until = at_ms if race_so_far(match, turn).stopper else at_ms - 1
    for id in drawing_now(turn):
        if (stop := deadline(match, turn, id, facts)) is not None and stop <= until:
            turn = replace(turn, runs=(*turn.runs, Run(id, None)))
    if drawing_now(turn):
        return replace(match, play=turn)
    return enter(match, turn, HandOver() if yet_to_draw(turn) else RaceReplay(race_so_far(match, turn)))


def replace_run(match: Match, turn: SketchTurn, run: Run) -> Match:
    turn = replace(turn, runs=tuple(run if old.player == run.player else old for old in turn.runs))
    phase = RaceReplay(race_so_far(match, turn)) if isinstance(turn.phase, RaceReplay) else turn.phase
    return enter(match, turn, phase)


def clock(match: Match, turn: SketchTurn, facts: Facts) -> Clock | None:
    if isinstance(turn.phase, CountIn):
        return Clock(
            CountIn, COUNT_IN_MS, COUNT_IN_MS, False, moves=((COUNT_IN_MS, Next()),), is_count_in=True
        )
    if not isinstance(turn.phase, Drawing):
        return None
    drawers = drawing_now(turn)
    ends = {id: ms for id in drawers if (ms := deadline(match, turn, id, facts)) is not None}
    drawn = {id: end_ms(marks[-1]) for id in drawers if (marks := facts.marks(turn.card, id))}
    # Blip's whole drawing is on its board from the start, each stroke with its time.
    bots = {id: ms for id, ms in drawn.items() if match.player(id).is_bot}
    moves: list[tuple[int, Action]] = [(ms, Done(id)) for id, ms in bots.items() if ms <= ends.get(id, ms)]
    moves += ((ms + 1, StopDrawing(id)) for id, ms in ends.items())
    reached = (ms for id, ms in (*turn.moved, *drawn.items()) if id in drawers and id not in bots)
    end, changes = min(ends.values(), default=None), word_times(turn) if turn.paper else ()
    return Clock(Drawing, end=end, start=max(reached, default=0), moves=tuple(moves), changes=changes)


def _clock_marks(turn: SketchTurn, player: PlayerId, facts: Facts) -> Sequence[Mark]:
    """A young player's clock starts at their first mark. On paper, the word's going stands for that."""
    return [Wipe(WORD_MS)] if player in turn.paper else facts.marks(turn.card, player)
