"""Things to put on a card: props found by name, lettering, the robot and backdrops."""

from functools import cache, partial
from typing import NamedTuple, get_args

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QMimeData, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QDrag, QMouseEvent, QPixmap
from PySide6.QtWidgets import QApplication, QWidget

from catchgames.art.card_art import still_image
from catchgames.art.props import PLAIN_BACKDROPS
from catchgames.cards.library import own_art
from catchgames.cards.prop_names import NamedProp, search_props
from catchgames.cards.scene import MAX_WORD, Expression, Item, Picture, Pose
from catchgames.packtools.importing.cells import cell_text
from catchgames.ui.kit.palm import is_by_finger
from catchgames.ui.studio.controls import column, field, narrow_chooser
from catchgames.ui.studio.scene_editor import ITEM_MIME
from catchgames.ui.studio.tiles import TileContent, TileView

PROPS, WORDS, ROBOT, BACKDROPS = range(4)
_COLOURS = (
    "gold",
    "tomato",
    "hotpink",
    "orange",
    "limegreen",
    "dodgerblue",
    "mediumpurple",
    "sienna",
    "white",
    "black",
)
_SHAPES = ("box", "oval", "star", "triangle")


class _Entry(NamedTuple):
    name: str
    gives: Item | str
    """An item, or the name of a backdrop."""


class _DragGrid(TileView):
    """Tiles that can be dragged as well as pressed."""

    dragged = Signal(int)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        moved, pressed = event.position().toPoint() - self.pressed_at, self.indexAt(self.pressed_at)
        is_far = moved.manhattanLength() > 2 * QApplication.startDragDistance()
        is_scroll = is_by_finger(event) and abs(moved.y()) > abs(moved.x())
        if event.buttons() & Qt.MouseButton.LeftButton and is_far and pressed.isValid() and not is_scroll:
            self.dragged.emit(pressed.row())


class Palette(QWidget):
    item_chosen = Signal(object)
    face_chosen = Signal(object)
    """Carries a standing robot with that face."""
    backdrop_chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._entries: list[_Entry] = []
        names = {
            PROPS: self.tr("Props"),
            WORDS: self.tr("Text"),
            ROBOT: self.tr("Blip"),
            BACKDROPS: self.tr("Backdrop"),
        }
        self.tabs = narrow_chooser(names, PROPS)
        self.typed = field("", length=MAX_WORD)
        self.grid = _DragGrid(self.tr("Things to add"), self._tile, QSize(56, 56), 13)
        self.grid.when_empty = self.tr("Nothing has that name.")
        column(self, self.tabs, self.typed, self.grid)
        self.tabs.chosen.connect(self._show_tab)
        self.typed.textChanged.connect(self._refill)
        self.typed.returnPressed.connect(self._take_first)
        self.grid.opened.connect(self._take)
        self.grid.dragged.connect(self._drag)
        self.setFocusProxy(self.typed)
        self._show_tab(PROPS)

    def _show_tab(self, tab: int) -> None:
        self._tab = tab
        prompt = self.tr("Type your text") if tab == WORDS else self.tr("Search by name")
        self.typed.setPlaceholderText(prompt)
        self.typed.setAccessibleName(prompt)
        self.typed.clear()
        self._refill()

    def _refill(self) -> None:
        text, tab = cell_text(self.typed.text()), self._tab
        if tab == WORDS:
            size = min(40, 260 / max(1, len(text)))
            self._entries = [_Entry("", Item(word=text or "Aa", size=size, colour=name)) for name in _COLOURS]
        else:
            self._entries = [entry for entry in _fixed_entries(tab) if text.casefold() in entry.name]
        if tab == PROPS:
            self._entries[:0] = map(_prop_entry, search_props(text))
        self.grid.show_tiles(len(self._entries))
        self.grid.choose(-1)
        self.grid.scrollToTop()

    def _tile(self, index: int) -> TileContent:
        name, gives = self._entries[index]
        return TileContent(name or getattr(gives, "colour", ""), partial(_sample, gives), gives)

    def _take_first(self) -> None:
        if self._entries and self.typed.text().strip():
            self._take(0)
            self.typed.selectAll()

    def _take(self, index: int) -> None:
        name, gives = self._entries[index]
        if isinstance(gives, str):
            self.backdrop_chosen.emit(gives)
        elif gives.robot and name == gives.face:
            self.face_chosen.emit(gives)
        elif gives.word and not cell_text(self.typed.text()):
            self.typed.setFocus()
        else:
            self.item_chosen.emit(gives)

    def _drag(self, index: int) -> None:
        gives = self._entries[index].gives
        if isinstance(gives, str):
            self.backdrop_chosen.emit(gives)
            return
        drag, data = QDrag(self), QMimeData()
        data.setData(ITEM_MIME, msgspec.json.encode(gives))
        drag.setMimeData(data)
        drag.setPixmap(QPixmap.fromImage(still_image(_sample(gives), 72)))
        drag.setHotSpot(QPoint(36, 36))
        drag.exec(Qt.DropAction.CopyAction)


@cache
def _prop_entry(named: NamedProp) -> _Entry:
    return _Entry(named.name, Item(prop=named.prop, size=100))


def _fixed_entries(tab: int) -> list[_Entry]:
    if tab == PROPS:
        return [_Entry(shape, Item(shape=shape, size=100)) for shape in _SHAPES]  # type: ignore[arg-type]
    if tab == ROBOT:
        poses = [_Entry(pose, Item(robot=pose, size=190)) for pose in get_args(Pose)]
        faces = [_Entry(face, Item(robot="stand", face=face, size=190)) for face in get_args(Expression)]
        return poses + faces
    return [_Entry(name, name) for name in (*sorted(own_art("backdrops")), *PLAIN_BACKDROPS)]


def _sample(gives: Item | str) -> Picture:
    if isinstance(gives, str):
        return Picture(gives, (), square=True)
    return Picture("cream", (replace(gives, size=(270, 0) if gives.word else 260),), square=True)
