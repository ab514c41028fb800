"""A pack's word cards as a table, with an empty row at the end to type into."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QHeaderView, QTableView, QWidget

from catchgames.art import theme
from catchgames.cards.card import Word
from catchgames.cards.pack import Pack
from catchgames.ui.kit.lists import OPEN_KEYS
from catchgames.ui.studio.controls import set_up_table
from catchgames.ui.studio.prop_sheet import PropSheet
from catchgames.ui.studio.word_model import COLUMNS_PER_WORD, Column, WordModel

_TICK_STYLE = f"""
QTableView::indicator {{
    width: 16px; height: 16px; border: 2px solid {theme.LILAC.name()}; border-radius: 10px;
}}
QTableView::indicator:checked {{ background: {theme.TEAL.name()}; border-color: white; }}
"""
_LEAST_WIDTHS = {Column.WORD: 136, Column.ACCEPT: 104, Column.MEANING: 96, Column.PICTURE: 116}


class WordTable(QTableView):
    def __init__(self, editable: bool) -> None:
        super().__init__()
        self.words = WordModel(0, 2 * COLUMNS_PER_WORD, self)
        self.words.is_editable = editable
        rest = self.tr("Also right"), self.tr("Meaning"), self.tr("Picture")
        self.words.setHorizontalHeaderLabels([self.tr("Easy word"), *rest, self.tr("Hard word"), *rest])
        self.setModel(self.words)
        set_up_table(self, self.tr("Words"), _TICK_STYLE)
        self.setAlternatingRowColors(True)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setShowGrid(False)
        self.setEditTriggers(self.editTriggers() | QTableView.EditTrigger.SelectedClicked)
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.clicked.connect(self._choose_picture)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Share out any spare width among the text columns. With none, the table scrolls sideways."""
        spare = max(0, self.viewport().width() // 2 - sum(_LEAST_WIDTHS.values()))
        for column, least in _LEAST_WIDTHS.items():
            for side in (0, COLUMNS_PER_WORD):
                self.setColumnWidth(side + column, least + spare // 3 * (column != Column.PICTURE))
        super().resizeEvent(event)

    def show_words(self, pack: Pack, rows: Sequence[int], face_down: bool) -> None:
        if len(rows) != len(self.words.rows) and len(rows) < len(pack.words):
            self.clearSelection()  # or it would pass to whichever words took their place
        self.words.pack, self.words.rows, self.words.face_down = pack, rows, face_down
        self.words.show_rows(len(rows) + (self.words.is_editable and len(rows) == len(pack.words)))

    def selected_words(self) -> Iterator[Word]:
        for span in self.selectionModel().selection().toList():
            sides = {column - column % COLUMNS_PER_WORD for column in (span.left(), span.right())}
            for row in range(span.top(), span.bottom() + 1):
                yield from filter(None, (self.words.word_at(row, side) for side in sorted(sides)))

    def commit_cell(self) -> None:
        """Take a cell that is still being typed in as it stands."""
        if editor := self.indexWidget(self.currentIndex()):
            self.commitData(editor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index, is_idle = self.currentIndex(), self.state() != QTableView.State.EditingState
        if is_idle and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and self.words.is_editable:
            if self.words.word_at(index.row(), index.column()):
                self.words.setData(index, "")
        elif not (event.key() in OPEN_KEYS and self._choose_picture(index)):
            super().keyPressEvent(event)

    def _choose_picture(self, index: QModelIndex) -> bool:
        word = self.words.word_at(index.row(), index.column())
        if not (word and index.column() % COLUMNS_PER_WORD == Column.PICTURE and self.words.can_edit(index)):
            return False
        PropSheet(self, word.word, partial(self.words.setData, QModelIndex(index)))
        return True

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """After Enter, go down a row, so that a list can be typed straight through."""
        super().closeEditor(editor, hint)
        below = self.currentIndex().siblingAtRow(self.currentIndex().row() + 1)
        if hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache and below.isValid():
            self.setCurrentIndex(below)
