"""Choosing the picture for a word."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from catchgames.cards.prop_names import search_props
from catchgames.cards.scene import Item, Picture
from catchgames.translation import tr
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.studio.controls import field
from catchgames.ui.studio.tiles import TileContent, TileView


class PropSheet(Sheet):
    """`then` is given what `Word.prop` should become."""

    def __init__(self, over: QWidget, word: str, then: Callable[[str | None], object]) -> None:
        super().__init__(over, tr("A picture for {0}").format(word), 720)
        self._then, self._props = then, search_props("")
        self.search = field(self.tr("Search by name"))
        self.grid = TileView(self.tr("Pictures"), self._tile, QSize(76, 76), 14)
        self.grid.when_empty = self.tr("Nothing has that name.")
        self.grid.setMinimumHeight(round(over.window().height() * 0.42))
        self.column.addWidget(self.search)
        self.column.addWidget(self.grid)
        self.add_button(self.tr("No picture"), partial(then, ""))
        self.add_button(self.tr("Suggest one"), partial(then, None))
        self.add_button(self.tr("Cancel"))
        self.search.textChanged.connect(self._refill)
        self.search.returnPressed.connect(self._take_first)
        self.grid.opened.connect(self._take)
        self._refill("")
        self.search.setText(word if search_props(word) else "")
        self.search.selectAll()
        self.open()
        self.search.setFocus()

    def _refill(self, text: str) -> None:
        self._props = search_props(text)
        self.grid.show_tiles(len(self._props))
        self.grid.scrollToTop()

    def _tile(self, row: int) -> TileContent:
        picture = Picture("cream", (Item(prop=self._props[row].prop, size=260),), square=True)
        return TileContent(self._props[row].name, lambda: picture, picture)

    def _take_first(self) -> None:
        if self._props:
            self._take(0)

    def _take(self, row: int) -> None:
        self.dismiss()
        self._then(self._props[row].prop)
