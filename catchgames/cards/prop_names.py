"""Finding props by what they are called."""

from functools import cache
from typing import NamedTuple

import msgspec

from catchgames.cards.library import find_prop, own_art, package_folder

_FIRST_CATEGORIES = ("Animals & Nature", "Food & Drink", "Objects", "Travel & Places", "Activities")


class NamedProp(NamedTuple):
    prop: str
    name: str
    keywords: str
    """Each has a space before and after it."""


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
    return sorted(
        scores, key=lambda entry: (-scores[entry], wanted[0] not in entry.name, len(entry.name), entry)
    )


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
    return NamedProp(prop, spaced[0], f" {' '.join((*spaced, prop))} ")
