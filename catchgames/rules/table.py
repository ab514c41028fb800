"""What both games share: seats, names, the ledger and drawing cards."""

import unicodedata
from collections.abc import Collection, Iterable, Sequence

from msgspec.structs import replace

from catchgames.rules import refusals
from catchgames.rules.moves import Answer, Join, Move, PlayerId, Verdict
from catchgames.rules.settings import Settings
from catchgames.rules.state import CardRef, Deck, Facts, Match, Player, Win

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
        players.append(Player(id, name, entry.colour, entry.avatar, entry.young))
    if len(players) < settings.fewest_players:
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


def upcoming(match: Match, deck: Deck) -> CardRef:
    return CardRef(deck, next((card.number + 1 for card in match.drawn if card.deck == deck), 0))


def draw(match: Match, deck: Deck, guessers: Collection[PlayerId]) -> tuple[Match, CardRef]:
    """Take the next card that none of those who must guess it has read."""
    read = {card for card, readers in match.known if set(readers) & set(guessers)}
    card = upcoming(match, deck)
    while card in read:
        card = CardRef(deck, card.number + 1)
    return replace(match, drawn=(*(last for last in match.drawn if last.deck != deck), card)), card


def credit(match: Match, *wins: Win) -> Match:
    return replace(match, ledger=match.ledger + wins)


def revoke(match: Match, *kinds: str) -> Match:
    """Strike the latest win of each kind from the ledger."""
    for kind in kinds:
        at = max(index for index, win in enumerate(match.ledger) if win.kind == kind)
        player = match.ledger[at].player
        match = replace(match, ledger=match.ledger[:at] + match.ledger[at + 1 :])
        if (score := match.score(player)) < 0:  # a correction had taken it away already
            match = credit(match, Win(player, -score, "correction"))
    return match


def judge(match: Match, move: Move, facts: Facts, card: CardRef) -> tuple[str, str]:
    """Return "right", "close" or "wrong" for a verdict or a typed answer, and what was typed."""
    if not isinstance(move.action, Answer):
        return "right" if move.action == Verdict(True) else "wrong", ""
    if not (text := tidy(move.action.text)):
        raise refusals.BlankAnswer
    return facts.grade(card, text, match.player(move.action.player).young), text
