"""A new player's colour, avatar and stand-in name."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import count

from catchgames.art.theme import AVATARS, PLAYER_COLOURS
from catchgames.rules.moves import Join
from catchgames.rules.state import Player

_KINDER_NAMES = {"🐷": "Piglet", "🐳": "Splash"}


def animal_name(others: Sequence[Join | Player]) -> str:
    """Name the next newcomer after the avatar that they will get: Fox, and later Fox 2."""
    names = {other.name.casefold() for other in others}
    avatar = newcomer("", others).avatar
    animal = _KINDER_NAMES.get(avatar) or unicodedata.name(avatar).title().removesuffix(" Face")
    numbered = (f"{animal} {number}" if number > 1 else animal for number in count(1))
    return next(name for name in numbered if name.casefold() not in names)


def newcomer(name: str, others: Iterable[Join | Player]) -> Join:
    """Give someone a colour and an avatar that nobody else has."""
    others = list(others)
    colours, avatars = [other.colour for other in others], [other.avatar for other in others]
    return Join(name, min(range(len(PLAYER_COLOURS)), key=colours.count), min(AVATARS, key=avatars.count))
