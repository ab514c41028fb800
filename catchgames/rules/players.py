"""Names, seats, and whose turn comes next."""

import unicodedata
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from catchgames.rules import refusals
from catchgames.rules.moves import Join, PlayerId
from catchgames.rules.settings import Settings
from catchgames.rules.state import Finished, Match, Player

LONGEST_NAME = 40


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).encode(errors="replace").decode().split())


def check_name(name: str, taken: Iterable[str]) -> str:
    """Return a name, tidied. Raise a Refusal if it can't be used."""
    name = tidy(name)
    if not name:
        raise refusals.EmptyName
    if len(name) > LONGEST_NAME:
        raise refusals.LongName(name)
    if name.casefold() in (tidy(other).casefold() for other in taken):
        raise refusals.RepeatedName(name)
    return name


def seat_players(settings: Settings, entries: Sequence[Join]) -> tuple[Player, ...]:
    players: list[Player] = []
    for id, entry in enumerate(entries, 1):
        name = check_name(entry.name, (player.name for player in players))
        players.append(Player(id, name, entry.colour, entry.avatar, entry.young, is_bot=entry.is_bot))
    if len(players) < settings.fewest_players and not settings.gathers:
        raise refusals.TooFewPlayers
    if len(players) > settings.most_players:
        raise refusals.TooManyPlayers
    return tuple(players)


def change_player(match: Match, id: PlayerId, **changes: object) -> Match:
    return replace(match, players=tuple(replace(p, **changes) if p.id == id else p for p in match.players))


def settle(match: Match) -> Match:
    """Let arrivals in and leavers out."""
    becomes = {"arriving": "playing", "leaving": "left"}
    players = tuple(replace(p, presence=becomes.get(p.presence, p.presence)) for p in match.players)
    return replace(match, players=players)


def end_match(match: Match) -> Match:
    return replace(settle(match), play=Finished())


def too_few(match: Match) -> bool:
    return len(match.seated) < match.settings.fewest_players


def clockwise_from(match: Match, id: PlayerId) -> tuple[PlayerId, ...]:
    """Return the seated players, starting left of one seat and ending with it."""
    after = [player.id for player in match.players].index(id) + 1
    return tuple(p.id for p in match.players[after:] + match.players[:after] if p in match.seated)


def next_up(match: Match, candidates: Iterable[Player]) -> Player:
    """Return whoever is next to host or guess."""
    return min(candidates, key=lambda player: (player.turns, match.order.index(player.id)))


def count_turn(match: Match, id: PlayerId | None) -> Match:
    """Record that a game or turn is over, and who hosted or guessed it."""
    if id is not None:
        match = change_player(match, id, turns=match.player(id).turns + 1)
    return replace(match, completed=match.completed + 1)
