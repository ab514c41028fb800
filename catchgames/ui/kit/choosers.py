"""Controls for picking a value, large enough for a pen or a finger."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QHBoxLayout, QWidget

from catchgames.art import theme
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.text import CENTRE, label


class Chooser(QWidget):
    """A row of buttons, one of which is on."""

    chosen = Signal(object)

    def __init__(self, options: Mapping[Any, str], value: object) -> None:
        super().__init__()
        self.buttons = {option: BigButton(words, pixels=17) for option, words in options.items()}
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(2)
        self._group = QButtonGroup(self)
        self._group.idClicked.connect(self._choose)
        for id, button in enumerate(self.buttons.values()):
            button.setCheckable(True)
            self._group.addButton(button, id)
            row.addWidget(button, 1)
        self.set_value(value)

    def set_value(self, value: object) -> None:
        if value in self.buttons:
            self.buttons[value].setChecked(True)

    def _choose(self, id: int) -> None:
        self.chosen.emit(list(self.buttons)[id])


class Stepper(QWidget):
    """A value between a minus and a plus."""

    chosen = Signal(object)

    def __init__(
        self, name: str, values: Sequence[int], value: int, words: Callable[[int], str] = str
    ) -> None:
        super().__init__()
        self._values, self._words = values, words
        self._shown = label(pixels=20, colour=theme.WHITE)
        self._shown.setAlignment(CENTRE)
        self.less, self.more = BigButton("−", pixels=17), BigButton("+", pixels=17)
        self.less.setAccessibleName(self.tr("{name}: less").format(name=name))
        self.more.setAccessibleName(self.tr("{name}: more").format(name=name))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for widget, stretch in ((self.less, 2), (self._shown, 3), (self.more, 2)):
            row.addWidget(widget, stretch)
        self.less.clicked.connect(self._step)
        self.more.clicked.connect(self._step)
        self.set_value(value)

    def set_value(self, value: int) -> None:
        self._at = min(range(len(self._values)), key=lambda at: abs(self._values[at] - value))
        self._shown.setText(self._words(self._values[self._at]))

    def _step(self) -> None:
        at = self._at + (1 if self.sender() is self.more else -1)
        if 0 <= at < len(self._values):
            self.set_value(self._values[at])
            self.chosen.emit(self._values[at])


def add_row(grid: QGridLayout, name: str, control: QWidget) -> QWidget:
    """Add a control beside its name, and return the name's label."""
    row = grid.rowCount()
    control.setAccessibleName(name)
    grid.addWidget(words := label(name, 18, theme.LILAC), row, 0)
    grid.addWidget(control, row, 1)
    grid.setColumnStretch(1, 1)
    return words
