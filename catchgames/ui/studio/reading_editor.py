"""Showing how each imported table is read, and letting a click change any part of that."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from catchgames.art import theme
from catchgames.packtools.importing.encodings import CODE_PAGES
from catchgames.packtools.importing.read_table import ReadTable
from catchgames.packtools.importing.reading import SEPARATORS, Choices, Role
from catchgames.packtools.importing.sources import PREVIEW_ROWS, Chosen
from catchgames.packtools.importing.table import letter
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.kit.text import label
from catchgames.ui.studio.controls import button, column, row
from catchgames.ui.studio.source_table import SourceTable, role_names

_ACROSS = 3


class ReadingEditor(QWidget):
    changed = Signal(object)
    """Carries all that has been chosen, for the source to be read again."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._tables: Sequence[ReadTable] = ()
        self._chosen: Chosen = {}
        self._at, self._face_down = 0, False
        self.table = SourceTable()
        self.table.part_chosen.connect(self._ask_about)
        self._sheet = button("", self._ask_which_sheet, pixels=15)
        self._use = button(self.tr("Use this one"), self._toggle_use, pixels=15)
        self._separator = button("", self._ask_for_separator, pixels=15)
        self._encoding = button("", self._ask_for_encoding, pixels=15)
        self._advice = label("", 15, theme.LILAC, wrap=True)
        column(
            self, row(self._sheet, self._use, self._separator, self._encoding, None), self.table, self._advice
        )
        self.setFocusProxy(self.table)

    @property
    def _source(self) -> ReadTable:
        return self._tables[self._at]

    def show_tables(self, tables: Sequence[ReadTable], chosen: Chosen) -> None:
        """Stay on the same table if it has only been read again."""
        self._tables, self._chosen = tables, chosen
        if not chosen or self._at >= len(tables):
            self._at = next((at for at, each in enumerate(tables) if each.reading.is_used), 0)
        place = self.table.verticalScrollBar().value() if chosen else 0
        self._show(self._at)
        self.table.updateGeometries()
        self.table.verticalScrollBar().setValue(place)

    def show_face_down(self, face_down: bool) -> None:
        self._face_down = face_down
        self._show(self._at)

    def _show(self, at: int) -> None:
        if not self._tables:
            return
        self._at = at
        source, reading = self._source, self._source.reading
        self.table.show_table(source, self._face_down)
        self._sheet.relabel(
            self.tr("{0} ({1} of {2}) ▾").format(source.label[:30], at + 1, len(self._tables))
        )
        self._sheet.setVisible(len(self._tables) > 1)
        self._use.relabel(self.tr("Leave this one out") if reading.is_used else self.tr("Use this one"))
        self._use.setVisible(len(self._tables) > 1 or bool(source.label) or not reading.is_used)
        self._separator.relabel(self.tr("Divided by {0} ▾").format(SEPARATORS.get(reading.separator)))
        self._separator.setVisible(bool(reading.separator))
        name = CODE_PAGES[reading.encoding][0] if reading.encoding in CODE_PAGES else reading.encoding.upper()
        self._encoding.relabel(self.tr("Letters: {0} ▾").format(name))
        self._encoding.setVisible(reading.encoding not in ("", "ascii"))
        advice = self.tr("Not right? Click a column or a row to say what it is.")
        if len(source.table.rows) > PREVIEW_ROWS:
            advice += " " + self.tr("These are the first {0} rows.").format(PREVIEW_ROWS)
        self._advice.setText(advice if reading.is_used else self.tr("None of this is being imported."))

    def _ask_about(self, number: int | None, index: int | None) -> None:
        reading, sheet = self._source.reading, _ChoiceSheet(self, self.tr("Say what this is"))
        if index is not None:
            question = self.tr("Column {0} holds").format(letter(index))
            role = reading.columns.get(index, "nothing")
            sheet.offer(role_names(reading), role, partial(self._set_column, index), question)
        if number is not None:
            kinds = {
                "cards": self.tr("To import"),
                "header": self.tr("The header"),
                "title": self.tr("To leave out"),
            }
            kind = "header" if number == reading.header else "title" if number in reading.titles else "cards"
            sheet.offer(kinds, kind, partial(self._set_row, number), self.tr("Row {0} is").format(number))
        sheet.open()

    def _ask_which_sheet(self) -> None:
        names = {
            at: each.label if each.reading.is_used else self.tr("{0} (left out)").format(each.label)
            for at, each in enumerate(self._tables)
        }
        self._ask(self.tr("Which one to look at?"), names, self._at, self._show)

    def _ask_for_separator(self) -> None:
        names = {separator: name.capitalize() for separator, name in SEPARATORS.items()}
        self._ask(
            self.tr("What divides the list?"), names, self._source.reading.separator, self._set_separator
        )

    def _ask_for_encoding(self) -> None:
        pages = {page: name for page, (name, _) in CODE_PAGES.items()}
        names = {"utf-8": "UTF-8", "utf-16": "UTF-16", **pages}
        now = self._source.reading.encoding.removesuffix("-sig")
        self._ask(self.tr("Which letters was it saved in?"), names, now, self._set_encoding)

    def _ask(self, title: str, options: Mapping[Any, str], now: object, then: Callable[[Any], None]) -> None:
        sheet = _ChoiceSheet(self, title)
        sheet.offer(options, now, then)
        sheet.open()

    def _choices(self, key: str) -> Choices:
        return self._chosen.get(key, Choices())

    def _change(self, key: str, **changes: Any) -> None:
        self.changed.emit({**self._chosen, key: replace(self._choices(key), **changes)})

    def _set_column(self, index: int, role: Role) -> None:
        key = self._source.key
        self._change(key, columns={**self._choices(key).columns, letter(index): role})

    def _set_row(self, number: int, kind: str) -> None:
        before = self._choices(key := self._source.key)
        rows = {other: holds_cards for other, holds_cards in before.rows.items() if other != number}
        if kind == "header":
            self._change(key, header=number, rows=rows)
        else:
            header = 0 if number == self._source.reading.header else before.header
            self._change(key, header=header, rows=rows | {number: kind == "cards"})

    def _toggle_use(self) -> None:
        source = self._source
        sheets = {**self._choices(source.file).sheets, source.table.sheet: not source.reading.is_used}
        self._change(source.file, sheets=sheets)

    def _set_separator(self, separator: str) -> None:
        # The columns that were chosen are no longer the same ones.
        source = self._source
        kept = {key: choices for key, choices in self._chosen.items() if key != source.key}
        self.changed.emit(kept | {source.file: replace(self._choices(source.file), separator=separator)})

    def _set_encoding(self, encoding: str) -> None:
        self._change(self._source.file, encoding=encoding)


class _ChoiceButton(BigButton):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second half of a double click on a cell, which lands here once the sheet is up."""


class _ChoiceSheet(Sheet):
    def __init__(self, over: QWidget, title: str) -> None:
        super().__init__(over, title, 720)
        self.add_button(self.tr("Cancel"))

    def offer(
        self, options: Mapping[Any, str], now: object, then: Callable[[Any], None], question: str = ""
    ) -> None:
        if question:
            self.column.addWidget(label(question, 18, theme.LILAC))
        if len(options) > 6 * _ACROSS:
            grid = self.add_rows()
        else:
            self.column.addLayout(grid := QGridLayout())
            grid.setSpacing(2)
        for place, (option, name) in enumerate(options.items()):
            choice = _ChoiceButton(name, pixels=16)
            choice.clicked.connect(self.dismiss)
            choice.setCheckable(True)
            choice.setChecked(option == now)
            if option != now:
                choice.clicked.connect(lambda _=False, option=option: then(option))
            grid.addWidget(choice, *divmod(place, _ACROSS))
            grid.setColumnStretch(place % _ACROSS, 1)
