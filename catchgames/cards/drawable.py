"""Which words Blip can draw."""

from functools import cache
from importlib.resources import files

import rtoml

from catchgames.cards.card import Word
from catchgames.cards.word_props import word_prop


def drawable_prop(word: Word) -> str | None:
    """Return the prop that Blip draws for a word, or None if it has none that Blip draws well and fairly."""
    prop = word_prop(word)
    return prop if prop and _plain(prop) not in _listed("lettered", "unrecognised") else None


def may_mirror(prop: str) -> bool:
    return _plain(prop) not in _listed("one_way_round")


def _plain(prop: str) -> str:
    return prop.replace("\N{VARIATION SELECTOR-16}", "")


@cache
def _listed(*names: str) -> frozenset[str]:
    lists = rtoml.loads((files("catchgames.resources") / "blip-props.toml").read_text("utf-8"))
    return frozenset(_plain(prop) for name in names for prop in lists[name])
