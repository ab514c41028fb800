"""The studio's first screen: ways to start, and the packs on the shelf or deleted from it."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from catchgames.art import theme
from catchgames.cards.limits import PackError
from catchgames.cards.pack import Pack
from catchgames.cards.reading import forget_errors, read_pack_in_steps
from catchgames.cards.scene import Item, Picture
from catchgames.cards.shelf import Shelf, is_face_down
from catchgames.ui.kit.choosers import Chooser
from catchgames.ui.kit.sheet import tell
from catchgames.ui.kit.text import label
from catchgames.ui.studio.contents import CARD_TILE, puzzle_tile
from catchgames.ui.studio.controls import button, column, describe_cards, row
from catchgames.ui.studio.starters import Starters
from catchgames.ui.studio.tiles import TileContent, TileView
from catchgames.work.runner import TaskRunner
from catchgames.work.steps import Steps

_WORDS_COVER = Picture("lemon", (Item(prop="📝", size=190),))


class Home(QWidget):
    pack_chosen = Signal(object)
    deck_chosen = Signal()

    def __init__(self, shelf: Shelf, parent: QWidget) -> None:
        super().__init__(parent)
        self._shelf, self._face_down = shelf, False
        self._paths: list[Path] = []
        self._packs: dict[Path, Pack | None] = {}
        self.starters = Starters(tall=True)
        self.tabs = Chooser({"kept": self.tr("Your packs"), "deleted": self.tr("Deleted")}, "kept")
        self.tabs.chosen.connect(self.reload)
        self._advice = label("", 17, theme.LILAC)
        self.grid = TileView(self.tr("Packs"), self._tile, CARD_TILE, 18)
        self.grid.opened.connect(self._open)
        deck = button(self.tr("The built-in deck"), self.deck_chosen.emit, theme.VIOLET, "🔍")
        column(self, self.starters, row(self.tabs, deck, None, self._advice), self.grid)
        self.setFocusProxy(self.starters)
        self._loader = TaskRunner(self)

    def reload(self) -> None:
        """List the packs at once, and read them one at a time afterwards."""
        if self.tabs.buttons["deleted"].isChecked():
            self._paths = self._shelf.removed()
            self._advice.setText(self.tr("Choose a pack to bring it back"))
            self.grid.when_empty = self.tr("Packs that you delete wait here, in case you want them back.")
        else:
            self._paths = self._shelf.paths()
            self._advice.setText(self.tr("You can also drop or paste pictures, lists and packs here"))
            self.grid.when_empty = self.tr("No packs yet. Choose a way to start, above.")
        self._packs.clear()
        forget_errors()
        self.grid.show_tiles(len(self._paths))
        self._loader.start(self._read_packs())

    def show_face_down(self, face_down: bool) -> None:
        self._face_down = face_down
        self.grid.viewport().update()

    def _read_packs(self) -> Steps[None]:
        for path in self._paths:
            pack = yield from read_pack_in_steps(path)
            self._packs[path] = pack.finished if isinstance(pack, Pack) else None
            self.grid.show_tiles(len(self._paths))
            yield None

    def _tile(self, index: int) -> TileContent:
        path = self._paths[index]
        if (pack := self._packs.get(path)) is None:
            state = self.tr("Can't be opened") if path in self._packs else self.tr("Reading…")
            return TileContent(path.name, detail=state)
        if not pack.puzzles:
            return TileContent(pack.name, lambda: _WORDS_COVER, _WORDS_COVER, describe_cards(pack))
        tile = puzzle_tile(pack, pack.puzzles[0], pack.name, self._face_down or is_face_down(path))
        return tile._replace(detail=describe_cards(pack))

    def _open(self, index: int) -> None:
        path = self._paths[index]
        if self.tabs.buttons["deleted"].isChecked():
            try:
                path = self._shelf.bring_back(path)
            except (PackError, OSError) as error:
                tell(self, self.tr("That pack can't be brought back"), str(error))
                return
            self.tabs.buttons["kept"].click()
            self.grid.choose(self._paths.index(path))
        else:
            self.pack_chosen.emit(path)
