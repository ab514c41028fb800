"""Desks made while the lobby is idle, so that a match opens without waiting for them."""

from PySide6.QtWidgets import QWidget

from catchgames.ui.host.desk import Desk
from catchgames.work.chore import Chore
from catchgames.work.steps import Steps, Waiting

_LOBBY_MS = 60
"""Painting the lobby comes first."""


class SpareDesks:
    def __init__(self, main: QWidget, host: QWidget) -> None:
        self._windows = {True: main, False: host}
        self._ready: dict[bool, Desk] = {}
        self._chore = Chore(main)

    def take(self, slim: bool) -> Desk:
        """Return a desk that has never been used."""
        self._chore.stop()
        return self._ready.pop(slim, None) or Desk(self._windows[slim], slim)

    def restock(self) -> None:
        self._chore.start(self._making(), _LOBBY_MS)

    def _making(self) -> Steps[None]:
        for slim, window in self._windows.items():
            if slim not in self._ready:
                self._ready[slim] = desk = Desk(window, slim)
                desk.hide()
                yield Waiting()
