"""One pack: its name and cards, ways to add more, and ways to share it."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from catchgames.cards.card import WordCard, card_key
from catchgames.cards.selection import keep_words
from catchgames.cards.shelf import Shelf
from catchgames.packtools.importing.cells import cell_text
from catchgames.ui.kit.sheet import ask
from catchgames.ui.studio.browser import Browser
from catchgames.ui.studio.controls import button, column, field, row, switch
from catchgames.ui.studio.document import PackDocument
from catchgames.ui.studio.export import ask_to_print, send_pack
from catchgames.ui.studio.selection_bar import SelectionBar
from catchgames.ui.studio.starters import Starters


class PackScreen(QWidget):
    card_chosen = Signal(str)
    delete_requested = Signal()

    def __init__(self, document: PackDocument, shelf: Shelf, parent: QWidget) -> None:
        super().__init__(parent)
        self._document, self._face_down = document, False
        self.name = field(self.tr("The pack's name"), length=60)
        self.name.textEdited.connect(self._rename)
        self.exact_spelling = switch(self.tr("Exact spelling"))
        self.exact_spelling.setToolTip(
            self.tr("When this is on, a typed answer counts only if it is spelt right.")
        )
        self.exact_spelling.clicked.connect(self._set_exact_spelling)
        self._exports = (
            button(self.tr("Send"), lambda: send_pack(self, document.pack), prop="📦"),
            button(self.tr("Print"), lambda: ask_to_print(self, document.pack), prop="🖨"),
        )
        delete = button(self.tr("Delete pack"), self.delete_requested.emit)
        self.starters = Starters(tall=False)
        self.contents = Browser(self, shelf.folder, editable=True)
        self._edit_button = button(self.tr("Edit"), self._edit)
        self._moves = (
            button(self.tr("Earlier"), partial(self._move, -1)),
            button(self.tr("Later"), partial(self._move, 1)),
        )
        self._remove = button(self.tr("Remove card"), self._remove_chosen)
        self.selection = SelectionBar(self.contents, shelf, self._edit_button, *self._moves, self._remove)
        top = row(self.name, self.exact_spelling, *self._exports, delete)
        column(self, top, self.starters, self.contents, self.selection)
        self.setFocusProxy(self.contents)

        grid, words = self.contents.grid, self.contents.table.words
        on_grid = Qt.ShortcutContext.WidgetShortcut
        QShortcut(QKeySequence.StandardKey.Delete, grid, self._remove_chosen, context=on_grid)
        words.edited.connect(self._set_words)
        words.refused.connect(document.refused, Qt.ConnectionType.QueuedConnection)
        self.contents.puzzle_opened.connect(self._edit)
        self.contents.changed.connect(self._show_tools)
        document.changed.connect(self._refresh)

    def begin(self) -> None:
        """Start afresh on the pack that has just been opened."""
        assert self._document.path
        self.selection.source = self._document.path
        self.contents.begin(self._document.pack, self._document.path.name, self._face_down)

    def show_face_down(self, face_down: bool) -> None:
        self._face_down = face_down
        self._refresh()

    def _refresh(self) -> None:
        pack = self._document.pack
        if cell_text(self.name.text()) != pack.name:
            self.name.setText(pack.name)
        self.exact_spelling.setChecked(pack.exact_spelling)
        self.contents.show_pack(pack, self._face_down)
        for export in self._exports:
            export.setEnabled(self._document.is_playable)

    def _show_tools(self) -> None:
        contents, count = self.contents, len(self.contents.chosen_keys())
        for tool in (self._edit_button, *self._moves):
            tool.setVisible(not contents.shows_words)
            can_apply = tool is self._edit_button or not contents.is_filtered
            tool.setEnabled(can_apply and contents.current_puzzle is not None)
        one = self.tr("Remove word") if contents.shows_words else self.tr("Remove card")
        self._remove.relabel(self.tr("Remove {0:,}").format(count) if count > 1 else one)
        self._remove.setEnabled(count > 0)

    def _rename(self, text: str) -> None:
        self._document.change(replace(self._document.pack, name=cell_text(text)), undo_key="name")

    def _set_exact_spelling(self, is_on: bool) -> None:
        self._document.change(replace(self._document.pack, exact_spelling=is_on))

    def _set_words(self, cards: tuple[WordCard, ...]) -> None:
        self._document.change(replace(self._document.pack, words=tuple(cards)))

    def _edit(self) -> None:
        assert self.contents.current_puzzle
        show = partial(self.card_chosen.emit, self.contents.current_puzzle.id)
        if self._face_down:
            warning = self.tr("You will see its picture and its answer.")
            ask(self, self.tr("Open this card?"), warning, self.tr("Open it"), show)
        else:
            show()

    def _move(self, step: int) -> None:
        puzzles, here = list(self._document.pack.puzzles), self.contents.grid.row
        if 0 <= here + step < len(puzzles):
            puzzles.insert(here + step, puzzles.pop(here))
            self._document.change(replace(self._document.pack, puzzles=tuple(puzzles)))
            self.contents.grid.choose(here + step)

    def _remove_chosen(self) -> None:
        pack, keys = self._document.pack, set(self.contents.chosen_keys())
        self.contents.grid.scrollTo(self.contents.grid.currentIndex())
        puzzles = tuple(puzzle for puzzle in pack.puzzles if card_key(puzzle) not in keys)
        words = tuple(keep_words(pack.words, lambda key: key not in keys))
        self._document.change(replace(pack, puzzles=puzzles, words=words))
        self.contents.hide_from_play(self.contents.hidden - keys)  # a new card may be given the same id
