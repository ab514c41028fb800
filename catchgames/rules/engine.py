"""The one way to change a match: `apply(rules, match, move)` gives the next state, or raises a Refusal."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from catchgames.rules import refusals
from catchgames.rules.game_rules import Rules
from catchgames.rules.ledger import credit
from catchgames.rules.moves import (
    DESK,
    Action,
    Actor,
    Correct,
    EndMatch,
    Join,
    Leave,
    ManageAction,
    Move,
    Option,
    PlayerId,
    PlayOn,
    Rename,
)
from catchgames.rules.players import change_player, check_name, end_match, seat_players, tidy
from catchgames.rules.settings import Settings
from catchgames.rules.state import CardRef, Facts, Finished, LastMove, Match, Player, Submission, Win


def new_match(
    rules: Rules, settings: Settings, entries: Sequence[Join], first: int = 0, seed: int = 0
) -> Match:
    """Seat players clockwise. `first` is the position of the one who goes first."""
    settings, entries = rules.seat(settings, entries)
    players = seat_players(settings, entries)
    order = tuple(player.id for player in players[first:] + players[:first])
    return rules.begin(Match(settings, seed, players, order, Finished()))


def rematch(rules: Rules, match: Match, seed: int) -> Match:
    """Begin again with whoever is still here, and the next seat going first."""
    present = [player for player in match.present if not player.is_bot]
    first = next((at + 1 for at, player in enumerate(present) if player.id == match.order[0]), 0)
    entries = [Join(p.name, p.colour, p.avatar, p.young) for p in present]
    return new_match(rules, match.settings, entries, first % max(1, len(present)), seed)


def legal_actions(rules: Rules, match: Match, actor: Actor = DESK, at_ms: int = 0) -> list[Action]:
    """Return the moves of play open to someone. The desk can also manage the match at any time."""
    return [action for action, actors in _options(rules, match, at_ms) if actor == DESK or actor in actors]


def apply(rules: Rules, match: Match, move: Move, facts: Facts) -> Match:
    action = move.action
    if move.step != match.step:
        raise refusals.StaleMove
    if isinstance(action, ManageAction):
        if move.actor != DESK:
            raise refusals.NotYourMove
        after = _manage(rules, match, action)
        after = after if after.play == match.play else replace(after, step=match.step + 1)
        return _note(after, action) if is_undo_step(match, action, after) else after
    if match.is_over or not rules.allows_late(match, move):
        _check(rules, match, move)
    if not match.is_over:
        after = rules.play(match, move, facts)
    else:
        after = _play_on(rules, match) if action == PlayOn() else rules.begin_extra(match, action)
    stays = type(after.phase) is type(match.phase) and rules.keeps_step(match, action)
    return _note(after if stays else replace(after, step=match.step + 1), action)


def submit(rules: Rules, match: Match, move: Move, text: str, facts: Facts) -> tuple[CardRef, Submission]:
    """Return the card that a Submit is for, and what to keep of it. The match itself doesn't change."""
    if move.step != match.step:
        raise refusals.StaleMove
    _check(rules, match, move)
    if move.actor == DESK:
        raise refusals.NotYourMove
    if (clock := rules.clock(match, facts)) and clock.end is not None and move.at_ms > clock.end:
        raise refusals.AfterTime
    if not (text := tidy(text)):
        raise refusals.BlankAnswer
    card = next(iter(rules.cards(match)))
    earlier = facts.submissions(card).get(move.actor)
    grade = facts.grade(card, text, match.player(move.actor).young)
    return card, Submission(text, grade, move.at_ms, earlier.first_ms if earlier else move.at_ms)


def is_undo_step(before: Match, action: Action, after: Match) -> bool:
    """Undo takes back moves of play. A change of seats is one only if someone's leaving ended something."""
    return after.play != before.play if isinstance(action, Leave) else not isinstance(action, Join | Rename)


def _note(match: Match, action: Action) -> Match:
    return replace(match, last=LastMove(type(action).__name__, getattr(action, "player", None)))


def _play_on(rules: Rules, match: Match) -> Match:
    """Add a round, unless the last was ended early and is still to be played."""
    resumed = rules.begin(match)
    return rules.begin(replace(match, encores=match.encores + 1)) if resumed.is_over else resumed


def _options(rules: Rules, match: Match, at_ms: int) -> Iterable[Option]:
    if not match.is_over:
        return rules.options(match, at_ms)
    more = [PlayOn()] if match.settings.short and not _play_on(rules, match).is_over else []
    return [(action, ()) for action in (*more, *rules.extras(match))]


def _check(rules: Rules, match: Match, move: Move) -> None:
    listed = move.action.as_listed()
    actors = next((actors for option, actors in _options(rules, match, move.at_ms) if option == listed), None)
    if actors is None:
        raise refusals.IllegalMove
    if move.actor != DESK and move.actor not in actors:
        raise refusals.NotYourMove


def _manage(rules: Rules, match: Match, action: ManageAction) -> Match:
    if isinstance(action, Correct | Leave | Rename) and all(p.id != action.player for p in match.players):
        raise refusals.IllegalMove
    match action:
        case Correct(id, change):
            if match.score(id) + change < 0:
                raise refusals.IllegalMove
            return credit(match, Win(id, change, "correction"))
        case Rename(id, name):
            others = (player.name for player in match.players if player.id != id)
            return change_player(match, id, name=check_name(name, others))
        case _ if match.is_over:
            raise refusals.IllegalMove
        case EndMatch() if not match.players:
            raise refusals.IllegalMove
        case EndMatch():
            return end_match(rules.cut_short(match))
        case Join():
            return rules.regroup(_admit(match, action, rules.leader(match)), now=False)
        case Leave(id) if match.player(id).presence == "left":
            raise refusals.IllegalMove
        case Leave(id, now):
            seated = match.player(id) in match.seated
            return rules.regroup(
                change_player(match, id, presence="leaving" if seated else "left"), now and seated
            )


def _admit(match: Match, entry: Join, leader: PlayerId | None) -> Match:
    """Add a player, who hosts or guesses last. Someone who left gets their score back."""
    present = match.present
    name = check_name(entry.name, (player.name for player in present))
    if len(present) >= match.settings.most_players:
        raise refusals.TooManyPlayers
    lap = match.player(leader).turns if leader else 0
    back = next((player for player in match.players if player.name.casefold() == name.casefold()), None)
    player = back or Player(len(match.players) + 1, name, entry.colour, entry.avatar, entry.young)
    free = set(range(1, match.settings.most_players + 1)) - {other.number for other in present}
    key = player.key if player.number in free else min(free)
    match = match if back else replace(match, players=(*match.players, player))
    match = change_player(match, player.id, presence="arriving", turns=max(lap, player.turns), key=key)
    return replace(match, order=(*(id for id in match.order if id != player.id), player.id))
