"""One pack: its name and cards, ways to add more, and ways to share it."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from catchgames.cards.card import WordCard
from catchgames.packtools.importing.rows import cell_text
from catchgames.ui.kit.sheet import ask
from catchgames.ui.studio.contents import Contents
from catchgames.ui.studio.controls import button, column, field, row
from catchgames.ui.studio.document import PackDocument
from catchgames.ui.studio.export import Exporter
from catchgames.ui.studio.starters import Starters


class PackScreen(QWidget):
    card_chosen = Signal(str)
    delete_requested = Signal()

    def __init__(self, document: PackDocument, parent: QWidget) -> None:
        super().__init__(parent)
        self._document, self._hidden = document, False
        exporter = Exporter(self)
        self.name = field(self.tr("The pack's name"), length=60)
        self.name.textEdited.connect(self._rename)
        self._shares = (
            button(self.tr("Send"), lambda: exporter.send(document.pack), prop="📦"),
            button(self.tr("Print"), lambda: exporter.print(document.pack), prop="🖨"),
        )
        delete = button(self.tr("Delete pack"), self.delete_requested.emit)
        self.starters = Starters(tall=False)
        self.contents = Contents(self, editable=True)
        self._card_tools = (
            button(self.tr("Edit"), lambda: self._edit(self.contents.grid.row)),
            button(self.tr("Earlier"), partial(self._move, -1)),
            button(self.tr("Later"), partial(self._move, 1)),
        )
        self._remove = button(self.tr("Remove card"), self._remove_chosen)
        for tool in (*self._card_tools, self._remove):
            self.contents.bar.addWidget(tool)
        column(self, row(self.name, *self._shares, delete), self.starters, self.contents)
        self.setFocusProxy(self.contents)

        grid, table = self.contents.grid, self.contents.table
        grid.opened.connect(self._edit)
        grid.doubleClicked.connect(grid.open_index)
        delete_key = QShortcut(
            QKeySequence.StandardKey.Delete, grid, context=Qt.ShortcutContext.WidgetShortcut
        )
        delete_key.activated.connect(self._remove_chosen)
        table.words.edited.connect(self._set_words)
        table.words.refused.connect(document.refused, Qt.ConnectionType.QueuedConnection)
        for view in (grid, table):
            view.selectionModel().currentChanged.connect(self._show_tools)
        self.contents.tabs.chosen.connect(self._show_tools)
        document.changed.connect(self._refresh)

    def set_hidden(self, hidden: bool) -> None:
        self._hidden = hidden
        self._refresh()

    def _refresh(self) -> None:
        pack = self._document.pack
        if cell_text(self.name.text()) != pack.name:
            self.name.setText(pack.name)
        self.contents.show_pack(pack, self._hidden)
        for share in self._shares:
            share.setEnabled(self._document.is_playable)
        self._show_tools()

    def _show_tools(self) -> None:
        contents = self.contents
        for tool in self._card_tools:
            tool.setVisible(not contents.shows_words)
            tool.setEnabled(contents.grid.row >= 0)
        has_row = 0 <= contents.table.currentIndex().row() < len(self._document.pack.words)
        self._remove.setEnabled(has_row if contents.shows_words else contents.grid.row >= 0)

    def _rename(self, text: str) -> None:
        self._document.change(replace(self._document.pack, name=cell_text(text)), run="name")

    def _set_words(self, cards: tuple[WordCard, ...]) -> None:
        self._document.change(replace(self._document.pack, words=tuple(cards)))

    def _edit(self, index: int) -> None:
        show = partial(self.card_chosen.emit, self._document.pack.puzzles[index].id)
        if self._hidden:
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
        if self.contents.shows_words:
            self.contents.table.delete_rows()
        elif (index := self.contents.grid.row) >= 0:
            self.contents.grid.scrollTo(self.contents.grid.currentIndex())
            self._document.delete(self._document.pack.puzzles[index].id)
