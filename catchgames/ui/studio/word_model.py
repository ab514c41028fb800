"""Word cards as rows, with four columns for the easy word and four for the hard one."""

from collections.abc import Container, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QImage, QPainter

from catchgames.art import theme
from catchgames.art.props import paint_prop
from catchgames.cards.card import MAX_TEXT, Word, WordCard, card_key, word_key
from catchgames.cards.pack import Pack
from catchgames.cards.word_props import word_prop
from catchgames.ink.images import blank_image
from catchgames.packtools.importing.cells import cell_text, split_variants
from catchgames.ui.kit.rows_model import Index, RowsModel
from catchgames.ui.studio.controls import tool_tip

MASK = "• • • • •"
ICON_PIXELS = 30
_Role, _Flag = Qt.ItemDataRole, Qt.ItemFlag
_FIXED = _Flag.ItemIsEnabled | _Flag.ItemIsSelectable


class Column(IntEnum):
    WORD, ACCEPT, MEANING, PICTURE = range(4)


COLUMNS_PER_WORD = len(Column)


class WordModel(RowsModel):
    edited = Signal(object)
    refused = Signal(str)
    tick_toggled = Signal(str)
    pack = Pack("")
    rows: Sequence[int] = ()
    """The position in the pack of each card on show. Any row after these is for typing a new word."""
    face_down = is_editable = False
    ticks: Container[str] | None = None
    """None if words can't be ticked."""
    hidden: Container[str] = ()

    def word_at(self, row: int, column: int) -> Word | None:
        if not 0 <= row < len(self.rows):
            return None
        card = self.pack.words[self.rows[row]]
        return card.hard if column >= COLUMNS_PER_WORD else card.easy

    def can_edit(self, index: Index) -> bool:
        if self.word_at(index.row(), index.column()):
            return self.is_editable and not self.face_down
        return self.is_editable and index.column() % COLUMNS_PER_WORD == Column.WORD

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags, column = _FIXED, index.column() % COLUMNS_PER_WORD
        if column != Column.PICTURE and self.can_edit(index):
            flags |= _Flag.ItemIsEditable
        return flags | _Flag.ItemIsUserCheckable if column == Column.WORD else flags

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        if word := self.word_at(index.row(), index.column()):
            return self._word_data(word, index.column() % COLUMNS_PER_WORD, role)
        if (index.row(), index.column()) != (len(self.rows), 0):
            return None
        prompt = {_Role.DisplayRole: self.tr("Type a new word"), _Role.ForegroundRole: theme.LILAC}
        return prompt.get(_Role(role))

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        """A picture's value is a `Word.prop`."""
        old, column = self.word_at(index.row(), index.column()), index.column() % COLUMNS_PER_WORD
        if old and role == _Role.CheckStateRole:
            self.tick_toggled.emit(card_key(old))
            return True
        text = cell_text(value or "")
        if column == Column.WORD:
            return self._set_word(index, old, text[:MAX_TEXT])
        if old:
            changes: dict[int, dict[str, object]] = {
                Column.ACCEPT: {"accept": split_variants(text[:MAX_TEXT])},
                Column.MEANING: {"meaning": text},
                Column.PICTURE: {"prop": value},
            }
            self._put(index, replace(old, **changes[column]))
        return old is not None

    def _set_word(self, index: Index, old: Word | None, text: str) -> bool:
        if not text:
            self._put(index, None)
        elif old and word_key(old.word) == word_key(text):
            self._put(index, replace(old, word=text))
        elif word_key(text) in {word_key(word.word) for word in self.pack.every_word}:
            self.refused.emit(self.tr("That word is in the pack already."))
            return False
        else:
            self._put(index, replace(old, word=text, prop=None) if old else Word(text))
        return True

    def _put(self, index: Index, word: Word | None) -> None:
        row, cards = index.row(), self.pack.words
        pair = [self.word_at(row, 0), self.word_at(row, COLUMNS_PER_WORD)]
        pair[index.column() // COLUMNS_PER_WORD] = word
        at = self.rows[row] if row < len(self.rows) else len(cards)
        self.edited.emit(cards[:at] + ((WordCard(*pair),) if any(pair) else ()) + cards[at + 1 :])

    def _word_data(self, word: Word, column: int, role: int) -> object:
        match role:
            case _Role.DisplayRole | _Role.EditRole:
                return self._text(word, column)
            case _Role.ToolTipRole:
                return tool_tip(self._text(word, column))
            case _Role.DecorationRole if column == Column.PICTURE and not self.face_down:
                return _prop_icon(prop) if (prop := word_prop(word)) else None
            case _Role.ForegroundRole:
                return theme.PINK if card_key(word) in self.hidden else theme.LILAC if column else theme.WHITE
            case _Role.FontRole if column == Column.PICTURE:
                return theme.font(13)
            case _Role.FontRole if card_key(word) in self.hidden:
                font = theme.font(18)
                font.setStrikeOut(True)
                return font
            case _Role.CheckStateRole if column == Column.WORD and self.ticks is not None:
                return Qt.CheckState.Checked if card_key(word) in self.ticks else Qt.CheckState.Unchecked
        return None

    def _text(self, word: Word, column: int) -> str:
        if column == Column.PICTURE:
            is_suggested = not self.face_down and word.prop is None and word_prop(word)
            return self.tr("suggested") if is_suggested else ""
        text = (word.word, "; ".join(word.accept), word.meaning)[column]
        return MASK if self.face_down and text else text


@lru_cache(maxsize=256)
def _prop_icon(prop: str) -> QImage:
    icon = blank_image(QSize(2 * ICON_PIXELS, 2 * ICON_PIXELS))
    with QPainter(icon) as painter:
        paint_prop(painter, prop, QRectF(icon.rect()))
    icon.setDevicePixelRatio(2)
    return icon
