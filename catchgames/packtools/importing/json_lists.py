"""JSON and JSON Lines as a table."""

import json
import re
from typing import Any

from catchgames.cards.limits import PackError
from catchgames.packtools.importing.cells import cell_text
from catchgames.packtools.importing.table import Table

_COMMENT = re.compile(r"^[ \t]*(//|```|#).*", re.MULTILINE)
_TRAILING_COMMA = re.compile(r'("(?:[^"\\]|\\.)*+"?)|,(?=\s*[\]}])')
_NOT_A_LIST = "its JSON isn't a list of words or of records"


def looks_like_json(text: str) -> bool:
    return bool(re.match(r'\s*(\[\s*["\[{]|\{\s*")', _COMMENT.sub("", text[:5000])))


def json_table(text: str) -> Table:
    text = _TRAILING_COMMA.sub(lambda found: found[1] or "", _COMMENT.sub("", text))
    table, values, rest, decoder = Table(), [], re.compile(r"\S|\Z"), json.JSONDecoder()
    try:
        position = 0
        while (start := rest.search(text, position)) and start[0]:  # JSON Lines is one value after another
            value, position = decoder.raw_decode(text, start.start())
            values.append(value)
    except (ValueError, RecursionError) as error:
        raise PackError(f"it isn't valid JSON: {error}") from error
    entries = _entries(values[0] if len(values) == 1 else values, table.notes)
    if any(isinstance(entry, dict) for entry in entries):
        records = [entry if isinstance(entry, dict) else {"word": entry} for entry in entries]
        keys = list(dict.fromkeys(key for record in records for key in record))
        if len(keys) > 200:
            raise PackError("its records have more than 200 different keys")
        table.header, entries = 1, [keys, *([record.get(key) for key in keys] for record in records)]
    rows = (entry if isinstance(entry, list) else [entry] for entry in entries)
    return table.fill(
        enumerate(([v if isinstance(v, str) else cell_text(v) for v in row] for row in rows), 1)
    )


def _entries(value: Any, notes: list[str]) -> list[Any]:
    """Find the list in some JSON: bare, wrapped in an object, in named groups, or as a mapping."""
    if isinstance(value, list):
        return value
    if not isinstance(value, dict):
        raise PackError(_NOT_A_LIST)
    lists = {key: inner for key, inner in value.items() if isinstance(inner, list)}
    if not lists:
        if any(isinstance(inner, dict) for inner in value.values()):
            raise PackError(_NOT_A_LIST)
        return [list(pair) for pair in value.items()]
    main = {key: lists[key] for key in lists if key.lower() in ("words", "puzzles", "cards", "data")}
    lists = main if any(main.values()) else lists
    if others := [key for key in value if key not in lists]:
        notes.append(f"These keys weren't taken as cards: {cell_text(others)[:200]}.")
    if lists is main or (len(lists) == 1 and not {"easy", "hard"} & set(map(str.lower, lists))):
        return [entry for inner in lists.values() for entry in inner]
    group = "level" if {"easy", "hard"} & set(map(str.lower, lists)) else "category"
    return [
        {**(entry if isinstance(entry, dict) else {"word": entry}), group: key}
        for key, inner in lists.items()
        for entry in inner
    ]
