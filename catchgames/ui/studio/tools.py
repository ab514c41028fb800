"""The buttons and keys that work on the chosen thing."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QGridLayout, QWidget

from catchgames.cards.scene import Item
from catchgames.ui.studio import arranging
from catchgames.ui.studio.board import Board
from catchgames.ui.studio.controls import button

_COLUMNS = 5
_GROWTH, _TURN = 1.15, 15
_OTHER_KEYS = {"+": ["="], "Del": ["Backspace"]}


class Tools(QWidget):
    def __init__(self, board: Board) -> None:
        super().__init__()
        self._board = board
        tools: dict[str, tuple[str, Callable[[], None]]] = {
            "-": (self.tr("Smaller"), partial(board.edit, partial(arranging.resized, factor=1 / _GROWTH))),
            "+": (self.tr("Bigger"), partial(board.edit, partial(arranging.resized, factor=_GROWTH))),
            "L": (self.tr("Turn left"), partial(board.edit, partial(arranging.turned, degrees=-_TURN))),
            "R": (self.tr("Turn right"), partial(board.edit, partial(arranging.turned, degrees=_TURN))),
            "F": (self.tr("Flip"), partial(board.edit, arranging.flipped)),
            "PgDown": (self.tr("Behind"), partial(self._reorder, -1)),
            "PgUp": (self.tr("In front"), partial(self._reorder, 1)),
            "M": (self.tr("Animate"), partial(board.edit, arranging.with_next_motion)),
            "C": (self.tr("Copy"), self._copy),
            "Del": (self.tr("Remove"), self._remove),
        }
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        self.buttons = {key: button(name, action, pixels=15) for key, (name, action) in tools.items()}
        for index, (key, each) in enumerate(self.buttons.items()):
            each.setToolTip(f"{each.words} ({key})")
            each.setMinimumHeight(44)
            grid.addWidget(each, *divmod(index, _COLUMNS))
            grid.setColumnStretch(index % _COLUMNS, 1)
            shortcut = QShortcut(board)
            shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
            shortcut.setKeys([QKeySequence(name) for name in (key, *_OTHER_KEYS.get(key, []))])
            shortcut.activated.connect(each.click)
        board.chose.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        item = self._board.item
        self.setEnabled(item is not None)
        names = (
            self.tr("Animate"),
            self.tr("Sways"),
            self.tr("Hops"),
            self.tr("Beats"),
            self.tr("Shakes"),
            self.tr("Spins"),
        )
        motion = item.motion if item else None
        self.buttons["M"].relabel(
            names[arranging.MOTIONS.index(motion) if motion in arranging.MOTIONS else 0]
        )

    def _reorder(self, step: int) -> None:
        scene, here = list(self._board.picture.scene), self._board.chosen
        if 0 <= here + step < len(scene):
            scene.insert(here + step, scene.pop(here))
            self._finish(scene, here + step)

    def _copy(self) -> None:
        picture = self._board.picture
        item = arranging.pinned(picture.scene[self._board.chosen], picture)
        beside = arranging.moved(item, arranging.centre_of(item) + QPointF(20, 14), picture.width)
        self._finish([*picture.scene, beside], len(picture.scene))

    def _remove(self) -> None:
        self._board.setFocus()
        self._finish(
            [item for i, item in enumerate(self._board.picture.scene) if i != self._board.chosen], -1
        )

    def _finish(self, scene: list[Item], chosen: int) -> None:
        self._board.edited.emit(tuple(scene), None)
        self._board.choose(chosen)
