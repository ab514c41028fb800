"""Finding props by what they are called."""

from functools import cache
from typing import NamedTuple

import msgspec

from catchgames.cards.library import find_prop, own_art, package_folder

_FIRST_CATEGORIES = ("Animals & Nature", "Food & Drink", "Objects", "Travel & Places", "Activities")


class NamedProp(NamedTuple):
    prop: str
    name: str
    keywords: tuple[str, ...]


class _Emoji(msgspec.Struct):
    name: str
    unified: str
    short_name: str
    short_names: list[str]
    category: str
    sort_order: int


def search_props(query: str) -> list[NamedProp]:
    """Return the props whose names have every word of a query, closest first. An empty query gives all."""
    wanted = query.casefold().replace("-", " ").split()
    if not wanted:
        return list(_catalogue())
    ranked, stem = [], wanted[0].removesuffix("s").removesuffix("e")
    for entry in (entry for entry in _catalogue() if stem in " ".join((*entry.keywords, entry.prop))):
        ranks = [_rank(word, entry) for word in wanted]
        if min(ranks):
            ranked.append((-sum(ranks), len(entry.name), entry))
    return [entry for *_, entry in sorted(ranked)]


def _rank(word: str, entry: NamedProp) -> int:
    if {word, word.removesuffix("s"), word.removesuffix("es")}.intersection((*entry.keywords, entry.prop)):
        return 3
    if any(keyword.startswith(word) for keyword in entry.keywords):
        return 2
    return int(any(keyword.endswith(word) for keyword in entry.keywords))


@cache
def _catalogue() -> tuple[NamedProp, ...]:
    table = (package_folder("emoji_data_python") / "data" / "emoji.json").read_bytes()
    emoji_data = msgspec.json.decode(table, type=list[_Emoji])
    order = {category: rank for rank, category in enumerate(_FIRST_CATEGORIES)}
    entries = []
    for emoji in sorted(emoji_data, key=lambda each: (order.get(each.category, len(order)), each.sort_order)):
        char = "".join(chr(int(code, 16)) for code in emoji.unified.split("-"))
        if emoji.category != "Component" and emoji.short_name != "middle_finger" and find_prop(char):
            name = emoji.name if emoji.short_name.startswith("flag-") else emoji.short_name.rstrip("2")
            entries.append(_named(char, name, emoji.name, *emoji.short_names))
    ours = [_named(name, name) for name in sorted(own_art("props"))]
    return (*entries, *ours)


def _named(prop: str, *names: str) -> NamedProp:
    spaced = [name.lower().replace("_", " ").replace("-", " ") for name in names]
    return NamedProp(prop, spaced[0], tuple(" ".join(spaced).split()))
