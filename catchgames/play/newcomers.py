"""Dressing a new player."""

from collections.abc import Iterable

from catchgames.art.theme import AVATARS, PLAYER_COLOURS
from catchgames.rules.moves import Join
from catchgames.rules.state import Player


def newcomer(name: str, others: Iterable[Join | Player]) -> Join:
    """Give someone a colour and an avatar that nobody else has."""
    others = list(others)
    colours, avatars = [other.colour for other in others], [other.avatar for other in others]
    return Join(name, min(range(len(PLAYER_COLOURS)), key=colours.count), min(AVATARS, key=avatars.count))
