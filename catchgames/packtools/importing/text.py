"""Lines of text as a table: CSV, a pasted list, or an export from Quizlet or Anki."""

import csv
import html
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise

from catchgames.cards.limits import PackError
from catchgames.packtools.importing.cells import INVISIBLE, MARKER
from catchgames.packtools.importing.headings import heading_of, is_label
from catchgames.packtools.importing.reading import SEPARATORS
from catchgames.packtools.importing.table import MAX_LIST_BYTES, Table, most

_DELIMITERS = {"\t": "tab", ";": "semicolon", ",": "comma", "|": "bar", **dict.fromkeys("，、،", "comma")}
_DASH = re.compile(r"\s[-–—]+\s|-\s|[–—=：]|:\s|\s\((?=[^()]*\)\s*$)")
_INLINE_MARKER = re.compile(r"\s(?:[•·●/–-]|\d{1,3}[.)])\s")
_LINE_BREAK = re.compile("[\x0b\x0c\x85\u2028\u2029]")
_COUNT = re.compile(r"(?:(\d{1,5})|([A-Z])\.) +")  # a marker only if the next line counts on
_GAP = re.compile(r"(?<=\S)\s{2,}(?=\S)")
_COMMENT = re.compile(
    r'\s*"?(//|```|#(?!\w|"?\s*[\t;,|]))|"?sep=|#(separator|html|tags|columns|deck|notetype|\w+ column):'
)
_ANKI_MARKUP = re.compile(r"\[sound:[^]]{1,200}]|</?(?:[biu]|span|font|strong|em|img|a)\b[^<>]*>")
_FIGURE = re.compile(r"\s*[£$€-]?\d+(,\d+)+\s*")
_NAMED_LIST = re.compile(
    r"((?:[A-Z]|easy|medium|hard)[^:,;]{0,40}:)\s([^,;]{1,25}([,;])[^,;]{1,25}(?:[,;][^,;]{0,25})+)"
)
_SAMPLE_LINES, _WIDEST = 300, 1000

Line = tuple[int, str]
Cells = tuple[int, list[str]]


def text_table(text: str, separator: str | None) -> Table:
    lines = io.StringIO(_LINE_BREAK.sub("\n", INVISIBLE.sub("", text)), newline=None)
    return lines_table(enumerate(lines, 1), separator, Table())


def lines_table(numbered: Iterable[Line], separator: str | None, table: Table) -> Table:
    lines = [(n, line.rstrip("\n")) for n, line in table.distinct(x for x in numbered if not x[1].isspace())]
    table.remarks.update(number for number, line in lines if _COMMENT.match(line))
    remarks = [(number, [line]) for number, line in lines if number in table.remarks]
    lines = [(n, re.sub(r"\*\*(\w[^*]*)\*\*", r"\1", line)) for n, line in lines if n not in table.remarks]
    csv.field_size_limit(MAX_LIST_BYTES)
    markers, lines = _take_markers(lines)
    sample = [line[:5000] for _, line in lines[:_SAMPLE_LINES]]
    delimiters = [each for each, name in _DELIMITERS.items() if name == separator] or list(_DELIMITERS)
    delimiter = max(delimiters, key=lambda each: _score(sample, each))
    table.separator = separator or _guess_separator(sample, delimiter, table.notes)
    rows = list(_split(lines, table.separator, delimiter, table.notes))
    if table.separator == "tab":
        rows = _without_padding(rows)
    if markers:
        rows = _beside_markers(rows, markers)
    settings = "\n".join(cells[0] for _, cells in remarks[:20])
    if re.search("^#(separator|html):", settings, re.M) or any(
        re.search(r"\[sound:|&nbsp;", s) for s in sample
    ):
        table.unused_columns = {int(n) - 1 for n in re.findall(r"^#\w+ column:(\d{1,3})", settings, re.M)}
        rows = [(number, list(map(_without_markup, cells))) for number, cells in rows]
    return table.fill(_narrowed(sorted([*remarks, *rows], key=lambda row: row[0])))


def _take_markers(lines: list[Line]) -> tuple[dict[int, str], list[Line]]:
    """Take the bullets or numbers off a list that has them, by the number of each line."""
    places = [
        int(found[1]) if found[1] else ord(found[2])
        for _, line in lines[:_SAMPLE_LINES]
        if (found := _COUNT.match(line.lstrip()))
    ]
    is_counted = len(places) > 2 and most((b == a + 1 for a, b in pairwise(places)), 0.7)
    markers, rest = {}, []
    for number, line in lines:
        bare = line.lstrip()
        found = MARKER.match(bare) or (_COUNT.match(bare) if is_counted else None)
        if found and bare[found.end() : found.end() + 1] not in ",;|":
            markers[number], line = found[0].strip(" \t-–:").lower() or "-", bare[found.end() :]
        rest.append((number, line))
    return (markers, rest) if len(markers) * 2 >= len(lines) else ({}, lines)


def _without_padding(rows: list[Cells]) -> list[Cells]:
    """Close the gaps left by pressing Tab until words line up. A spreadsheet's rows are all one length."""
    divided = [cells for _, cells in rows if _width(cells) > 1]
    if len(set(map(_width, divided))) > 1 or len(set(map(len, divided))) < 2:
        return rows
    return [(number, [cell for cell in cells if cell.strip()]) for number, cells in rows]


def _beside_markers(rows: list[Cells], markers: dict[int, str]) -> list[Cells]:
    widths = Counter(len(cells) for number, cells in rows if number in markers)
    usual = max(widths, key=widths.__getitem__, default=0)
    # A header may have a cell of its own over the markers.
    return [
        (n, cells if n not in markers and len(cells) == usual + 1 else [markers.get(n, ""), *cells])
        for n, cells in rows
    ]


def _width(cells: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def _score(sample: list[str], delimiter: str) -> tuple[int, int]:
    """Score a delimiter by the lines that it divides, and then by those that it merely ends."""
    rows = list(csv.reader(sample, delimiter=delimiter, skipinitialspace=True))
    return sum(_width(row) > 1 for row in rows), sum(len(row) > 1 for row in rows)


def _guess_separator(sample: list[str], delimiter: str, notes: list[str]) -> str:
    lines = [line for line in sample if not is_label(line.strip())] or sample
    rows = list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
    divided = [row for row in rows if _width(row) > 1]
    if delimiter == "\t" and divided:
        return "tab"
    if not divided and most(
        len(_INLINE_MARKER.findall(line)) > (2 if re.search(" [/–-] ", line) else 1) for line in lines
    ):
        return "bullet"
    starts = [_at_dash(line) for line in lines if not _NAMED_LIST.fullmatch(line)]
    dashed = sum(_width(parts) > 1 and delimiter not in parts[0] and '"' not in parts[0] for parts in starts)
    if dashed and dashed * 2 >= len(lines) and dashed >= len(divided):
        return "dash"
    if not divided:
        if most(map(_GAP.search, lines)):
            return "space"
        if len({line.count(" ") for line in lines}) == 1 and lines[0].count(" ") > 2:
            notes.append("Each line was taken as one phrase. If they are separate words, divide by spaces.")
        return _DELIMITERS[delimiter] if any(len(row) > 1 for row in rows) else "none"
    is_table = (
        sum(len(row) > 1 for row in rows) * 2 >= len(rows)
        or any(_width(row) > 4 or all(map(heading_of, row)) for row in divided)
        or any(map(_NAMED_LIST.fullmatch, lines))
    )
    is_one_column = re.fullmatch("word|phrase|answer|catchphrase|idiom|saying", sample[0].strip(), re.I)
    if is_table and not is_one_column and not most(map(_FIGURE.fullmatch, lines)):
        return _DELIMITERS[delimiter]
    notes.append(
        f"Each line was taken as one word or phrase, though some have {SEPARATORS[_DELIMITERS[delimiter]]}."
    )
    return "none"


def _split(lines: list[Line], separator: str, delimiter: str, notes: list[str]) -> Iterator[Cells]:
    if separator == "dash":
        return ((number, _at_dash(line)) for number, line in lines)
    if separator == "bullet":
        return ((number, _INLINE_MARKER.split(line)) for number, line in lines)
    if separator == "space":
        gap = _GAP if any(_GAP.search(line) for _, line in lines) else re.compile(r"\s+")
        return ((number, gap.split(line.strip())) for number, line in lines)
    return _read_csv(lines, delimiter, separator == "none", notes)


def _at_dash(line: str) -> list[str]:
    if not (dash := _DASH.search(line)):
        return [line]
    rest = line[dash.end() :].rstrip()
    return [line[: dash.start()], rest[:-1] if "(" in dash[0] else rest]


def _read_csv(lines: list[Line], delimiter: str, keeps_lines: bool, notes: list[str]) -> Iterator[Cells]:
    # The extra line comes back as an empty row, unless an open quotation mark swallows it.
    reader = csv.reader(
        [*(f"{_set_name_apart(line, delimiter)}\n" for _, line in lines), "\n"],
        delimiter=delimiter,
        skipinitialspace=True,
    )
    start = 0
    for cells in reader:
        if not cells:
            start = reader.line_num
            continue
        number, line = lines[start]
        if reader.line_num > len(lines):
            raise PackError(f'row {number} opens a quotation mark (") that is never closed')
        if reader.line_num > start + 1:
            notes.append(
                f"Row {number} has quoted text that runs over several lines. It was taken as one cell."
            )
        elif keeps_lines and _width(cells) > 1:
            cells = [line.rstrip(delimiter + " ")]
        yield number, ["".join(cells)] if keeps_lines and _width(cells) < 2 else cells
        start = reader.line_num


def _set_name_apart(line: str, delimiter: str) -> str:
    """Give the name in "Easy: cat, dog, sun" a cell of its own."""
    found = _NAMED_LIST.fullmatch(line) if ":" in line and '"' not in line else None
    return f"{found[1]}{delimiter}{found[2]}" if found and found[3] == delimiter else line


def _without_markup(cell: str) -> str:
    return html.unescape(_ANKI_MARKUP.sub("", re.sub(r"</?(br|div|p|li|ul)\b[^<>]*>", " ", cell)))


def _narrowed(rows: list[Cells]) -> Iterator[Cells]:
    """Turn a whole list on one line into a column."""
    for number, cells in rows:
        if len(cells) > _WIDEST:
            yield from ((number, [cell]) for cell in cells)
        else:
            yield number, cells
