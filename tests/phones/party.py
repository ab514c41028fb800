"""The real window with phones turned on, on the real clock and on loopback only."""

import time
from contextlib import contextmanager
from unittest.mock import patch

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QAbstractButton, QApplication

from catchgames.games.registry import GAMES
from catchgames.games.sketch.rules import heats
from catchgames.phones import (
    addresses,
    page,  # noqa: F401 (it must read the real reaction time)
)
from catchgames.play import gate
from catchgames.rules import engine
from catchgames.rules.moves import Join
from catchgames.storage.database import Database
from catchgames.storage.folders import data_folder
from catchgames.ui.kit.sheet import Sheet, open_sheets
from catchgames.ui.kit.working import Working
from catchgames.ui.shell.main_window import MainWindow
from catchgames.ui.sound.effects import Sounds
from tests.play.evening import Evening
from tests.rules.table import new_match

LOOPBACK = addresses.Interface("lo", "Loopback", "127.0.0.1")


def until(condition, seconds=40):
    """Run the game until something is true, and return it."""
    end = time.monotonic() + seconds
    while True:
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if result := condition():
            return result
        assert time.monotonic() < end, "It never happened"
        time.sleep(0.002)


class Party(Evening):
    def __init__(self):
        self.launch()

    def launch(self):
        self.database = Database(data_folder())
        self.window = MainWindow(self.database, GAMES)
        self.roster = self.window.lobby.roster
        self.window.resize(1024, 640)
        self.window.show()

    def quit(self):
        self.window.close()
        self.window.deleteLater()
        self.window.screens.host.deleteLater()
        until(lambda: True)
        self.database.close()

    def turn_on(self):
        return self.window.phones.turn_on("127.0.0.1", 0)

    def begin(self, players=3, **how):
        self.window.start(new_match(players, **how))
        return self.room or self.turn_on()

    def gather(self, names, **settings):
        """Open a quiz."""
        quiz = GAMES["quiz"]
        self.window.start(engine.new_match(quiz.rules, quiz.settings(**settings), list(map(Join, names))))
        self.turn_on()

    def click(self, name):
        """Press a button of the open sheet, or else of the window, once it is there."""

        def find():
            root = next(
                (sheet for sheet in self.window.findChildren(Sheet)[::-1] if sheet.isVisible()), self.window
            )
            buttons = (b for b in root.findChildren(QAbstractButton) if b.isVisible() and b.isEnabled())
            return next((button for button in buttons if button.accessibleName().startswith(name)), None)

        until(find).click()
        until(lambda: not any(isinstance(sheet, Working) for sheet in open_sheets(self.window)))

    def reach(self, phase):
        until(lambda: isinstance(self.phase, phase))

    def marks(self, player):
        return self.record.marks(self.card, player)

    @property
    def room(self):
        return self.window.phones.room

    @property
    def model(self):
        return self.window.match.model

    @property
    def record(self):
        return self.model.record

    @property
    def news(self):
        return self.notice


@contextmanager
def open_party():
    with (
        patch.object(addresses, "interfaces", lambda: [LOOPBACK]),
        patch.object(heats, "COUNT_IN_MS", 100),
        patch.multiple(gate, REACTION_MS=0, REPEAT_MS=0),  # at the desk, whose clicks here take no time
        patch.object(Sounds, "load"),
    ):
        party = Party()
        try:
            yield party
        finally:
            party.quit()
