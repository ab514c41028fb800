"""Every screen at 1080p, from a cold start: how soon keys and clicks show, and the longest block."""

import shutil
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from itertools import islice
from multiprocessing import get_context

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from catchgames.games.registry import GAMES
from catchgames.storage.database import Database
from catchgames.storage.folders import data_folder, packs_folder
from catchgames.ui.kit.application import start_application
from catchgames.ui.kit.sheet import open_sheets
from catchgames.ui.shell.main_window import MainWindow
from catchgames.ui.shell.warm_up import WARM_UP_MS, warm_up
from tests.benchmarks.tourist import LEFT, Tourist

PACKS = ("Drawings", "Photos", "Scenes", "Words")
ENTER = Qt.Key.Key_Return
# The settings of each match, and how many of its keys are pressed.
MATCHES = (
    ({"packs": ("builtin",)}, 200),
    ({"packs": ("builtin",), "hosting": "robot", "typed": True}, 0),
    ({"packs": ("Drawings",), "just_mine": True}, 12),
    ({"packs": ("Photos",), "just_mine": True}, 12),
    ({"packs": ("Scenes",)}, 12),
    ({"packs": ("Words",), "game": "sketch"}, 200),
)


class Tour(Tourist):
    def __init__(self, window, scale, samples):
        super().__init__(window)
        self.scale, self.samples = scale, samples

    def lobby(self):
        self.wait("launch", WARM_UP_MS)
        warm_up(self.window)
        self.wait("launch", 2000)
        self.window.lobby.roster.focus_name()
        for name in ("Ann", "Bo", "Cy", "Dee"):
            self.keys("typing a name", *name, ENTER)
        self.click("Catch Sketch", "Options", "Short", "Full", "Done", "Catch Phrase")
        self.click("Options", "Blip", "Quizmaster", "Take turns", "Timer: more", "Timer: less", "Done")
        self.click("Change Ann", "Young", "Young", "Done")
        self.click("Options", "Try the buzzers", "We'll shout", "Rules", "Got it", "About", "OK")
        self.click("Options", "Screens", "Done", "Cards", *PACKS, "Done")
        self.window.lobby.roster.focus_name()
        self.keys("typing a name, with every pack chosen", *"Eve")
        self.click("Catch Sketch", "Catch Phrase", "Cards", *PACKS, "Done", "History")
        self.scroll(self.page.list)
        self.click("Delete", "Delete", "Back", "Doodle")
        self.draw(self.page.area.canvas)
        self.click("Red", "Undo", "Clear", "Back")
        self.do("turning phones on", lambda: self.window.phones.show_sheet("127.0.0.1"))
        self.click("New code", "Turn phones off")

    def studio(self):
        self.click("Make cards", ms=1000)
        for row, name in enumerate(PACKS):
            self.do(f"opening {name}", self.page.home.grid.opened.emit, row, ms=600)
            (self._edit_words if name == "Words" else self._edit_puzzles)(self.page.pack_screen.contents)
            self.click("Undo", "Redo", "Back")
        self.click("Build a puzzle", ms=600)
        self.keys("finding a prop", *"cat", ENTER, *"hat", ENTER, ms=120)
        self.click("Bigger", "Turn left", "Flip", "Animate", "Copy", "Text", "Blip", "Backdrop", "Props")
        self.click("Bonus", "Order the covers", "Done", "Smaller", "Preview", "Close", "Draw")
        self.draw(self.page.cards.drawing.canvas)
        self.click("Done")
        QApplication.clipboard().setImage(QImage(packs_folder() / "Photos" / "pictures" / "1.jpg"))
        self.do("pasting a picture", QTest.keyClick, self.page, "v", Qt.KeyboardModifier.ControlModifier)
        QApplication.clipboard().clear()
        self.click("Back")
        photos = sorted((packs_folder() / "Photos" / "pictures").iterdir())[: 10 * self.scale]
        self.do("dropping photographs", self.page.open_files, photos, ms=600)
        self.click("Keep these cards", "Back", "Back")

    def deck(self):
        self.click("Make cards", "The built-in deck", "Hide answers", ms=600)
        self._browse(self.page.deck.browser)
        self.click("Tick all", "Copy to", "Make the pack", "OK", "Words: ")
        self._browse(self.page.deck.browser)
        self.click("Back")
        for name in ("Scenes", "Words"):
            self.do(f"opening {name}", self.page.manager.open, packs_folder() / name, ms=600)
            self._browse(self.page.pack_screen.contents)
            self.click("Back")
        self.click("Back")

    def _browse(self, browser):
        self.scroll(view := browser.table if browser.shows_words else browser.grid)
        view.scrollToTop()
        for row in range(5):
            tick = view.visualRect(view.model().index(row, 0)).topLeft() + QPoint(16, 19)
            self.do("ticking", partial(QTest.mouseClick, view.viewport(), LEFT, pos=tick))
        self.click("Hide from play", "Tick all", "Untick all")
        browser.filters.search.setFocus()
        self.keys("searching", *"cat", *[Qt.Key.Key_Backspace] * 3, ms=120)
        for choice in (1, 2, 3, 0):
            self.do("filtering", browser.filters.kind.setCurrentIndex, choice)

    def _edit_puzzles(self, contents):
        self.scroll(contents.grid)
        contents.grid.choose(2)
        self.click("Later", "Earlier", "Remove card", "Edit", ms=700)
        self.keys("typing an answer", *" and more")
        self.wait("saving", 800)
        self.click("Done")
        if self.page.document.pack.name == "Drawings":
            self.click("Send")
            self._save_as("sent.catchpack")
            self.click("OK")

    def _edit_words(self, contents):
        self.scroll(table := contents.table)
        table.setCurrentIndex(table.model().index(3, 0))
        self.keys("typing a word", *"snail", ENTER, *"whale", ENTER)
        self.wait("saving", 800)
        words = [word.word for word in self.page.document.pack.every_word[500:]] + [
            f"new {n}" for n in range(500)
        ]
        (file := data_folder() / "mostly repeats.txt").write_text("\n".join(words), "utf-8")
        self.do("dropping a list", self.page.open_files, [file])
        self.click("Keep these cards", ms=800)

    def _save_as(self, name):
        (dialog,) = (each for each in self.window.findChildren(QFileDialog) if each.isVisible())
        dialog.findChild(QLineEdit).setText(str(data_folder() / name))
        self.do(f"saving {name}", dialog.accept)
        self.window.activateWindow()

    def matches(self):
        """Play with each sort of pack, in one window and in two. Then leave, resume and undo."""
        from tests.benchmarks.player import Player

        usual = {"game": "phrase", "hosting": "rotation", "typed": False, "just_mine": False, "short": True}
        for setup in ("one-screen", "two-windows"):
            self.window.screens.choose(setup)
            for settings, keys in MATCHES:
                what = f"{setup}, {settings['packs'][0]}"
                self.window.lobby.plan.change(**usual | settings)
                self.wait("choosing a pack", 300)
                self.click("New match" if self.window.lobby.resume.isVisible() else "Start", ms=450)
                if "game" in settings:
                    self.click("Pass the pen", ms=450)
                self._confirm_privacy()
                player = Player(self.window, self.samples, self.scale)
                for key in islice(player.presses(), keys):
                    self.wait(f"drawing ({what})", 0)
                    self.do(f"{key} in {type(player.model.match.phase).__name__} ({what})", player.press, key)
                if "typed" in settings:
                    self._type_answers(player)
                if "game" in settings:
                    self._gallery()
                self.click("Menu", "Players and scores", "Done", "Menu", "Save and go", "History")
                self.click(self.page.open.words, ms=450)
                self._confirm_privacy()
                for _ in range(min(10, self.window.match.model.record.cursor)):
                    self.do(f"undo ({what})", player.press, "Ctrl+Z")
                self.click("Menu", "Save and go")

    def _confirm_privacy(self):
        if open_sheets(self.host):
            self.click("No, only I can")

    def _type_answers(self, player):
        self.window.activateWindow()
        for key in ("Space", "Space", "1"):
            self.do(f"{key} with typed answers", player.press, key, ms=450)
        self.keys("typing a guess", *"rainning cats and dgos", ENTER)

    def _gallery(self):
        self.click("See all the drawings", ms=600)
        self.scroll(self.page.grid)
        self.do("choosing a drawing", self.page.open_drawing, 0, ms=1500)
        self.click("Next", "Next", "Previous", "Back", "Save all as a poster")
        self._save_as(f"{self.window.screens.setup}.png")
        self.wait("saving a poster", 0, lambda: self.page.status.text().startswith("Saved"))
        self.click("Back")


def go_round(scale, samples, areas=("lobby", "studio", "deck", "matches")):
    start_application()
    with closing(Database(data_folder())) as database:
        window = MainWindow(database, GAMES)
        window.resize(1920, 1080)
        window.show()
        QTest.qWaitForWindowActive(window)
        tour = Tour(window, scale, samples)
        for tour.area in areas:
            getattr(tour, tour.area)()
        window.close()
    return list(tour.results())


def in_new_process(work, *arguments):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def run(samples):
    from tests.benchmarks.belongings import furnish

    for scale in (1, 10):
        shutil.rmtree(data_folder(), ignore_errors=True)
        in_new_process(furnish, scale, samples)
        for what, value, unit in in_new_process(go_round, scale, samples):
            yield f"×{scale} {what}", value, unit
