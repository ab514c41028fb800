"""A table with its reading: what the preview shows, and what cards are made from."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from catchgames.cards.card import MAX_TEXT
from catchgames.cards.limits import PackError
from catchgames.packtools.importing.cells import MARKER, alternatives, split_variants
from catchgames.packtools.importing.headings import level_of
from catchgames.packtools.importing.reading import Reading, Role
from catchgames.packtools.importing.report import Report
from catchgames.packtools.importing.table import Row, Table, filled_columns, letter


@dataclass
class ReadTable:
    table: Table
    reading: Reading
    file: str = ""
    """The key of the choices for its file as a whole."""
    label: str = ""
    """Its file and sheet, as far as they are needed to tell it from the others."""
    _noted: set[str] = field(default_factory=set)

    @staticmethod
    def key_of(file: str, table: Table) -> str:
        return f"{file}\n{table.sheet}"

    @property
    def key(self) -> str:
        return self.key_of(self.file, self.table)

    def where(self, row: Row) -> str:
        return f"{self.label} row {row.number}".lstrip()

    def text(self, row: Row, role: Role) -> str:
        return "; ".join(filter(None, map(row.cell, self.reading.holding(role))))

    def note(self, topic: str, text: str) -> None:
        """Add a note, unless there is one on this topic already."""
        if topic not in self._noted:
            self._noted.add(topic)
            self.table.notes.append(text)

    def rows(self, report: Report, unused_roles: tuple[Role, ...]) -> Iterator[tuple[Row, bool]]:
        """Yield each row and whether it holds cards. Report the rows and columns that give none."""
        table, reading = self.table, self.reading
        header = next((row for row in table.rows if row.number == reading.header), None)
        unused = reading.holding("nothing", *unused_roles)
        # A comma inside a cell that has no quotation marks spills it past the header.
        width = len(header.cells) if header and table.separator in ("comma", "semicolon") else None
        spill = [index for index in unused if width and index >= width]
        for index, cells in filled_columns(filter(reading.holds_cards, table.rows)).items() if unused else ():
            if index in unused and index not in spill and not _only_counts(cells):
                name = header.cell(index) if header else ""
                report.leave_out(
                    f"{self.label} column {letter(index)}".lstrip(), "it isn't used", name or cells[0]
                )
        for row in table.rows:
            if row.number in reading.titles:
                report.leave_out(self.where(row), "it was taken as a title or a note", " ".join(row.filled))
                yield row, False
            elif any(map(row.cell, spill)):
                reason = "it has more cells than the header; put quotation marks around text with a comma"
                report.leave_out(self.where(row), reason, ", ".join(row.filled))
            elif row is not header:
                yield row, True
        if table.repeats:
            report.leave_out(f"{self.label} {table.repeats:,} more rows".lstrip(), "they repeat earlier ones")
            report.unlisted += table.repeats - 1

    def level(self, row: Row, otherwise: str) -> int | None:
        named = self.text(row, "level")
        if named and not level_of(named):
            self.note(
                named, f"The level {named[:80]!r}, first in row {row.number}, was taken as {otherwise}."
            )
        return level_of(named)

    def answers(self, row: Row, text: str, variants: str) -> list[str]:
        """Return the answer to show and then the others to accept, or raise PackError."""
        forms = alternatives(text) if "/" in text else [text]
        if len(forms) > 1:
            self.note(
                "/", f"Where / divides answers, as in row {row.number}, the first is shown and any is right."
            )
        forms += split_variants(variants) if variants else ()
        if max(map(len, forms)) > MAX_TEXT:
            raise PackError(f"it is longer than {MAX_TEXT} characters")
        if "\ufffd" in text:
            raise PackError("some of its letters are unreadable; try another encoding")
        return list(dict.fromkeys(forms))


def _only_counts(cells: list[str]) -> bool:
    """Return whether a column holds just bullets, or the numbers of its rows."""
    first = int(cells[0]) if cells[0].isdecimal() and len(cells[0]) < 6 else 1
    return all(MARKER.fullmatch(cell) or cell == str(number) for number, cell in enumerate(cells, first))
