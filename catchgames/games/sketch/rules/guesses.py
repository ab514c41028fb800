"""Guessing board by board, fouls, and the stars."""

from msgspec.structs import replace

from catchgames.games.sketch.rules.moves import Foul
from catchgames.games.sketch.rules.race import Race
from catchgames.games.sketch.rules.settings import is_solo, is_team, sketch_settings
from catchgames.games.sketch.rules.state import Guess, SketchTurn, TurnOver
from catchgames.rules.dealing import judge
from catchgames.rules.ledger import credit, revoke
from catchgames.rules.moves import Move
from catchgames.rules.state import Facts, Match, Try, Win, enter

SOLO_GUESSES = 3


def stars_for(match: Match, turn: SketchTurn, guess: Guess) -> int:
    if is_solo(match.settings):
        return SOLO_GUESSES - guess.misses
    return 3 if guess.board == 0 else 2 if guess.board == 1 and len(turn.drawers) > 2 else 1


def guesses_per_board(turn: SketchTurn) -> int:
    return {1: SOLO_GUESSES, 2: 2}.get(len(turn.drawers), 1)


def blips_stars(phase: TurnOver) -> int:
    """Return what Blip gets against two people, who have whatever is left of 3."""
    return 3 - phase.stars


def show_first_board(match: Match, turn: SketchTurn, race: Race) -> Match:
    return enter(credit(match, *_stop_stars(match, race)), turn, Guess(race))


def abandon(match: Match, turn: SketchTurn) -> Match:
    """Take back what a turn has paid so far, since it is to be played again."""
    paid = _stop_stars(match, turn.phase.race) if isinstance(turn.phase, Guess) else ()
    return revoke(match, *(win.kind for win in paid))


def _stop_stars(match: Match, race: Race) -> list[Win]:
    """Against Blip, calling STOP earns a star for one's side."""
    if not (is_team(match.settings) and race.stopper):
        return []
    is_blips = match.player(race.stopper).is_bot
    return [Win(player.id, 1, "stop") for player in match.seated if player.is_bot == is_blips]


def guess(match: Match, turn: SketchTurn, phase: Guess, move: Move, facts: Facts) -> Match:
    grade, text = judge(match, move, facts, turn.card)
    turn = replace(turn, marked_by=None if text or is_solo(match.settings) else move.actor)
    if grade == "right":
        return _pay(match, turn, TurnOver(phase.race, phase.board, stars_for(match, turn, phase)))
    turn = replace(turn, tries=(*turn.tries, Try(turn.guesser, text)))
    if phase.misses + 1 < guesses_per_board(turn):
        return enter(match, turn, replace(phase, misses=phase.misses + 1))
    return _next_board(match, turn, phase)


def foul(match: Match, turn: SketchTurn, phase: Guess | TurnOver, called: Foul) -> Match:
    turn = replace(turn, fouls=(*turn.fouls, called.player))
    if phase.race.order[phase.board] != called.player and not called.word_out:
        return replace(match, play=turn)
    if isinstance(phase, Guess) and not called.word_out:
        return _next_board(match, turn, phase)
    if isinstance(phase, TurnOver) and phase.stars:
        match = revoke(match, "guess", "drawing")
    return enter(match, turn, TurnOver(phase.race, phase.board, 0, called.word_out))


def _next_board(match: Match, turn: SketchTurn, phase: Guess) -> Match:
    for board in range(phase.board + 1, len(turn.drawers)):
        if phase.race.order[board] not in turn.fouls:
            return enter(match, turn, Guess(phase.race, board))
    return _pay(match, turn, TurnOver(phase.race, phase.board, 0))


def _pay(match: Match, turn: SketchTurn, over: TurnOver) -> Match:
    wins = [Win(turn.guesser, over.stars, "guess")]
    match sketch_settings(match.settings).people:
        case 0:
            wins.append(Win(over.race.order[over.board], over.stars, "drawing"))
        case 2:
            partner, blip = over.race.order
            wins += (
                Win(partner, over.stars, "team" if over.board else "drawing"),
                Win(blip, blips_stars(over), "blip"),
            )
    return enter(credit(match, *(win for win in wins if win.amount)), turn, over)
