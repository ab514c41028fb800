"""The plain table that every source becomes."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from catchgames.cards.limits import MAX_WORDS, PackError
from catchgames.packtools.importing.cells import cell_text

MAX_LIST_BYTES = 20_000_000
MAX_UNPACKED_LIST_BYTES = 200_000_000
MAX_ROWS = 200_000
MAX_CELLS = 5_000_000

_Item = TypeVar("_Item", bound=Hashable)


class Row(NamedTuple):
    number: int
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass
class Table:
    """Rows that have text, and whatever their source says about them."""

    sheet: str = ""
    rows: list[Row] = field(default_factory=list)
    repeats: int = 0
    """How many rows were only counted, because they repeat others."""
    remarks: set[int] = field(default_factory=set)
    """The numbers of rows that are comments or headings."""
    header: int | None = None
    unused_columns: set[int] = field(default_factory=set)
    is_hidden: bool = False
    encoding: str = ""
    separator: str = ""
    notes: list[str] = field(default_factory=list)

    def fill(self, rows: Iterable[tuple[int, Sequence[object]]]) -> "Table":
        for number, values in self.distinct((number, tuple(values)) for number, values in rows if values):
            if any(cells := tuple(map(cell_text, values))):
                self.rows.append(Row(number, cells))
        return self

    def distinct(self, items: Iterable[tuple[int, _Item]]) -> list[tuple[int, _Item]]:
        """Keep numbered lines or rows. Once there are more than a pack can hold, only count the repeats."""
        kept: list[tuple[int, _Item]] = []
        seen, cells = set(), 0
        for number, item in items:
            if item in seen and len(kept) >= MAX_WORDS:
                self.repeats += 1
                continue
            seen.add(item)
            kept.append((number, item))
            cells += len(item) if isinstance(item, tuple) else 1
            if len(kept) > MAX_ROWS or cells > MAX_CELLS:
                raise PackError(f"a list may have up to {MAX_ROWS:,} rows and {MAX_CELLS:,} cells")
        return kept


def filled_columns(rows: Iterable[Row]) -> dict[int, list[str]]:
    """Return the text in each column that has any, from left to right."""
    columns: dict[int, list[str]] = {}
    for row in rows:
        for index, cell in enumerate(row.cells):
            if cell:
                columns.setdefault(index, []).append(cell)
    return dict(sorted(columns.items()))


def letter(column: int) -> str:
    """Name a column as a spreadsheet does."""
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def most(tests: Iterable[object], share: float = 0.5) -> bool:
    """Return whether more than a share of the tests are true."""
    results = list(map(bool, tests))
    return sum(results) > len(results) * share
