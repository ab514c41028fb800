"""What undo and redo leave alone: who is playing, and what they have read."""

from msgspec.structs import replace

from catchgames.rules.dealing import upcoming
from catchgames.rules.game_rules import Rules
from catchgames.rules.moves import Leave
from catchgames.rules.players import settle
from catchgames.rules.state import LastMove, Match, Player


def carry_over(rules: Rules, current: Match, target: Match, crossed: LastMove | None) -> Match:
    """Return the state that undo or redo leads to. `crossed` is the move that is taken back or made again."""
    earlier = {player.id: player for player in target.players}
    players = tuple(
        earlier[now.id] if _is_own_departure(current, now, crossed) else _seat(now, earlier.get(now.id))
        for now in current.players
    )
    read = {*target.known, *current.known, *({} if current.is_over else rules.readers(current)).items()}
    to_come = (entry for entry in read if entry[0].number + 1 >= upcoming(target, entry[0].deck).number)
    known = tuple(sorted(to_come, key=repr))
    match = replace(target, settings=current.settings, players=players, order=current.order, known=known)
    return settle(match) if match.is_over else match


def _is_own_departure(match: Match, player: Player, crossed: LastMove | None) -> bool:
    """A departure that ended something is itself taken back, unless a newcomer has the seat by now."""
    others = [other for other in match.present if other.id != player.id]
    has_room = len(others) < match.settings.most_players and all(o.number != player.number for o in others)
    return crossed == LastMove(Leave.__name__, player.id) and has_room


def _seat(now: Player, then: Player | None) -> Player:
    stays = now.presence in ("playing", "arriving")
    if then and then.presence in ("playing", "leaving"):
        return replace(then, name=now.name, presence="playing" if stays else "leaving")
    return replace(then or now, name=now.name, key=now.key, presence="arriving" if stays else "left")
