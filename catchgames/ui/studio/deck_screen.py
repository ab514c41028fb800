"""The built-in deck, to browse, copy from, print or hide from play."""

from PySide6.QtWidgets import QWidget

from catchgames.cards.card import Puzzle
from catchgames.cards.pack import BUILTIN, Pack
from catchgames.cards.shelf import Shelf
from catchgames.ui.kit.sheet import ask
from catchgames.ui.studio.browser import Browser
from catchgames.ui.studio.card_sheets import StagePreview
from catchgames.ui.studio.controls import button, column
from catchgames.ui.studio.selection_bar import SelectionBar


class DeckScreen(QWidget):
    def __init__(self, shelf: Shelf, parent: QWidget) -> None:
        super().__init__(parent)
        self.browser = Browser(self, shelf.folder, editable=False)
        self._look = button(self.tr("Look at this card"), self._show_current)
        self.selection = SelectionBar(self.browser, shelf, self._look)
        column(self, self.browser, self.selection)
        self.setFocusProxy(self.browser)
        self.browser.puzzle_opened.connect(self._open)
        self.browser.changed.connect(self._refresh)

    def show_deck(self, deck: Pack) -> None:
        self.browser.begin(deck, BUILTIN, face_down=True)

    def show_face_down(self, face_down: bool) -> None:
        self.browser.show_pack(self.browser.pack, face_down)

    def _refresh(self) -> None:
        self._look.setVisible(not self.browser.shows_words)
        self._look.setEnabled(self.browser.current_puzzle is not None)

    def _open(self, puzzle: Puzzle) -> None:
        if self.browser.face_down:
            warning = self.tr("You will see its picture and its answer.")
            ask(self, self.tr("Turn this card over?"), warning, self.tr("Turn it over"), self._show_current)
        else:
            self._show_current()

    def _show_current(self) -> None:
        if puzzle := self.browser.current_puzzle:
            StagePreview(self, puzzle.answer, self.browser.pack.picture(puzzle), covers=()).open()
