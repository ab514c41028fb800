"""Guessing which row is the header, and which are titles."""

import re
from itertools import pairwise

from catchgames.packtools.importing.cells import MARKER, is_number
from catchgames.packtools.importing.files import is_picture
from catchgames.packtools.importing.headings import is_label, kind_of, level_of
from catchgames.packtools.importing.table import Row, filled_columns, most

_HEADER_WITHIN, _SAMPLE_ROWS = 12, 200
_TITLE_WORDS = re.compile(
    r"\b(spellings?|words|word ?(list|bank)|vocab\w*|homework|quiz|answers|picture round"
    r"|(week|year|term|unit) \d+|w/[bc] \d+\w*|(mon|tues|wednes|thurs|fri)day \d+\w*"
    r"|mots|dictée|wörter|lernwörter|vokabeln|palabras|parole|woorden|słówka|слова)\b",
    re.IGNORECASE,
)


def guess_header(rows: list[Row], notes: list[str]) -> int:
    """Return the header's number, or 0."""
    # A row of nothing but headings is the header, even under one that groups them.
    for upper, row in pairwise(rows[:4]):
        if (
            len(upper.filled) < len(row.filled) > 2
            and all(map(kind_of, row.filled))
            and row.filled[-1].istitle()
        ):
            return row.number
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        above, below = rows[:index], rows[index + 1 : index + _SAMPLE_ROWS]
        if not all(_may_be_title(title, row) for title in above):
            break
        if _is_header(row, below, notes):
            if all(map(str.islower, row.filled)) and below and all(map(str.isalpha, below[0].filled)):
                notes.append(f"Row {row.number} was taken as a header, though it could be part of the list.")
            return row.number
    if (
        len(rows) > 1
        and " " not in rows[0].filled[0]
        and len(rows[0].filled) >= len(rows[1].filled)
        and any(kind_of(cell) in ("word", "answer") for cell in rows[0].filled)
    ):
        notes.append(f"Row {rows[0].number} could be a header, but was taken as words like the rest.")
    return 0


def _texts(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell and not MARKER.fullmatch(cell)]


def _may_be_title(row: Row, header: Row) -> bool:
    first = row.filled[0]
    if len(row.filled) == 1:
        return len(header.filled) > 1 or " " in first or first[0].isupper()
    return is_label(first) or bool(_TITLE_WORDS.search(first) and " " in first)


def _is_header(row: Row, below: list[Row], notes: list[str]) -> bool:
    """Tell a header from words of a list that happen to be "name" or "answer"."""
    cells = row.filled
    kinds = [kind for cell in cells if (kind := kind_of(cell))]
    if not below:
        return len(kinds) == len(cells) and (kinds == ["word"] or (len(cells) > 1 and cells[-1].istitle()))
    if (
        MARKER.fullmatch(cells[0])
        or any(map(is_picture, cells))
        or most(cell.count(" ") > 3 for cell in cells)
    ):
        return False
    columns = filled_columns(below)
    under = [(cell, columns.get(index, [])) for index, cell in enumerate(row.cells) if cell]
    has_capitals = all(cell[0].isupper() or cell == "#" for cell in cells)
    stands_out = has_capitals and _lacks_capitals(below)
    is_wide = most(len(_texts(other)) > 1 for other in below)
    if len(cells) == 1:
        is_unlike = stands_out or all(map(is_number, under[0][1]))
        is_named = kinds == ["word"] or cells[0].lower() == "answers"
        return not is_wide and (is_named or (is_unlike and kinds in (["answer"], ["term"], ["language"])))
    if any("__" in cell for cell in cells):  # Name: ____  Date: ____
        return False
    if len(kinds) == len(cells) or all(map(is_label, cells)):
        return is_wide or not cells[0].endswith(":")
    if any(
        _is_unlike(cell, column) for cell, column in under if kind_of(cell) or most(map(is_picture, column))
    ):
        return True
    is_half_known = len(kinds) * 2 >= len(cells)
    if is_half_known and ("word" in kinds or (has_capitals and {"answer", "language"} & set(kinds))):
        return True
    if stands_out and (kinds or (len(below) > 1 and len(cells) >= len(columns) - 1)):
        if not kinds and not is_label(cells[0]):
            notes.append(f"Row {row.number} was taken as a header, because only it has capitals.")
        return not is_label(cells[0]) or bool(kinds)
    return False


def _lacks_capitals(rows: list[Row]) -> bool:
    return most((not texts[0][0].isupper() for row in rows if (texts := _texts(row))), 0.6)


def _is_unlike(heading: str, column: list[str]) -> bool:
    """Return whether a column holds a sort of thing that its first cell isn't."""
    sorts = (is_number, is_picture, level_of, lambda cell: cell.count(" ") > 1)
    return not column or any(not sort(heading) and most(map(sort, column), 0.7) for sort in sorts)


def guess_titles(rows: list[Row], header: Row | None, may_have_title: bool, notes: list[str]) -> set[int]:
    """Return the numbers of the rows that only introduce others."""
    titles = set()
    if header:
        titles = {row.number for row in rows if row.number < header.number or row.filled == header.filled}
    titles |= _labels([row for row in rows if row.number not in titles])
    titles |= _group_names([row for row in rows[:_SAMPLE_ROWS] if row.number not in titles])
    if may_have_title and not header:
        titles |= _opening_titles([row for row in rows[:_SAMPLE_ROWS] if row.number not in titles], notes)
    return titles


def _labels(rows: list[Row]) -> set[int]:
    """Find rows such as "Week 2", "Hard words" and "Learn these at home for Friday."."""
    sample = [texts for row in rows[:_SAMPLE_ROWS] if (texts := _texts(row))]
    is_terse = most(texts[0].count(" ") < 3 for texts in sample)
    has_label_column = most(is_label(texts[0]) for texts in sample if len(texts) > 1) and most(
        len(texts) > 1 for texts in sample
    )
    lacks_capitals = _lacks_capitals(rows[:_SAMPLE_ROWS])
    labels, levels = set(), []
    for row in rows:
        first, *rest = row.filled
        if is_label(first):
            if all(map(is_label, rest)) or (len(rest) == 1 and not has_label_column):
                labels.add(row.number)
        elif rest:
            continue
        elif is_terse and first[-1] in ".!" and first.count(" ") > 3:
            labels.add(row.number)
        elif first[0].isupper() and len(first) > 1 and level_of(first):
            levels.append(row.number)
            if " " in first or (lacks_capitals and not level_of(rows[-1].filled[0])):
                labels.add(row.number)
    are_headings = len(levels) > 1 and all(b > a + 2 for a, b in pairwise(levels))
    return labels.union(levels if are_headings else ())


def _group_names(rows: list[Row]) -> set[int]:
    """Find lines that head a group: without a bullet, or with a capital after a gap, unlike the rest."""
    marked = {row.number for row in rows if len(row.filled) > 1 and is_number(row.filled[0])}
    is_list, lacks_capitals = len(marked) * 2 > len(rows), _lacks_capitals(rows)
    numbers, found = {0, *(row.number for row in rows)}, set()
    for row, below in pairwise(rows):
        if len(row.filled) > 1 or not row.filled[0][0].isupper():
            continue
        is_after_gap = row is rows[0] or row.number - 1 not in numbers
        heads_group = is_after_gap and below.number == row.number + 1 and below.filled[0][0].islower()
        if below.number in marked if is_list else lacks_capitals and heads_group:
            found.add(row.number)
    return found if is_list or len(found) > 1 else set()


def _opening_titles(rows: list[Row], notes: list[str]) -> set[int]:
    """It takes two signs to make a title. With one, the row is kept and the doubt noted."""
    titles = set()
    for index, row in enumerate(rows[: min(4, len(rows) - 1)]):
        first, rest = row.filled[0], rows[index + 1 :]
        is_named = " " in first and not first.islower() and _TITLE_WORDS.search(first)
        if len(row.filled) > 1 and not (is_named and len(row.filled) == 2):
            break
        signs = (
            first[0].isupper() and _lacks_capitals(rest),
            first.count(" ") > 1
            and most((" " not in text for other in rest for text in _texts(other)[:1]), 0.7),
            rest[0].number > row.number + 1 and most(b.number == a.number + 1 for a, b in pairwise(rest)),
            is_narrow := most((len(other.filled) > len(row.filled) for other in rest), 0.7),
            is_narrow and " " in first,
        )
        if not is_named and sum(signs) < 2:
            if any(signs) and len(rest) > 1:
                notes.append(f"Row {row.number} could be a title, but was kept.")
            break
        titles.add(row.number)
    return titles
