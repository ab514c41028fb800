"""Finding props by what they are called."""

import unicodedata
from functools import cache
from typing import NamedTuple

from catchgames.cards.library import find_prop, own_art

# For browsing, things come before faces and symbols. Unicode keeps each kind together, by first and last.
_FIRST_KINDS = (
    "🐀🐿",
    "🦀🦮",
    "🌰🍄",
    "🍅🍻",
    "🥐🥯",
    "🎀🏓",
    "🚀🚲",
    "🧰🧿",
    "🩰🪿",
    "💡💿",
    "📷🔮",
    "🌀🗿",
    "😀🫿",
)
_OTHER_NAMES = {
    "man": "male person", "woman": "female person", "health worker": "doctor nurse",
    "lady beetle": "ladybird ladybug", "e mail": "email", "sun behind": "sunny", "england": "english flag",
    "scotland": "scottish flag", "wales": "welsh flag",
}  # fmt: skip
_PLAIN = str.maketrans("_-", "  ", ":'’")
_SKIN_TONES = frozenset(map(chr, range(0x1F3FB, 0x1F400)))
_UNWANTED = ("🖕", "🦰", "🦱", "🦲", "🦳")  # The last four are parts of other emoji.


class NamedProp(NamedTuple):
    prop: str
    name: str
    keywords: str
    """Each has a space before and after it, and each whole name is between bars."""


def search_props(query: str) -> list[NamedProp]:
    """Return the props whose names have every word of a query, closest first. An empty query gives all."""
    wanted = query.casefold().translate(_PLAIN).split()
    if not wanted:
        return list(_catalogue())
    scores = dict.fromkeys(_catalogue(), 0)
    for word in wanted:
        ranks: dict[NamedProp, int] = {}
        wholes = dict.fromkeys((word, word.removesuffix("s"), word.removesuffix("es")))
        for rank, text in (
            (1, f"{word} "),
            (2, f" {word}"),
            *((3, f" {whole} ") for whole in wholes if whole),
        ):
            ranks |= {entry: rank for entry in scores if text in entry.keywords}
        scores = {entry: scores[entry] + rank for entry, rank in ranks.items()}
    whole_name = f"| {' '.join(wanted)} |"
    return sorted(
        scores,
        key=lambda entry: (
            whole_name not in entry.keywords,
            -scores[entry],
            wanted[0] not in entry.name,
            len(entry.name),
            entry,
        ),
    )


@cache
def _catalogue() -> tuple[NamedProp, ...]:
    import emoji  # Imported here to keep it off the launch path.

    entries = []
    for prop in sorted(emoji.EMOJI_DATA, key=_browsing_order):
        facts = emoji.EMOJI_DATA[prop]
        is_usual = facts["status"] == emoji.STATUS["fully_qualified"] and _SKIN_TONES.isdisjoint(prop)
        if is_usual and prop not in _UNWANTED and find_prop(prop):
            formal_name = unicodedata.name(prop[0], "") if len(prop.rstrip("\ufe0f")) == 1 else ""
            entries.append(_named(prop, facts["en"], *facts.get("alias", ()), formal_name))
    ours = [_named(name, name) for name in sorted(own_art("props"))]
    return (*entries, *ours)


def _browsing_order(prop: str) -> tuple[list[bool], str]:
    return [not first <= prop[0] <= last for first, last in map(tuple, _FIRST_KINDS)], prop


def _named(prop: str, *names: str) -> NamedProp:
    spaced = [name.lower().translate(_PLAIN) for name in names]
    others = [other for name, other in _OTHER_NAMES.items() if f" {name} " in f" {spaced[0]} "]
    return NamedProp(prop, spaced[0], f"| {' | '.join((*spaced, *others, prop))} |")
