"""Guessing what each column holds, from its heading or else from its cells."""

import re
from collections.abc import Iterable

from catchgames.cards.library import find_prop
from catchgames.packtools.importing.cells import MARKER, is_number, without_article, without_marker
from catchgames.packtools.importing.files import PictureFinder, is_picture
from catchgames.packtools.importing.headings import heading_of, is_label, level_of
from catchgames.packtools.importing.reading import Role
from catchgames.packtools.importing.table import Row, Table, filled_columns, letter, most

_SAMPLE_CELLS = 200
_GRAMMAR = re.compile(r"\(?(n|v|adj|adv|m|f|nm|nf|pl|noun|verb|adjective|adverb)\.?\)?", re.IGNORECASE)
_Columns = dict[int, list[str]]


def guess_columns(
    table: Table, body: list[Row], header: Row | None, finder: PictureFinder | None, notes: list[str]
) -> dict[int, Role]:
    filled = {index: cells[:_SAMPLE_CELLS] for index, cells in filled_columns(body).items()}
    columns = {index: cells for index, cells in filled.items() if index not in table.unused_columns}
    headings = {index: found for index in columns if header and (found := heading_of(header.cell(index)))}
    # Where two columns have one kind of heading, the better name comes first.
    kinds = {index: headings[index][0] for index in sorted(headings, key=lambda index: headings[index][1])}
    picture = _picture_column(columns, kinds, finder)
    if picture is not None:
        roles = _puzzle_roles(columns, kinds, picture, notes)
    elif not (roles := _headed_word_roles(columns, kinds, header) if header else {}):
        for role in ("level", "meaning", "accept"):
            roles |= _roles(_named(kinds, role), role)
        rest = {index: cells for index, cells in columns.items() if kinds.get(index, "hard") == "hard"}
        roles |= _word_roles(rest, table, bool(header), notes)
    return {index: roles.get(index, "nothing") for index in filled}


def _named(kinds: dict[int, str], *wanted: str) -> list[int]:
    return [index for kind in wanted for index in kinds if kinds[index] == kind]


def _is_props(cells: list[str]) -> bool:
    return most(not cell.isascii() and find_prop(cell) for cell in cells)


def _picture_column(columns: _Columns, kinds: dict[int, str], finder: PictureFinder | None) -> int | None:
    """Find the column that names picture files, if this is an answer sheet."""
    named = _named(kinds, "picture")
    files = [index for index in (*named, *columns) if most(map(is_picture, columns[index]))]
    numbers = [index for index in list(columns)[:1] if all(map(is_number, columns[index]))]
    has_answers = bool(_named(kinds, "answer"))
    for index in (*files, *named, *_named(kinds, "number"), *numbers):
        if _is_props(columns[index]):
            continue
        if (index in files and not _named(kinds, "word")) or (index in named and has_answers):
            return index  # even if its pictures are missing, so that the report says so
        may_search = index in files or index in named or has_answers
        if finder and (may_search or finder.chosen) and any(map(finder.has, columns[index][:20])):
            return index
    return None


def _puzzle_roles(
    columns: _Columns, kinds: dict[int, str], picture: int, notes: list[str]
) -> dict[int, Role]:
    roles: dict[int, Role] = {picture: "picture"}
    for role in ("level", "meaning", "accept", "hint", "category", "kind"):
        roles |= _roles([index for index in _named(kinds, role) if index != picture][:1], role)
    answers = [index for index in _named(kinds, "answer", "word", "term", "language") if index != picture]
    if not answers:
        others = [index for index in columns if index not in roles and index not in kinds]
        answers = [index for index in others if not all(map(is_number, columns[index]))] or others
        answers.sort(key=lambda index: _is_groups(columns[index]))
        if len(answers) > 1:
            notes.append(
                f"The answers were taken from column {letter(answers[0])}, though others might hold them."
            )
    elif kinds[answers[0]] == "word":
        notes.append("The rows name picture files, so they were taken as puzzles and not as words to draw.")
    return roles | _roles(answers[:1], "answer")


def _headed_word_roles(columns: _Columns, kinds: dict[int, str], header: Row) -> dict[int, Role]:
    """Return nothing if no heading says where the words are."""
    languages = sorted(_named(kinds, "language"))
    named = _named(kinds, "word") or _named(kinds, "answer") or languages or _named(kinds, "term")
    words = [index for index in named if heading_of(header.cell(index)) == heading_of(header.cell(named[0]))]
    unnamed = [index for index in columns if index not in kinds and not all(map(is_number, columns[index]))]
    hard = _named(kinds, "hard")
    if _named(kinds, "easy") or (hard and not words):
        hard += [index for index in unnamed if (level_of(header.cell(index)) or 1) > 1]  # such as Medium
        words = _named(kinds, "easy") or [index for index in unnamed if index not in hard]
    if not words:
        return {}
    prose = [index for index in unnamed if index > words[0] and _is_prose(columns[index])]
    meanings = _named(kinds, "meaning") or [index for index in languages if index not in words] or prose
    roles = _roles(meanings[: len(words) + len(hard)], "meaning")
    for role in ("level", "accept", "picture"):
        roles |= _roles(_named(kinds, role), role)
    return roles | _roles(words, "word") | _roles(hard, "hard")


def _sort_columns(columns: _Columns) -> tuple[list[int], dict[int, Role]]:
    """Return the columns that could hold words, and the roles of any that plainly hold something else."""
    roles: dict[int, Role] = {}
    texts: list[int] = []
    height = max(map(len, columns.values()), default=0)
    for index, cells in columns.items():
        is_figures = all(map(is_number, cells)) and (len(cells) > 1 or not texts)
        only_counts = is_figures and (not texts or (index + 1 in columns and len(set(cells)) == len(cells)))
        if not only_counts and len(cells) * 2 > height and most(map(level_of, cells), 0.6):
            roles[index] = "level"
        elif texts and _is_props(cells):
            roles[index] = "picture"
        elif not (is_figures or all(map(_GRAMMAR.fullmatch, cells)) or all(map(is_label, cells))):
            texts.append(index)
    return [index for index in texts if not _is_groups(columns[index])] or texts, roles


def _word_roles(columns: _Columns, table: Table, has_header: bool, notes: list[str]) -> dict[int, Role]:
    """Go by the cells alone."""
    columns = {index: cells for index, cells in columns.items() if not all(map(MARKER.fullmatch, cells))}
    texts, roles = _sort_columns(columns)
    is_flashcard = table.separator == "dash" or table.unused_columns
    if len(texts) > 1 and (is_flashcard or (len(texts) == 2 and "level" in roles.values())):
        return roles | {texts[0]: "word", texts[1]: "meaning"}
    if len(texts) == 2 and _is_prose(columns[texts[0]]) and most(" " not in c for c in columns[texts[1]]):
        return roles | {texts[0]: "meaning", texts[1]: "word"}
    # Words and their meanings may carry on across the page.
    pairs = [
        (a, b) for a, b in zip(texts[::2], texts[1::2], strict=False) if _explains(columns[a], columns[b])
    ]
    is_one_line = all(len(cells) == 1 for cells in columns.values())
    if pairs and pairs[0][0] == texts[0] and (len(texts) == 2 or not is_one_line):
        return roles | _roles((word for word, _ in pairs), "word") | _roles((b for _, b in pairs), "meaning")
    if is_one_line or not texts:
        return _roles(columns, "word")
    if len(texts) == 2 and not most(map(MARKER.match, columns[texts[1]])):
        is_pair = not has_header and not any(texts[0] < i < texts[1] for i in columns)
        taken = "easy and hard words" if is_pair else "words"
        names = " and ".join(map(letter, texts))
        notes.append(f"Columns {names} were taken as {taken}. The second might hold meanings instead.")
        return roles | {texts[0]: "word", texts[1]: "hard" if is_pair else "word"}
    return roles | _roles(texts, "word")


def _roles(indexes: Iterable[int], role: Role) -> dict[int, Role]:
    return dict.fromkeys(indexes, role)


def _is_groups(cells: list[str]) -> bool:
    return len(cells) > 3 and len(set(cells)) <= len(cells) / 2


def _is_prose(cells: list[str]) -> bool:
    return most(
        cell.count(" ") > 2 or (cell.count(" ") > 1 and without_article(cell) != cell) for cell in cells
    )


def _explains(first: list[str], second: list[str]) -> bool:
    """Return whether the wording of the second column shows it to hold meanings or translations."""
    first = list(map(without_marker, first))
    styles = [
        (
            most(without_article(cell) != cell for cell in cells),
            most(re.match("(?i)(the|an?|to) ", cell) for cell in cells),
            most((re.search("[a-zA-Z0-9]", cell) for cell in cells), 0.3),
        )
        for cells in (first, second)
    ]
    return styles[0] != styles[1] or (_is_prose(second) and not _is_prose(first))
