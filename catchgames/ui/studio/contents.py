"""What a pack holds: its puzzles as a grid, or its words as a table."""

from collections.abc import Sequence
from functools import partial

import msgspec
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QStackedWidget, QWidget

from catchgames.art import theme
from catchgames.cards.card import Puzzle
from catchgames.cards.pack import Pack
from catchgames.ui.kit.choosers import Chooser
from catchgames.ui.studio.controls import column, row
from catchgames.ui.studio.tiles import TileContent, TileView
from catchgames.ui.studio.word_table import WordTable

CARD_TILE = QSize(172, 129)
_PUZZLES, _WORDS = range(2)


def puzzle_tile(pack: Pack, puzzle: Puzzle, caption: str, face_down: bool) -> TileContent:
    if face_down:
        return TileContent(caption)
    # Encoding a pen drawing is much quicker than hashing it.
    key = pack.store, puzzle.backdrop, puzzle.kind, hash(msgspec.msgpack.encode(puzzle.scene))
    return TileContent(caption, partial(pack.picture, puzzle), key)


class Contents(QWidget):
    """Other buttons may be added to `bar`, to the right of the two tabs."""

    def __init__(self, parent: QWidget, editable: bool, lines: int = 1) -> None:
        super().__init__(parent)
        self.pack, self.face_down = Pack(""), False
        self.puzzle_rows: Sequence[int] = ()
        """The position in the pack of each puzzle on show."""
        self.tabs = Chooser({_PUZZLES: self.tr("Puzzles"), _WORDS: self.tr("Words")}, _PUZZLES)
        self.bar = row(self.tabs, None)
        self.grid = TileView(self.tr("Puzzles"), self.tile_at, CARD_TILE, 16, lines, click_opens=False)
        self.table = WordTable(editable)
        self._stack = QStackedWidget(self)
        self._stack.addWidget(self.grid)
        self._stack.addWidget(self.table)
        self.tabs.chosen.connect(self._stack.setCurrentIndex)
        column(self, self.bar, self._stack)

    @property
    def shows_words(self) -> bool:
        return self._stack.currentWidget() is self.table

    def show_pack(self, pack: Pack, face_down: bool) -> None:
        self.pack, self.face_down = pack, face_down
        self.show_rows(range(len(pack.puzzles)), range(len(pack.words)))

    def show_rows(self, puzzles: Sequence[int], words: Sequence[int]) -> None:
        """Show only the cards at these positions in the pack."""
        pack, self.puzzle_rows = self.pack, puzzles
        is_all = len(words) == len(pack.words)
        count = len(pack.every_word) if is_all else sum(len(pack.words[row].words) for row in words)
        self.tabs.buttons[_PUZZLES].relabel(self.tr("Puzzles: {0:,}").format(len(puzzles)))
        self.tabs.buttons[_WORDS].relabel(self.tr("Words: {0:,}").format(count))
        self.grid.when_empty = (
            self.tr("No puzzle matches.") if pack.puzzles else self.tr("No picture puzzles yet.")
        )
        self.grid.show_tiles(len(puzzles))
        self.table.show_words(pack, words, self.face_down)

    def scroll_to_start(self) -> None:
        for view in (self.grid, self.table):
            view.selectionModel().clear()
            view.scrollToTop()

    def show_tab_of(self, cards: Pack) -> None:
        """Show whichever tab these cards are on."""
        self.tabs.buttons[_WORDS if cards.words and not cards.puzzles else _PUZZLES].click()
        self.setFocusProxy(self.table if self.shows_words else self.grid)

    def tile_at(self, row: int) -> TileContent:
        puzzle = self.pack.puzzles[index := self.puzzle_rows[row]]
        caption = self.tr("Card {0}").format(index + 1) if self.face_down else puzzle.answer
        tile = puzzle_tile(self.pack, puzzle, caption, self.face_down)
        if self.pack.missing_picture(puzzle):
            return tile._replace(caption=self.tr("No picture file: {0}").format(caption), colour=theme.GOLD)
        if not puzzle.is_finished:
            needs = self.tr("Needs an answer") if puzzle.scene else self.tr("Needs a picture")
            return tile._replace(caption=needs, colour=theme.GOLD)
        return tile
