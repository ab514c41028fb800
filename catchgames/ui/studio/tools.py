"""The buttons and keys that work on the chosen thing."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGridLayout, QWidget

from catchgames.cards.scene import Item
from catchgames.cards.story import with_entrance_moved
from catchgames.keyboard import key_label
from catchgames.ui.kit.shortcuts import Shortcuts
from catchgames.ui.studio.controls import button
from catchgames.ui.studio.scene_editor import SceneEditor
from catchgames.ui.studio.scene_edits import (
    MOTIONS,
    centre_of,
    flipped,
    movable,
    moved,
    resized,
    turned,
    with_next_motion,
)

_COLUMNS = 6
_GROWTH, _TURN = 1.15, 15
_OTHER_KEYS = {"+": ["="], "Del": ["Backspace"]}


class Tools(QWidget):
    def __init__(self, scene_editor: SceneEditor) -> None:
        super().__init__()
        self._editor = scene_editor
        edit = scene_editor.edit
        tools: dict[str, tuple[str, Callable[[], None]]] = {
            "-": (self.tr("Smaller"), lambda: edit(partial(resized, factor=1 / _GROWTH))),
            "+": (self.tr("Bigger"), lambda: edit(partial(resized, factor=_GROWTH))),
            "L": (self.tr("Turn left"), lambda: edit(partial(turned, degrees=-_TURN))),
            "R": (self.tr("Turn right"), lambda: edit(partial(turned, degrees=_TURN))),
            "F": (self.tr("Flip"), lambda: edit(flipped)),
            "M": (self.tr("Animate"), lambda: edit(with_next_motion)),
            "PgDown": (self.tr("Behind"), partial(self._reorder, -1)),
            "PgUp": (self.tr("In front"), partial(self._reorder, 1)),
            "S": (self.tr("Sooner"), partial(self._retime, -1)),
            "A": (self.tr("Later"), partial(self._retime, 1)),
            "C": (self.tr("Copy"), self._copy),
            "Del": (self.tr("Remove"), self._remove),
        }
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        self.buttons = {key: button(name, action, pixels=15) for key, (name, action) in tools.items()}
        for index, (key, each) in enumerate(self.buttons.items()):
            each.setToolTip(f"{each.words} ({key_label(key)})")
            each.setMinimumHeight(44)
            grid.addWidget(each, *divmod(index, _COLUMNS))
            grid.setColumnStretch(index % _COLUMNS, 1)
        keys = {
            name: each.click
            for key, each in self.buttons.items()
            for name in (key, *_OTHER_KEYS.get(key, []))
        }
        Shortcuts(scene_editor, keys, repeat=True)
        scene_editor.choice_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        item = self._editor.item
        self.setEnabled(item is not None)
        for key in "SA":
            self.buttons[key].setEnabled(len(self._editor.entrances) > 1)
        names = (
            self.tr("Animate"),
            self.tr("Sways"),
            self.tr("Hops"),
            self.tr("Beats"),
            self.tr("Shakes"),
            self.tr("Spins"),
        )
        motion = item.motion if item else None
        self.buttons["M"].relabel(names[MOTIONS.index(motion)] if motion in MOTIONS else self.tr("Moves"))

    def _reorder(self, step: int) -> None:
        scene, here = list(self._editor.picture.scene), self._editor.chosen
        if 0 <= here + step < len(scene):
            scene.insert(here + step, scene.pop(here))
            self._set_scene(scene, here + step)

    def _retime(self, step: int) -> None:
        scene = with_entrance_moved(self._editor.picture.scene, self._editor.chosen, step)
        self._editor.edited.emit(scene, None)

    def _copy(self) -> None:
        picture = self._editor.picture
        item = movable(picture.scene[self._editor.chosen], picture)
        beside = moved(item, centre_of(item) + QPointF(20, 14), picture.width)
        self._set_scene([*picture.scene, beside], len(picture.scene))

    def _remove(self) -> None:
        self._editor.setFocus()
        scene = list(self._editor.picture.scene)
        del scene[self._editor.chosen]
        self._set_scene(scene, -1)

    def _set_scene(self, scene: list[Item], chosen: int) -> None:
        self._editor.edited.emit(tuple(scene), None)
        self._editor.choose(chosen)
