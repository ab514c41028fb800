"""The search field and the menus that narrow a pack's cards."""

from collections.abc import Iterable, Mapping, Set
from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QStyledItemDelegate, QWidget

from catchgames.art import theme
from catchgames.cards.card import Kind
from catchgames.cards.selection import Query
from catchgames.translation import tr
from catchgames.ui.kit import style
from catchgames.ui.studio.controls import column, field, row, switch

_MENU_STYLE = f"""
QComboBox {{
    background: {theme.RAISED.name()}; color: white; border: 2px solid {theme.RAISED.name()};
    border-radius: 10px; padding: 7px 10px; font-size: 16px; combobox-popup: 0;
}}
QComboBox[narrows="true"] {{ background: {theme.TEAL.name()}; color: {theme.NIGHT.name()}; }}
QComboBox:focus {{ border-color: white; }}
QComboBox::drop-down {{ border: none; width: 0; }}
QComboBox QAbstractItemView {{ background: {theme.PANEL.name()}; color: white; border: none; outline: none; }}
QComboBox QAbstractItemView::item {{ min-height: 38px; padding: 0 6px; }}
QComboBox QAbstractItemView::item:selected {{ background: {theme.VIOLET.name()}; }}
{style.SCROLL_BAR}
"""


def kind_names() -> dict[Kind, str]:
    return {
        "regular": tr("Regular"),
        "super": tr("Super"),
        "bonus": tr("Bonus"),
    }


def difficulty_names() -> dict[int, str]:
    return {
        1: tr("Easy"),
        2: tr("Medium"),
        3: tr("Hard"),
    }


class _Menu(QComboBox):
    """Its first entry matches anything, and has no data."""

    def __init__(self, anything: str, options: Mapping[Any, str], width: int = 148) -> None:
        super().__init__()
        for part in (self, self.view()):
            part.setAccessibleName(anything)
        self.setItemDelegate(QStyledItemDelegate(self))  # Qt's own for menus ignores style sheets
        self.setStyleSheet(_MENU_STYLE)
        self.setFixedWidth(width)
        self.addItem(f"{anything}…")
        for value, name in options.items():
            self.addItem(name, value)
        self.currentIndexChanged.connect(self._show_state)

    def _show_state(self, index: int) -> None:
        self.setProperty("narrows", index > 0)
        self.style().polish(self)


class FilterBar(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.search = field(self.tr("Search"))
        self.search.setFont(theme.font(17))
        self.kind = _Menu(self.tr("Any kind"), kind_names(), width=116)
        self.difficulty = _Menu(self.tr("Any difficulty"), difficulty_names())
        self.tag = _Menu(self.tr("Any tag"), {})
        self.only_hidden = switch(self.tr("Only hidden"))
        self._menus = self.kind, self.difficulty, self.tag
        column(self, row(self.search, *self._menus, self.only_hidden))
        self.search.textChanged.connect(self.changed)
        self.only_hidden.toggled.connect(self.changed)
        for menu in self._menus:
            menu.currentIndexChanged.connect(self.changed)

    def query(self, hidden: Set[str]) -> Query:
        kind, difficulty, tag = (menu.currentData() for menu in self._menus)
        among = hidden if self.only_hidden.isChecked() else None
        return Query(self.search.text().strip(), kind, difficulty, tag, among)

    def clear(self, tags: Iterable[str]) -> None:
        """Match every card again, and offer these tags. This emits nothing."""
        with QSignalBlocker(self):
            self.search.clear()
            self.only_hidden.setChecked(False)
            for menu in self._menus:
                menu.setCurrentIndex(0)
            self.tag.model().removeRows(1, self.tag.count() - 1)
            for tag in sorted(tags):
                self.tag.addItem(tag, tag)

    def show_controls(self, for_puzzles: bool, has_hidden: bool) -> None:
        for menu in self._menus:
            menu.setVisible(for_puzzles and menu.count() > 1)
        self.only_hidden.setVisible(has_hidden or self.only_hidden.isChecked())
