"""Catch Sketch as the engine knows it."""

from collections.abc import Iterable

from catchgames.games.sketch.rules import heats, turns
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
from catchgames.rules.moves import Action, Actor, Move, Option, PlayerId
from catchgames.rules.state import CardRef, Facts, Match


class SketchRules(Rules):
    play_type = SketchTurn
    seat = staticmethod(turns.seat)
    begin = staticmethod(turns.begin)
    regroup = staticmethod(turns.regroup)

    def options(self, match: Match, at_ms: int) -> Iterable[Option]:
        return turns.options(match, turn_of(match), at_ms)

    def play(self, match: Match, move: Move, facts: Facts) -> Match:
        return turns.play(match, turn_of(match), move, facts)

    def cut_short(self, match: Match) -> Match:
        return turns.close_turn(match, turn_of(match)) if isinstance(match.phase, TurnOver) else match

    def clock(self, match: Match, facts: Facts) -> Clock | None:
        return heats.clock(match, turn_of(match), facts)

    def leader(self, match: Match) -> PlayerId | None:
        return turn_of(match).guesser

    def cards(self, match: Match) -> dict[CardRef, bool]:
        turn = turn_of(match)
        unseen = isinstance(turn.phase, HandOver | CountIn) and not turn.runs
        return {} if unseen else {turn.card: isinstance(turn.phase, TurnOver)}

    def readers(self, match: Match) -> dict[CardRef, tuple[Actor, ...]]:
        return heats.readers(turn_of(match))

    def keeps_step(self, match: Match, action: Action) -> bool:
        return action.keeps_step or isinstance(match.phase, Drawing)

    def allows_late(self, match: Match, move: Move) -> bool:
        return heats.is_late_finish(turn_of(match), move)

    def board_state(self, match: Match, card: CardRef, player: PlayerId, on_phone: bool) -> BoardState:
        turn = turn_of(match)
        if turn.card != card:  # Ink that crosses with a new word is no loss.
            return "done" if turn.asked_by is not None and isinstance(turn.phase, HandOver) else "closed"
        if player in turn.drawers and match.player(player).is_bot:
            return "stopped"
        if isinstance(turn.phase, Drawing) and player in heats.drawing_now(turn):
            return "running" if not on_phone or heats.medium(match, turn, player) == "phone" else "closed"
        if any(run.player == player and run.finished_ms is not None for run in turn.runs):
            return "done"
        if on_phone:
            return "stopped" if heats.takes_late_ink(turn, player) else "closed"
        return (
            "stopped" if player in turn.drawers and not isinstance(turn.phase, Guess | TurnOver) else "closed"
        )
