"""The buttons under a browser that copy, print or hide the cards chosen in it."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from catchgames.art import theme
from catchgames.cards.pack import Pack
from catchgames.cards.selection import select_cards
from catchgames.cards.shelf import Shelf
from catchgames.ui.kit.text import label
from catchgames.ui.studio.browser import Browser
from catchgames.ui.studio.controls import button, column, row
from catchgames.ui.studio.copying import ask_to_copy
from catchgames.ui.studio.export import ask_to_print


class SelectionBar(QWidget):
    pack_chosen = Signal(object)
    """The user wants to open the pack at this Path, which cards have just been copied to."""

    def __init__(self, browser: Browser, shelf: Shelf, *others: QWidget) -> None:
        super().__init__()
        self._browser, self._shelf = browser, shelf
        self.source: Path | None = None
        """The folder of the pack on show, if it is the user's own."""
        self._tick = button(self.tr("Tick all"), self._tick_all_or_none)
        self.status = label("", 16, theme.LILAC)
        self._hide = button(self.tr("Hide from play"), self._hide_or_restore, theme.VIOLET)
        self._actions = (
            button(self.tr("Copy to…"), self._copy, theme.VIOLET),
            button(self.tr("Print these"), lambda: ask_to_print(self, self._chosen_cards()), theme.VIOLET),
            self._hide,
        )
        layout = row(self._tick, self.status, *others, *self._actions)
        layout.setStretchFactor(self.status, 1)
        column(self, layout)
        browser.changed.connect(self._refresh)

    def _refresh(self) -> None:
        ticks, keys = self._browser.ticks, self._browser.chosen_keys()
        self._tick.relabel(self.tr("Untick all") if ticks else self.tr("Tick all"))
        advice = self.tr("Hide answers is on") if self._browser.face_down else ""
        self.status.setText(self.tr("{0:,} ticked").format(len(ticks)) if ticks else advice)
        are_hidden = bool(keys) and self._browser.hidden.issuperset(keys)
        self._hide.relabel(self.tr("Put back in play") if are_hidden else self.tr("Hide from play"))
        for action in self._actions:
            action.setEnabled(bool(keys))

    def _chosen_cards(self) -> Pack:
        return select_cards(self._browser.pack, self._browser.chosen_keys())

    def _tick_all_or_none(self) -> None:
        if self._browser.ticks:
            self._browser.set_ticks([])
        else:
            self._browser.tick_all()

    def _copy(self) -> None:
        cards = self._chosen_cards().without_losses()
        ask_to_copy(self, self._shelf, cards, self.source, self._browser.face_down, self.pack_chosen.emit)

    def _hide_or_restore(self) -> None:
        hidden, keys = self._browser.hidden, set(self._browser.chosen_keys())
        self._browser.hide_from_play(hidden - keys if hidden >= keys else hidden | keys)
        self._browser.set_ticks([])
