"""Every page and sheet, in what a title bar and a task bar leave of an 800x480 screen.

Set CATCHGAMES_SHOTS to a folder to keep a screenshot of each.
"""

import os
from pathlib import Path
from unittest.mock import patch

from PySide6.QtWidgets import QTableView

from catchgames.phones import addresses
from catchgames.ui.screens.windows import SMALLEST_WINDOW
from catchgames.ui.studio.word_model import Column
from tests.phones.party import LOOPBACK
from tests.rules.table import NAMES, SET_UPS
from tests.ui import hands
from tests.ui.fitting import misfits
from tests.ui.players import KeyboardPlayers


class Walk:
    def __init__(self, room):
        self.room, self.faults, self._looks = room, [], 0

    def look(self, name):
        room = self.room
        for window in (room.window, room.host):
            window.resize(SMALLEST_WINDOW)
        hands.settle()
        root = room.sheet or (
            room.window.match.desk.window() if room.page is room.window.match else room.page
        )
        assert root.window().size() == SMALLEST_WINDOW
        self._looks += 1
        self.faults += (f"{self._looks} {name}: {fault}" for fault in misfits(root))
        if folder := os.environ.get("CATCHGAMES_SHOTS"):
            room.wait(0 if room.window.match and room.stage.timer else 2000)
            hands.finish_painting(root.window())
            root.window().grab().save(str(Path(folder) / f"small-{self._looks:03}.png"))

    def go(self, *buttons):
        for name in buttons:
            self.room.wait(1000)
            self.room.button(name).click()
            self.room.wait_for_work()
            self.look(name)

    def glance(self, *buttons):
        """Open each sheet, and close it again."""
        for name in buttons:
            self.go(name)
            self.room.sheet.dismiss()

    def open_cell(self, row, column):
        (table,) = (each for each in self.room.page.findChildren(QTableView) if each.isVisible())
        table.setCurrentIndex(table.model().index(row, column))
        table.setFocus()
        self.room.press("Return")
        self.look("a cell's sheet")
        self.room.sheet.dismiss()

    def lobby(self):
        room = self.room
        for name in NAMES:
            room.lobby.roster.seat(name)
        self.look("lobby")
        self.glance("Rules", "About", "Cards")
        self.go("Options", "Try the buzzers", "We'll shout")
        self.go("Options", "Screens", "Can the room see it?", "Yes, they can", "OK")
        room.window.phones.show_sheet("127.0.0.1")
        self.look("phones")
        self.glance("Can't connect?")
        room.window.phones.show_sheet("127.0.0.1")
        self.go("Turn phones off", "Doodle")
        self.glance("Check the corners")
        self.go("Back")

    def studio(self):
        self.go("Make cards", "The built-in deck", "Hide answers", "Tick all")
        self.glance("Copy to", "Print these")
        self.go("Words", "Back", "Paste words")
        self.room.sheet.focusWidget().setPlainText("Word,Level\ncat,easy\ndog,hard\ncat,easy\n")
        self.go(self.room.buttons[-1].accessibleName())
        self.glance("Divided by")
        self.open_cell(0, 0)
        self.go("The cards", "Keep these cards")
        self.open_cell(0, Column.PICTURE)
        self.go("Tick all", "Copy to", "Make the pack", "OK", "Build a puzzle")
        self.room.type("cat")
        self.room.press("Return")
        self.go("Text", "Blip", "Backdrop", "Props", "Bonus")
        self.glance("Order the covers", "Preview")
        self.go("Draw", "Done", "Done", "OK", "Done")
        self.glance("Delete pack")
        self.go("Back", "Back")

    def match(self, setup, players, **how):
        room, met = self.room, set()
        room.begin(players, setup, private=True, **how)
        self.go("Menu", "End the match", "Cancel")
        for _ in KeyboardPlayers(room).steps():
            if (looks := tuple(offer.look for offer in room.desk.offers)) not in met:
                met.add(looks)
                self.look(f"{setup}, {type(room.phase).__name__}")
                self.sheets_of_a_phase()
        for name in ("Players and scores", "Rules and keys", "Sound and motion"):
            self.go("Menu")
            self.glance(name)

    def sheets_of_a_phase(self):
        room = self.room
        for offer in room.desk.offers:
            if offer.heading:
                self.glance(offer.label)
            elif offer.question and offer.key:
                room.press(offer.key)
                self.look("a question")
                room.sheet.dismiss()

    def gallery_and_history(self):
        self.go("See all the drawings")
        self.room.page.grid.chosen.emit(0)
        self.look("a drawing")
        self.go("Back", "Back", "Lobby", "History")
        self.glance("Delete")


def test_every_page_and_sheet_fits(room):
    assert SMALLEST_WINDOW.width() <= 800
    assert SMALLEST_WINDOW.height() <= 480 - 60
    walk = Walk(room)
    with patch.object(addresses, "interfaces", lambda: [LOOPBACK]):
        walk.lobby()
    walk.studio()
    for setup in ("one-screen", "two-windows"):
        walk.match(setup, 8, **SET_UPS["short"])
    walk.match("one-screen", 8, **SET_UPS["typed"] | {"own_cards": 1})
    walk.match("one-screen", 6, **SET_UPS["short sketch"])
    walk.gallery_and_history()
    assert not walk.faults, "\n".join(walk.faults)
