"""Catch Sketch as the engine knows it."""

from collections.abc import Iterable

from catchgames.games.sketch.rules import turns
from catchgames.games.sketch.rules.moves import StopDrawing
from catchgames.games.sketch.rules.state import (
    CountIn,
    Drawing,
    Guess,
    HandOver,
    SketchTurn,
    TurnOver,
    turn_of,
)
from catchgames.rules.game_rules import BoardState, Clock, Rules
from catchgames.rules.marks import end_ms
from catchgames.rules.moves import Action, Actor, Move, Next, Option, PlayerId
from catchgames.rules.state import CardRef, Facts, Match


class SketchRules(Rules):
    play_type = SketchTurn
    begin = staticmethod(turns.begin)
    regroup = staticmethod(turns.regroup)

    def options(self, match: Match, at_ms: int) -> Iterable[Option]:
        return turns.options(match, turn_of(match))

    def play(self, match: Match, move: Move, facts: Facts) -> Match:
        return turns.play(match, turn_of(match), move, facts)

    def cut_short(self, match: Match) -> Match:
        return turns.close_turn(match, turn_of(match)) if isinstance(match.phase, TurnOver) else match

    def clock(self, match: Match, facts: Facts) -> Clock | None:
        turn, count_in = turn_of(match), turns.COUNT_IN_MS
        if isinstance(turn.phase, CountIn):
            return Clock(
                CountIn, count_in, count_in, rings=False, moves=((count_in, Next()),), is_count_in=True
            )
        if not isinstance(turn.phase, Drawing):
            return None
        drawers = turns.drawing_now(turn)
        ends = {id: ms for id in drawers if (ms := turns.deadline(match, turn, id, facts)) is not None}
        reached = [ms for id, ms in turn.moved if id in drawers]
        reached += (end_ms(marks[-1]) for id in drawers if (marks := facts.marks(turn.card, id)))
        stops = tuple((ms + 1, StopDrawing(id)) for id, ms in ends.items())
        return Clock(
            Drawing, end=min(ends.values(), default=None), start=max(reached, default=0), moves=stops
        )

    def leader(self, match: Match) -> PlayerId | None:
        return turn_of(match).guesser

    def cards(self, match: Match) -> dict[CardRef, bool]:
        turn = turn_of(match)
        unseen = isinstance(turn.phase, HandOver | CountIn) and not turn.runs
        return {} if unseen else {turn.card: isinstance(turn.phase, TurnOver)}

    def readers(self, match: Match) -> dict[CardRef, tuple[Actor, ...]]:
        return turns.readers(turn_of(match))

    def keeps_step(self, match: Match, action: Action) -> bool:
        return action.keeps_step or isinstance(match.phase, Drawing)

    def allows_late(self, match: Match, move: Move) -> bool:
        return turns.is_late_finish(turn_of(match), move)

    def board_state(self, match: Match, card: CardRef, player: PlayerId, on_phone: bool) -> BoardState:
        turn = turn_of(match)
        if turn.card != card:  # Ink that crosses with a new word is no loss.
            return "done" if turn.asked_by is not None and isinstance(turn.phase, HandOver) else "closed"
        if isinstance(turn.phase, Drawing) and player in turns.drawing_now(turn):
            return "running" if turn.phase.phones or not on_phone else "closed"
        if any(run.player == player and run.finished_ms is not None for run in turn.runs):
            return "done"
        if on_phone:
            return "stopped" if turns.takes_late_ink(turn, player) else "closed"
        return (
            "stopped" if player in turn.drawers and not isinstance(turn.phase, Guess | TurnOver) else "closed"
        )
