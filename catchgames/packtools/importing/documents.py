"""Word and OpenDocument files as tables. Their XML is alike, once the namespaces are dropped."""

from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest
from typing import IO
from xml.etree.ElementTree import Element, iterparse

from catchgames.packtools.importing.table import MAX_ROWS, Table
from catchgames.packtools.importing.text import lines_table

_SPACING = {"tab": "\t", "br": "\n", "cr": "\n", "line-break": "\n", "noBreakHyphen": "-"}
_UNSEEN = {"pPr", "del", "moveFrom", "instrText", "Fallback", "annotation", "note", "tracked-changes", "rt"}
_UNSEEN |= {"posOffset", "align", "pctWidth", "pctHeight", "desc", "title"}
_TABLES, _ROWS, _CELLS = ("tbl", "table"), ("tr", "table-row"), ("tc", "table-cell", "covered-table-cell")
_MOST_COLUMNS = 1024


def ods_tables(xml: IO[bytes]) -> Iterator[Table]:
    for sheet in _find(_parse(xml), _TABLES):
        yield Table(sheet.get("name", "")).fill(_rows(sheet))


def document_tables(xml: IO[bytes], separator: str | None) -> Iterator[Table]:
    """Yield the text outside any table, and then each table."""
    blocks = list(_find(_parse(xml), ("p", "h", "list-item", *_TABLES)))
    grids = [block for block in blocks if block.tag in _TABLES]
    tables = [Table(f"Table {n}").fill(_unstacked(_rows(grid))) for n, grid in enumerate(grids, 1)]
    lines = [(_style(b), line) for b in blocks if b.tag not in _TABLES for line in _lines(b).split("\n")]
    styles = Counter(style for style, line in lines if line.strip())
    listed = styles["item"] + sum(len(row.filled) for table in tables for row in table.rows)
    # A few paragraphs around a list or a table only introduce it.
    asides = ("heading", "plain") if styles["plain"] < min(listed, 6) else ("heading",)
    remarks = {
        number
        for number, (style, line) in enumerate(lines, 1)
        if style in asides and line.count(",") < 3 and not line.islower()
    }
    numbered = [(n, line) for n, (_, line) in enumerate(lines, 1) if line]
    yield lines_table(numbered, separator, Table("Text", remarks=remarks))
    yield from tables


def _parse(xml: IO[bytes]) -> Element:
    for _, element in iterparse(xml):
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {name.rpartition("}")[2]: value for name, value in element.items()}
    return element


def _find(parent: Element, tags: tuple[str, ...]) -> Iterator[Element]:
    """Yield the outermost elements with these tags."""
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNSEEN:
            yield from _find(child, tags)


def _style(block: Element) -> str:
    named = block.find("pPr/pStyle")
    name = (block.get("style-name", "") if named is None else named.get("val", "")).lower()
    if block.tag == "h" or name.startswith(("heading", "title", "subtitle", "titre", "berschrift", "ttulo")):
        return "heading"
    is_item = block.tag == "list-item" or block.find("pPr/numPr") is not None or name.startswith("list")
    return "item" if is_item else "plain"


def _lines(block: Element) -> str:
    return _text(block).strip("\n")


def _text(element: Element) -> str:
    if element.tag in _UNSEEN:
        return ""
    if element.tag == "s":
        return " " * min(int(element.get("c", 1)), 9)
    inner = (element.text or "") + "".join(_text(child) + (child.tail or "") for child in element)
    return "\n" + inner if element.tag in ("p", "h") else _SPACING.get(element.tag, inner)


def _rows(table: Element) -> Iterator[tuple[int, list[str]]]:
    number = 1
    for row in _find(table, _ROWS):
        cells: list[str] = []
        column = 0
        for cell in _find(row, _CELLS):
            copies, span = int(cell.get("number-columns-repeated", 1)), cell.find("tcPr/gridSpan")
            if (text := _lines(cell)) and column < 16 * _MOST_COLUMNS:
                cells += [""] * (column - len(cells)) + [text] * min(copies, _MOST_COLUMNS)
            column += copies if span is None else int(span.get("val", 1))
        copies = int(row.get("number-rows-repeated", 1))
        yield from ((number + copy, cells) for copy in range(min(copies, MAX_ROWS) if cells else 0))
        number += copies


def _unstacked(rows: Iterator[tuple[int, list[str]]]) -> Iterator[tuple[int, list[str]]]:
    """Give each line a row where cells hold whole lists, but not where a meaning merely runs on."""
    lines: list[list[str]] = []
    for _, cells in rows:
        stacks = [cell.split("\n") for cell in cells]
        is_stacked = all(len(stack) > 1 for stack in stacks if any(stack)) or max(map(len, stacks)) > 3
        lines += map(list, zip_longest(*stacks, fillvalue="")) if is_stacked else [cells]
    return enumerate(lines, 1)
