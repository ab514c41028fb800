"""The picture that goes with a word, for players who can't read it yet."""

import re
import unicodedata
from contextlib import suppress
from functools import cache
from importlib.resources import files

import rtoml

from catchgames.cards.card import Word, word_key
from catchgames.cards.library import find_prop, own_art
from catchgames.cards.pack import builtin_folder, load_pack

_ARTICLE = re.compile("^(a|an|the) ")
_FIRST_PICTOGRAPH = "\U0001f300"  # earlier emoji are mostly signs, such as the zodiac's Cancer


def word_prop(word: Word) -> str | None:
    """Return the prop that a word states or, if it states nothing, one suggested by name."""
    if word.prop is not None:
        return word.prop if find_prop(word.prop) else None
    # The meaning goes first, since a foreign word may look like an unrelated English one.
    return _suggest(word.meaning) or _suggest(word.word)


def _suggest(text: str) -> str | None:
    name = _ARTICLE.sub("", word_key(text))
    singulars = [name.removesuffix("s"), re.sub("(?<=[sxho])es$", "", name), re.sub("ies$", "y", name)]
    return next(filter(None, map(_prop_named, dict.fromkeys((name, *singulars)))), None) if name else None


def _prop_named(name: str) -> str | None:
    if prop := _props_by_word().get(name):
        return prop
    with suppress(KeyError):
        if (emoji := unicodedata.lookup(name)) >= _FIRST_PICTOGRAPH and find_prop(emoji):
            return emoji
    return None


@cache
def _props_by_word() -> dict[str, str]:
    everyday = rtoml.loads((files("catchgames.resources") / "word-props.toml").read_text("utf-8"))
    deck = load_pack(builtin_folder() / "words.toml").every_word
    return {
        **{name: name for name in own_art("props")},
        **{word_key(word): prop for prop, words in everyday.items() for word in words},
        **{word_key(word.word): word.prop for word in deck if word.prop},
    }
