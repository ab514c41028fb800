"""A board with its tools on one side and the game's buttons on the other."""

from collections.abc import Collection

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QButtonGroup, QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from catchgames.art import theme
from catchgames.ink.canvas import InkCanvas
from catchgames.rules.marks import ERASER, INKS
from catchgames.storage.preferences import load_preferences
from catchgames.ui.drawing.tools import CLEAR_ICON, ERASER_ICON, SWAP_ICON, UNDO_ICON, ToolButton
from catchgames.ui.kit.palm import ignore_touch
from catchgames.ui.kit.shortcuts import WindowShortcuts

INK_KEYS = "KRBGOW"
GAP, ACTION_GAP = 12, 28
TOOL_ROWS = 5


class DrawingArea(QWidget):
    """The tools lie by the drawing hand; actions such as Done lie across the board, out of its way."""

    side_changed = Signal(bool)

    def __init__(self) -> None:
        super().__init__()
        self.left_handed = False
        self.canvas = InkCanvas()
        self.canvas.firmness = lambda: load_preferences().firmness
        self.setFocusProxy(self.canvas)
        self._inks = QButtonGroup(self)
        self._tools = self._make_tools()
        self._actions = QVBoxLayout()
        self._actions.setSpacing(GAP)
        self._actions.addStretch()
        self._actions.addStretch()
        # The tools are the canvas's siblings: as its children they would never get a pen's clicks.
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(0)
        self._row.addStretch()
        self._row.addLayout(self._actions)
        self._row.addSpacing(ACTION_GAP)
        self._row.addWidget(self.canvas, 1000)
        self._row.addSpacing(GAP)
        self._row.addWidget(self._tools)
        self._row.addStretch()
        self._inks.buttonClicked.connect(self._choose_ink)
        self.canvas.ink_changed.connect(self._show_ink)
        self.canvas.hand_near.connect(lambda ms: ignore_touch(self, ms))
        self._show_ink(self.canvas.ink)

    def set_left_handed(self, left_handed: bool) -> None:
        self.left_handed = left_handed
        ways = QBoxLayout.Direction
        self._row.setDirection(ways.RightToLeft if left_handed else ways.LeftToRight)

    def add_action(self, button: QWidget) -> None:
        """Add a button, or any other widget, below those already on the far side."""
        self._actions.insertWidget(self._actions.count() - 1, button)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Grow the tools with the board, and keep them at its edge on a wide screen."""
        side = min(max(self.height() // 8, 60), 104)
        self._tools.setFixedWidth(2 * side)
        self._tools.setMaximumHeight(round(side * (TOOL_ROWS + 0.6)))
        self.canvas.setMaximumWidth(max(self.canvas.minimumWidth(), self.height() * 4 // 3))

    def give_up_keys(self, keys: Collection[str]) -> None:
        """Leave these keys to someone else, and take them off the tools."""
        for key, button in self._keyed.items():
            button.show_letter("" if key in keys else key)
        self._shortcuts.actions = {key: button.click for key, button in self._keyed.items() if button.letter}

    def _make_tools(self) -> QWidget:
        names = [self.tr("Black"), self.tr("Red"), self.tr("Blue")]
        names += [self.tr("Green"), self.tr("Orange"), self.tr("Brown")]
        inks = [ToolButton(*each) for each in zip(names, INK_KEYS, map(QColor, INKS), strict=True)]
        eraser = ToolButton(self.tr("Eraser"), "E", ERASER_ICON)
        for ink, button in enumerate([eraser, *inks], ERASER):
            button.setCheckable(True)
            self._inks.addButton(button, ink - ERASER)  # Qt reserves the id -1
        undo = ToolButton(self.tr("Undo"), "U", UNDO_ICON)
        undo.clicked.connect(self.canvas.take_back)
        clear = ToolButton(self.tr("Clear"), "C", CLEAR_ICON)
        clear.clicked.connect(self.canvas.wipe)
        swap = ToolButton(self.tr("Swap sides"), "X", SWAP_ICON, theme.PANEL)
        swap.clicked.connect(self._swap_sides)
        buttons = [*inks, eraser, undo, clear, swap]
        self._keyed = {button.letter: button for button in buttons}
        self._shortcuts = WindowShortcuts(self, {})
        self.give_up_keys(())
        tools = QWidget()
        grid = QGridLayout(tools)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        for index, button in enumerate(buttons):
            row, column = divmod(index, 2)
            grid.addWidget(button, row if button in inks else row + 1, column)
        grid.setRowMinimumHeight(len(inks) // 2, GAP)
        return tools

    def _choose_ink(self) -> None:
        self.canvas.set_ink(self._inks.checkedId() + ERASER)

    def _show_ink(self, ink: int) -> None:
        self._inks.button(ink - ERASER).setChecked(True)

    def _swap_sides(self) -> None:
        self.set_left_handed(not self.left_handed)
        self.side_changed.emit(self.left_handed)
