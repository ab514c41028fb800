"""Every page and sheet, in what a title bar and a task bar leave of an 800x480 screen.

Set CATCHGAMES_SHOTS to a folder to keep a screenshot of each.
"""

import os
import re
import sys
from itertools import repeat
from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog, QTableView

from catchgames.games.quiz.rules.moves import Close
from catchgames.phones import addresses
from catchgames.rules.moves import Next
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.kit.working import wait_for
from catchgames.ui.screens.windows import SMALLEST_WINDOW
from catchgames.ui.studio.word_model import Column
from catchgames.work.steps import Waiting
from tests.games.quiz import playing as quiz
from tests.paths import ROOT
from tests.phones.handset import Handset
from tests.phones.party import LOOPBACK, until
from tests.rules.table import NAMES, SET_UPS
from tests.ui import hands
from tests.ui.fitting import misfits
from tests.ui.players import KeyboardPlayers

QUIZ_SHEETS = ("Enter the marks", "All the answers")
CLASS = [f"Wilhelmina Wombat {number}" for number in range(1, 101)]


def pages_and_sheets():
    """Name each kind of page or sheet in the source, and each line that makes a plain sheet."""
    for file in (ROOT / "catchgames").rglob("*.py"):
        for number, line in enumerate(file.read_text("utf-8").splitlines(), 1):
            if kind := re.match(r"class (\w+)\(.*(Sheet|Page)\)", line):
                yield kind[1]
            elif re.search(r"(?<!class )\bSheet\(", line):
                yield f"{file}:{number}"


@pytest.fixture(autouse=True)
def note_where_sheets_are_made(monkeypatch):
    def make(sheet, *arguments, real=Sheet.__init__, **more):
        real(sheet, *arguments, **more)
        caller = sys._getframe(1)
        sheet.made_at = f"{caller.f_code.co_filename}:{caller.f_lineno}"

    monkeypatch.setattr(Sheet, "__init__", make)


class Walk:
    def __init__(self, room):
        self.room, self.faults, self.visited, self._looks = room, [], set(), 0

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
        self.visited |= {getattr(root, "made_at", ""), *(kind.__name__ for kind in type(root).__mro__)}
        self.faults += (f"{self._looks} {name}: {fault}" for fault in misfits(root))
        if folder := os.environ.get("CATCHGAMES_SHOTS"):
            room.wait(0 if room.window.match and room.stage.timer else 2000)
            hands.finish_painting(root.window())
            root.window().grab().save(str(Path(folder) / f"small-{self._looks:03}.png"))
            if room.window.match and root.window() is not room.window:
                hands.finish_painting(room.window)
                room.window.grab().save(str(Path(folder) / f"small-{self._looks:03}-stage.png"))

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
        self.glance("Rules", "About", "Cards", "Change Ann")
        self.go("Catch Sketch")
        self.glance("Rules", "Options", "Start")
        self.go("Picture Quiz")
        self.glance("Rules", "Options")
        self.go("Cards", "Pick single cards", "Done", "Catch Phrase")
        self.go("Options", "Try the buzzers", "We'll shout")
        self.go("Options", "Screens", "Can the room see it?", "Yes, they can", "OK")
        room.window.phones.show_sheet("127.0.0.1")
        self.look("phones")
        phone = Handset(room.window.phones.room).sit("Ann")
        self.glance("Remove: Ann", "Can't connect?")
        phone.close()
        room.window.phones.show_sheet("127.0.0.1")
        self.go("Turn phones off", "Doodle")
        self.glance("Check the corners")
        self.go("Back")

    def endless_work(self):
        wait_for(self.room.window, "Reading your cards", repeat(Waiting(5, 12)), print)
        until(lambda: self.room.buttons)
        self.look("working")
        self.go("Cancel")

    def studio(self, folder):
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
        self.room.click("Send")
        (dialog,) = self.room.window.findChildren(QFileDialog)
        dialog.filesSelected.emit([str(folder / "words.catchpack")])
        dialog.close()
        self.room.wait_for_work()
        self.look("saved")
        self.go("OK", "Back")
        (folder / "words.txt").write_text("café\ncrème brûlée\n", "cp1252")
        self.room.page.open_files([folder / "words.txt"])
        self.room.wait_for_work()
        self.glance("Letters")
        self.go("Back", "Back")

    def match(self, setup, players, **how):
        self.room.begin(players, setup, private=True, **how)
        self.go("Menu", "End the match", "Cancel")
        self.play()
        self.menu()

    def play(self):
        room, met = self.room, set()
        for _ in KeyboardPlayers(room).steps():
            if (looks := tuple(offer.look for offer in room.desk.offers)) not in met:
                met.add(looks)
                self.look(type(room.phase).__name__)
                self.sheets_of_a_phase()

    def menu(self):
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

    def quiz_on_paper(self):
        quiz.gather(self.room, [], pictures=10)
        self.look("nobody yet")
        self.go("Add names")
        self.room.sheet.names.setPlainText("\n".join(CLASS[:25]))
        self.go("Add them", "Start on paper")
        self.step_quiz()
        self.glance("All places")

    def typed_quiz(self, setup, **how):
        room = self.room
        room.screens.choose(setup)
        quiz.gather(room, CLASS[1:], pictures=3, quizmaster=True, **how)
        if room.sheet:
            room.click("No, only I can")
        room.window.phones.turn_on("127.0.0.1", 0)
        self.look("a whole class")
        self.glance("Phones")
        phone = Handset(room.window.phones.room)
        phone.send("addname", name="Bartholomew Bear")
        until(lambda: room.window.phones.room.seating.unapproved)
        self.go("Phones", "Read them", *["Show them"] * (setup == "one-screen"), "Keep animal names")
        phone.close()
        while room.sheet:
            room.sheet.dismiss()
        self.go("Start on phones", "Yes")
        self.step_quiz()
        self.menu()

    def step_quiz(self):
        """Play to the end, looking at each phase and its sheets."""
        room, met = self.room, set()
        while True:
            if (phase := quiz.phase(room).__name__) not in met:
                met.add(phase)
                for player in range(2, 10):
                    if phase == "Asking" and not room.play.on_paper:
                        quiz.send(room, player, "a long way off " * player if player > 3 else None)
                self.look(f"quiz, {phase}")
                self.sheets_of_a_phase()
                self.glance(*(offer.label for offer in room.desk.offers if offer.label in QUIZ_SHEETS))
            if room.finished:
                return
            room.do(Close() if phase == "Asking" else Next())

    def gallery_and_history(self):
        self.go("See all the drawings")
        self.room.page.open_drawing(0)
        self.look("a drawing")
        self.go("Back", "Back", "Lobby", "History")
        self.glance("Delete")


def test_every_page_and_sheet_fits(room, tmp_path, monkeypatch):
    assert SMALLEST_WINDOW.width() <= 800
    assert SMALLEST_WINDOW.height() <= 480 - 60
    walk = Walk(room)
    monkeypatch.setattr(addresses, "interfaces", lambda: [LOOPBACK])
    walk.lobby()
    walk.endless_work()
    walk.studio(tmp_path)
    for setup in ("one-screen", "two-windows"):
        walk.match(setup, 8, **SET_UPS["short"])
        walk.go("Star Final")
        walk.play()
    walk.match("one-screen", 8, **SET_UPS["typed"] | {"own_cards": 1})
    walk.match("one-screen", 8, **SET_UPS["paper"])
    walk.match("one-screen", 6, **SET_UPS["short sketch"])
    walk.gallery_and_history()
    walk.quiz_on_paper()
    walk.typed_quiz("one-screen")
    walk.typed_quiz("two-windows", drawn_by="volunteer")
    assert not walk.faults, "\n".join(walk.faults)
    assert not set(pages_and_sheets()) - walk.visited, "The walk must visit these too"
