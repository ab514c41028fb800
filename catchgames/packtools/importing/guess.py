"""Settling how to read each table: as chosen, and otherwise as guessed."""

import re

from catchgames.cards.limits import PackError
from catchgames.packtools.importing.cells import is_number
from catchgames.packtools.importing.files import PictureFinder
from catchgames.packtools.importing.guess_columns import guess_columns
from catchgames.packtools.importing.guess_rows import guess_header, guess_titles
from catchgames.packtools.importing.headings import kind_of, level_of
from catchgames.packtools.importing.reading import WORD_ROLES, Choices, Reading, Role
from catchgames.packtools.importing.table import Row, Table, filled_columns, letter, most

_OTHER_SHEETS = re.compile(
    r"\b(marks?|scores?|results|register|pupils|students|teams|instructions|read ?me)\b", re.I
)


def guess_reading(table: Table, choices: Choices, finder: PictureFinder | None) -> Reading:
    """Doubts are added to the table's notes."""
    remarks = table.remarks | {row.number for row in table.rows if re.match(r"(#|//) ", row.filled[0])}
    rows = [row for row in table.rows if choices.rows.get(row.number, row.number not in remarks)]
    number = choices.header if choices.header is not None else table.header
    if number is None:
        number = guess_header([row for row in rows if row.number not in choices.rows], table.notes)
    header = next((row for row in table.rows if row.number == number), None)
    if number and not header:
        raise PackError(f"row {number} is empty, so it can't be the header")
    is_open = choices.header is None and not (rows and rows[0].number in choices.rows)
    titles = remarks | guess_titles(rows, header, is_open, table.notes) | choices.rows.keys()
    titles -= {number, *(row for row, holds_cards in choices.rows.items() if holds_cards)}
    body = [row for row in table.rows if row.number not in titles and row is not header]
    doubts: list[str] = []
    columns = guess_columns(table, body, header, finder, doubts)
    if "" in choices.columns:
        columns |= {index: choices.columns[""] for index, role in columns.items() if role in WORD_ROLES}
    chosen: dict[int, Role] = {
        _column(name, table, header): role for name, role in choices.columns.items() if name
    }
    if not chosen:
        table.notes += doubts
    columns = dict(sorted((columns | chosen).items()))
    if body and set(WORD_ROLES).isdisjoint(columns.values()):
        table.notes.append("No column seems to hold words or answers. Choose the one that does.")
    return Reading(table.encoding, table.separator, True, number, frozenset(titles), columns)


def _column(name: str, table: Table, header: Row | None) -> int:
    indexes = range(max((len(row.cells) for row in table.rows), default=1))
    names = {header.cell(index).casefold(): index for index in reversed(indexes)} if header else {}
    names |= {key: index for index in indexes for key in (letter(index).casefold(), str(index + 1))}
    if name.casefold() not in names:
        raise PackError(
            f"there is no column {name}; give a heading, or a letter from A to {letter(indexes[-1])}"
        )
    return names[name.casefold()]


def why_not_cards(table: Table, reading: Reading) -> str:
    """Say why a sheet seems to be there for something else, if it does."""
    kinds = {kind_of(cell) for row in table.rows[:20] if row.number == reading.header for cell in row.filled}
    columns = filled_columns(filter(reading.holds_cards, table.rows[:200]))
    words = [cell for index in reading.holding("word") for cell in columns.get(index, [])]
    if table.is_hidden:
        return "it is hidden"
    if reading.makes_puzzles or kinds & {"word", "answer", "easy", "language"}:
        return ""
    figures = [cells for index, cells in columns.items() if index and all(map(is_number, cells))]
    has_marks = any(not all(map(level_of, cells)) for cells in figures) and most(
        w[0].isupper() for w in words
    )
    has_names = bool(words) and words[0] in ("Name", "Names")
    if "marks" in kinds or has_marks or has_names or _OTHER_SHEETS.search(table.sheet):
        return "it looks like names, marks or notes"
    return "it looks like notes" if most(word.count(" ") > 4 for word in words) else ""
