"""What a pack holds: its puzzles as a grid, or its words as a table."""

from functools import partial

import msgspec
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QStackedWidget, QWidget

from catchgames.art import theme
from catchgames.cards.card import Puzzle
from catchgames.cards.pack import Pack
from catchgames.ui.kit.choosers import Chooser
from catchgames.ui.studio.controls import column, row
from catchgames.ui.studio.tiles import Tile, TileView
from catchgames.ui.studio.word_table import WordTable

CARD_TILE = QSize(172, 129)
_PUZZLES, _WORDS = range(2)


def puzzle_tile(pack: Pack, puzzle: Puzzle, caption: str, hidden: bool) -> Tile:
    if hidden:
        return Tile(caption)
    # Encoding a pen drawing is much quicker than hashing it.
    key = pack.store, puzzle.backdrop, puzzle.kind, hash(msgspec.msgpack.encode(puzzle.scene))
    return Tile(caption, partial(pack.picture, puzzle), key)


class Contents(QWidget):
    """Other buttons may be added to `bar`, to the right of the two tabs."""

    def __init__(self, parent: QWidget, editable: bool) -> None:
        super().__init__(parent)
        self._pack, self._hidden = Pack(""), False
        self.tabs = Chooser({_PUZZLES: self.tr("Puzzles"), _WORDS: self.tr("Words")}, _PUZZLES)
        self.bar = row(self.tabs, None)
        self.grid = TileView(self.tr("Puzzles"), self._tile, CARD_TILE)
        self.grid.when_empty = self.tr("No picture puzzles yet.")
        self.table = WordTable(editable)
        self._stack = QStackedWidget(self)
        self._stack.addWidget(self.grid)
        self._stack.addWidget(self.table)
        self.tabs.chosen.connect(self._stack.setCurrentIndex)
        column(self, self.bar, self._stack)

    @property
    def shows_words(self) -> bool:
        return self._stack.currentWidget() is self.table

    def show_pack(self, pack: Pack, hidden: bool) -> None:
        self._pack, self._hidden = pack, hidden
        self.tabs.buttons[_PUZZLES].relabel(self.tr("Puzzles: {0:,}").format(len(pack.puzzles)))
        self.tabs.buttons[_WORDS].relabel(self.tr("Words: {0:,}").format(len(pack.every_word)))
        self.grid.show_tiles(len(pack.puzzles))
        self.table.show_words(pack, hidden)

    def rewind(self) -> None:
        """Forget the place in the last pack that was shown."""
        for view in (self.grid, self.table):
            view.selectionModel().clear()
            view.scrollToTop()

    def turn_to(self, cards: Pack) -> None:
        """Show whichever tab these cards are on."""
        self.tabs.buttons[_WORDS if cards.words and not cards.puzzles else _PUZZLES].click()
        self.setFocusProxy(self.table if self.shows_words else self.grid)

    def _tile(self, index: int) -> Tile:
        puzzle = self._pack.puzzles[index]
        caption = self.tr("Card {0}").format(index + 1) if self._hidden else puzzle.answer
        if self._pack.missing_picture(puzzle):
            caption = self.tr("No picture file: {0}").format(caption)
        elif not puzzle.is_finished:
            caption = self.tr("Needs an answer") if puzzle.scene else self.tr("Needs a picture")
        else:
            return puzzle_tile(self._pack, puzzle, caption, self._hidden)
        return puzzle_tile(self._pack, puzzle, caption, self._hidden)._replace(colour=theme.GOLD)
