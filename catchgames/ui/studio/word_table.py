"""A pack's word cards as a table, with an empty row at the end to type into."""

from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QHeaderView,
    QTableView,
    QWidget,
)

from catchgames.art import theme
from catchgames.cards.card import MAX_TEXT, Word, WordCard, word_key
from catchgames.cards.pack import Pack
from catchgames.packtools.importing.rows import cell_text
from catchgames.packtools.importing.table import split_variants
from catchgames.ui.kit import style
from catchgames.ui.kit.lists import set_up_list
from catchgames.ui.kit.rows_model import Index, RowsModel

_Role = Qt.ItemDataRole
_FIXED = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDITABLE = _FIXED | Qt.ItemFlag.ItemIsEditable
_ROLES = frozenset(map(int, (_Role.DisplayRole, _Role.EditRole, _Role.ForegroundRole)))
MASK = "• • • • •"


class WordModel(RowsModel):
    """The columns are the easy word, its variants, the hard word and its variants."""

    edited = Signal(object)
    refused = Signal(str)
    pack = Pack("")
    is_hidden = is_editable = False

    @property
    def cards(self) -> tuple[WordCard, ...]:
        return self.pack.words

    def flags(self, index: Index) -> Qt.ItemFlag:
        has_word = index.isValid() and self._pair(index.row())[index.column() // 2]
        can_edit = (
            self.is_editable and not (self.is_hidden and has_word) and (has_word or index.column() % 2 == 0)
        )
        return _EDITABLE if can_edit else _FIXED

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        if role not in _ROLES:
            return None
        row, column = index.row(), index.column()
        if role == _Role.ForegroundRole:
            return theme.LILAC if column % 2 or row == len(self.cards) else theme.WHITE
        if not (word := self._pair(row)[column // 2]):
            is_prompt = role == _Role.DisplayRole and (row, column) == (len(self.cards), 0)
            return self.tr("Type a new word") if is_prompt else ""
        text = "; ".join(word.accept) if column % 2 else word.word
        return MASK if self.is_hidden and text else text

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        text, row, pair = cell_text(value)[:MAX_TEXT], index.row(), self._pair(index.row())
        side, is_variants = divmod(index.column(), 2)
        if (old := pair[side]) and is_variants:
            pair[side] = replace(old, accept=split_variants(text))
        elif is_variants or (old and old.word == text):
            return False
        else:
            is_respelt = old is not None and word_key(old.word) == word_key(text)
            if not is_respelt and word_key(text) in {word_key(each.word) for each in self.pack.every_word}:
                self.refused.emit(self.tr("That word is in the pack already."))
                return False
            pair[side] = Word(text, old.accept if old else ()) if text else None
        card = (WordCard(*pair),) if any(pair) else ()
        self.edited.emit(self.cards[:row] + card + self.cards[row + 1 :])
        return True

    def _pair(self, row: int) -> list[Word | None]:
        return [self.cards[row].easy, self.cards[row].hard] if row < len(self.cards) else [None, None]


class WordTable(QTableView):
    def __init__(self, editable: bool) -> None:
        super().__init__()
        self.words = WordModel(0, 4, self)
        self.words.is_editable = editable
        also = self.tr("Also right")
        self.words.setHorizontalHeaderLabels([self.tr("Easy word"), also, self.tr("Hard word"), also])
        self.setModel(self.words)
        self.setAccessibleName(self.tr("Words"))
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setStyleSheet(style.TABLE)
        self.setEditTriggers(self.editTriggers() | QTableView.EditTrigger.SelectedClicked)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(38)
        set_up_list(self)

    def show_words(self, pack: Pack, hidden: bool) -> None:
        self.words.pack, self.words.is_hidden = pack, hidden
        self.words.show_rows(len(pack.words) + self.words.is_editable)

    def commit_cell(self) -> None:
        """Take a cell that is still being typed in as it stands."""
        if editor := self.indexWidget(self.currentIndex()):
            self.commitData(editor)

    def delete_rows(self) -> None:
        spans = [(span.top(), span.bottom()) for span in self.selectionModel().selection().toList()]
        chosen = {row for top, bottom in spans for row in range(top, bottom + 1)}
        self.words.edited.emit(tuple(card for row, card in enumerate(self.words.cards) if row not in chosen))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_idle = self.words.is_editable and self.state() != QTableView.State.EditingState
        if (
            is_idle
            and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
            and self.currentIndex().isValid()
        ):
            self.words.setData(self.currentIndex(), "")
        else:
            super().keyPressEvent(event)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """After Enter, go down a row, so that a list can be typed straight through."""
        super().closeEditor(editor, hint)
        below = self.currentIndex().siblingAtRow(self.currentIndex().row() + 1)
        if hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache and below.isValid():
            self.setCurrentIndex(below)
