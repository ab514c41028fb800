"""Which words Blip can draw."""

from functools import cache
from importlib.resources import files

import rtoml

from catchgames.cards.card import Word
from catchgames.cards.word_props import word_prop


def drawable_prop(word: Word) -> str | None:
    """Return the prop that Blip draws for a word, or None if it has none that Blip draws well and fairly."""
    prop = word_prop(word)
    return prop if prop and not (_is_listed(prop, "lettered") or _is_listed(prop, "unrecognised")) else None


def may_mirror(prop: str) -> bool:
    return not _is_listed(prop, "one_way_round")


def _is_listed(prop: str, name: str) -> bool:
    return _plain(prop) in _lists()[name]


def _plain(prop: str) -> str:
    return prop.replace("\N{VARIATION SELECTOR-16}", "")


@cache
def _lists() -> dict[str, frozenset[str]]:
    lists = rtoml.loads((files("catchgames.resources") / "blip-props.toml").read_text("utf-8"))
    return {name: frozenset(map(_plain, props)) for name, props in lists.items()}
