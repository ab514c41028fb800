"""The one way to change a match: `apply(match, move)` gives the next state, or raises a Refusal."""

from collections.abc import Sequence

from msgspec.structs import replace

from catchgames.rules import phrase, phrase_rounds, refusals, sketch, table
from catchgames.rules.moves import (
    DESK,
    Action,
    Actor,
    Answer,
    Buzz,
    Correct,
    Done,
    EndMatch,
    Hint,
    Join,
    Leave,
    Move,
    Option,
    PlayerId,
    PlayOn,
    Rename,
    Start,
    TableAction,
)
from catchgames.rules.settings import Settings
from catchgames.rules.state import (
    CardRef,
    Drawing,
    Facts,
    Finished,
    LastMove,
    Match,
    PhraseGame,
    Player,
    SketchTurn,
    Title,
    TurnOver,
    Win,
)


def new_match(settings: Settings, entries: Sequence[Join], first: int = 0, seed: int = 0) -> Match:
    """Seat players clockwise. `first` is the position of the one who hosts or guesses first.

    >>> match = new_match(Settings(), [Join("Ann"), Join("Bo"), Join("Cy")])
    >>> legal_actions(match)
    [Next()]
    """
    players = table.seat_players(settings, entries)
    order = tuple(player.id for player in players[first:] + players[:first])
    return _begin(Match(settings, seed, players, order, Finished()))


def rematch(match: Match, seed: int) -> Match:
    """Begin again with whoever is still here, and the next seat going first."""
    present = match.present
    first = next((at + 1 for at, player in enumerate(present) if player.id == match.order[0]), 0)
    entries = [Join(player.name, player.colour, player.avatar, player.young) for player in present]
    return new_match(match.settings, entries, first % max(1, len(present)), seed)


def legal_actions(match: Match, actor: Actor = DESK, at_ms: int = 0) -> list[Action]:
    """Return the moves of play open to someone. The desk can also manage the table at any time."""
    return [action for action, actors in _options(match, at_ms) if actor == DESK or actor in actors]


def apply(match: Match, move: Move, facts: Facts) -> Match:
    if move.step != match.step:
        raise refusals.StaleMove
    if isinstance(move.action, TableAction):
        if move.actor != DESK:
            raise refusals.NotYourMove
        after = _manage(match, move.action)
        after = after if after.play == match.play else replace(after, step=match.step + 1)
        return _note(after, move.action) if is_undo_step(match, move.action, after) else after
    if not (isinstance(match.play, SketchTurn) and sketch.is_late_finish(match.play, move)):
        _check(match, move)
    match match.play:
        case PhraseGame() as game:
            after = phrase.play(match, game, move, facts)
        case SketchTurn() as turn:
            after = sketch.play(match, turn, move, facts)
        case Finished():
            after = _play_on(match)
    # These leave the step open, so that a move which crosses with them still counts.
    shared = isinstance(move.action, Buzz | Hint | Done) or isinstance(match.phase, Drawing)
    stays = shared and type(after.phase) is type(match.phase)
    return _note(after if stays else replace(after, step=match.step + 1), move.action)


def is_undo_step(before: Match, action: Action, after: Match) -> bool:
    """Undo takes back moves of play. A change of seats is one only if someone's leaving ended something."""
    return after.play != before.play if isinstance(action, Leave) else not isinstance(action, Join | Rename)


def readers(match: Match) -> dict[CardRef, tuple[PlayerId, ...]]:
    """Return the cards in play that some players may have read in secret, and who."""
    match match.play:
        case PhraseGame() as game:
            return phrase.readers(game)
        case SketchTurn() as turn:
            return sketch.readers(turn)
    return {}


def _note(match: Match, action: Action) -> Match:
    return replace(match, last=LastMove(type(action).__name__, getattr(action, "player", None)))


def _begin(match: Match) -> Match:
    return phrase_rounds.begin(match) if match.settings.game == "phrase" else sketch.begin(match)


def _play_on(match: Match) -> Match:
    """Add a round, unless the last was ended early and is still to be played."""
    resumed = _begin(match)
    return _begin(replace(match, encores=match.encores + 1)) if resumed.play == Finished() else resumed


def _options(match: Match, at_ms: int) -> list[Option]:
    match match.play:
        case PhraseGame() as game:
            return list(phrase.options(match, game, at_ms))
        case SketchTurn() as turn:
            return list(sketch.options(match, turn))
    more = match.settings.short and not isinstance(_play_on(match).play, Finished)
    return [(PlayOn(), ())] if more else []


def _check(match: Match, move: Move) -> None:
    # Options list these two without their details.
    plain = Start() if isinstance(move.action, Start) else move.action
    if isinstance(plain, Answer):
        plain = Answer(plain.player)
    actors = next((actors for option, actors in _options(match, move.at_ms) if option == plain), None)
    if actors is None:
        raise refusals.IllegalMove
    if move.actor != DESK and move.actor not in actors:
        raise refusals.NotYourMove


def _manage(match: Match, action: TableAction) -> Match:
    if isinstance(action, Correct | Leave | Rename) and all(p.id != action.player for p in match.players):
        raise refusals.IllegalMove
    match action:
        case Correct(id, change):
            if match.score(id) + change < 0:
                raise refusals.IllegalMove
            return table.credit(match, Win(id, change, "correction"))
        case Rename(id, name):
            others = (player.name for player in match.players if player.id != id)
            return table.change_player(match, id, name=table.check_name(name, others))
        case _ if isinstance(match.play, Finished):
            raise refusals.IllegalMove
        case EndMatch():
            return replace(table.settle(_count_what_was_played(match)), play=Finished())
        case Join():
            return _regroup(_admit(match, action), now=False)
        case Leave(id) if match.player(id).presence == "left":
            raise refusals.IllegalMove
        case Leave(id, now):
            seated = match.player(id) in match.seated
            return _regroup(
                table.change_player(match, id, presence="leaving" if seated else "left"), now and seated
            )


def _count_what_was_played(match: Match) -> Match:
    """A game or turn that may have paid out must not come round again if the table plays on."""
    match match.play:
        case SketchTurn(phase=TurnOver()) as turn:
            return sketch.close_turn(match, turn)
        case PhraseGame(round=1, phase=Title()):
            return match
        case PhraseGame(host):
            return table.count_turn(match, host)
    return match


def _admit(match: Match, entry: Join) -> Match:
    """Add a player, who hosts or guesses last. Someone who left gets their score back."""
    present = match.present
    name = table.check_name(entry.name, (player.name for player in present))
    if len(present) >= match.settings.most_players:
        raise refusals.TooManyPlayers
    leader = match.play.guesser if isinstance(match.play, SketchTurn) else getattr(match.play, "host", None)
    lap = match.player(leader).turns if leader else 0
    back = next((player for player in match.players if player.name.casefold() == name.casefold()), None)
    player = back or Player(len(match.players) + 1, name, entry.colour, entry.avatar, entry.young)
    free = set(range(1, match.settings.most_players + 1)) - {other.number for other in present}
    key = player.key if player.number in free else min(free)
    match = match if back else replace(match, players=(*match.players, player))
    match = table.change_player(match, player.id, presence="arriving", turns=max(lap, player.turns), key=key)
    return replace(match, order=(*(id for id in match.order if id != player.id), player.id))


def _regroup(match: Match, now: bool) -> Match:
    return (phrase_rounds.regroup if isinstance(match.play, PhraseGame) else sketch.regroup)(match, now)
