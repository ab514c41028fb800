"""Every screen at 1080p, from a cold start: how soon keys and clicks show, and the longest block."""

import os
import shutil
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from multiprocessing import get_context

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from catchgames.play.database import Database
from catchgames.play.folders import data_folder
from catchgames.ui.kit.application import start_application
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.sheet import open_sheets
from catchgames.ui.main_window import MainWindow
from tests.benchmarks.heartbeat import Heartbeat

PACKS = ("Drawings", "Photos", "Scenes", "Words")
LEFT = Qt.MouseButton.LeftButton


class Tour(Heartbeat):
    def __init__(self, window, scale, samples):
        super().__init__()
        self.window, self.scale, self.samples = window, scale, samples

    @property
    def page(self):
        return self.window.pages.currentWidget()

    def is_free(self):
        return not any(type(sheet).__name__ == "Working" for sheet in open_sheets(self.window))

    def click(self, *names, ms=120):
        for name in names:
            windows = (self.window.screens.host, self.window)
            places = [sheet for window in windows for sheet in open_sheets(window)][-1:] or windows
            buttons = [each for place in places for each in place.findChildren(BigButton) if each.isVisible()]
            found = [each for each in buttons if each.accessibleName().startswith(name)]
            assert found, f"{name} is not among {[each.accessibleName() for each in buttons]}"
            button = min(found, key=lambda each: len(each.accessibleName()))
            QTest.mousePress(button, LEFT)
            self.wait(f"pressing {name}", 20)
            self.do(name, QTest.mouseRelease, button, LEFT, ms=ms, until=self.is_free)

    def keys(self, what, *keys, ms=40):
        for key in keys:
            self.do(what, QTest.keyClick, QApplication.focusWidget(), key, ms=ms, until=self.is_free)

    def scroll(self, view):
        bar = view.verticalScrollBar()
        for _ in range(15):
            self.do("scrolling", bar.setValue, bar.value() + 3 * bar.singleStep(), ms=16)

    def draw(self, canvas, strokes):
        for stroke in range(strokes):
            points = [QPoint(100 + 8 * step, 100 + 40 * stroke + step % 5) for step in range(40)]
            self.do("pen down", lambda at: QTest.mousePress(canvas, LEFT, pos=at), points[0], ms=0)
            for point in points:
                QTest.mouseMove(canvas, point)
            self.do("pen up", lambda at: QTest.mouseRelease(canvas, LEFT, pos=at), points[-1])

    def lobby(self):
        self.window.lobby.roster.focus_name()
        for name in ("Ann", "Bo", "Cy", "Dee"):
            self.keys("typing a name", *name, Qt.Key.Key_Return)
        self.click("Catch Sketch", "Short", "Full", "Catch Phrase", "Blip", "Quizmaster", "Take turns")
        self.click("Change avatar", "Young", "Young", "Timer: more", "Timer: less")
        self.click("Options", "Try the buzzers", "We'll shout", "Rules", "Got it", "About")
        self.keys("closing a sheet", Qt.Key.Key_Escape)
        self.click("One screen", "Done", "Cards", *PACKS, "Done")
        self.keys("typing a name, with every pack chosen", *"Eve")
        self.click("Catch Sketch", "Catch Phrase", "Cards", *PACKS, "Done")
        self.click("History")
        self.scroll(self.page.list)
        self.click("Delete", "Delete", "Back", "Doodle")
        self.draw(self.page.easel.canvas, 3)
        self.click("Red", "Undo", "Clear", "Back")
        self.do("turning phones on", lambda: self.window.phones.show_sheet("127.0.0.1"))
        self.click("New code", "Turn phones off")

    def studio(self):
        self.click("Make cards", ms=1000)
        studio = self.page
        for row, name in enumerate(PACKS):
            self.do(f"opening {name}", studio.home.grid.opened.emit, row, ms=600, until=self.is_free)
            contents = studio.pack_screen.contents
            self.scroll(contents.table if name == "Words" else contents.grid)
            if name == "Words":
                self.edit_words(studio)
            else:
                self.edit_puzzles(studio)
            self.click("Undo", "Redo", "Back")
        self.click("Build a puzzle", ms=600)
        self.keys("finding a prop", *"cat", Qt.Key.Key_Return, *"hat", Qt.Key.Key_Return, ms=120)
        self.click("Bigger", "Turn left", "Flip", "Animate", "Copy", "Text", "Blip", "Backdrop", "Props")
        self.click("Bonus", "Order the covers", "Done", "Smaller", "Preview", "Close", "Draw")
        self.draw(studio.cards.sketching.canvas, 3)
        self.click("Done", "Back", "Back", "Back")

    def edit_puzzles(self, studio):
        studio.pack_screen.contents.grid.choose(2)
        self.click("Later", "Earlier", "Remove card", ms=700)
        self.click("Edit")
        self.keys("typing an answer", *" and more")
        self.wait("saving", 800)
        self.click("Done")

    def edit_words(self, studio):
        table = studio.pack_screen.contents.table
        table.setCurrentIndex(table.model().index(3, 0))
        self.keys("typing a word", *"snail", Qt.Key.Key_Return, *"whale", Qt.Key.Key_Return)
        self.wait("saving", 800)
        (file := data_folder() / "more.txt").write_text("\n".join(f"word{number}" for number in range(500)))
        self.do("dropping a list", studio.open_files, [file], until=self.is_free)
        self.click("Keep these cards", ms=800)

    def matches(self):
        """Play each game with each sort of pack, then leave, resume and undo."""
        from tests.benchmarks.player import Player

        for setup in ("one-screen", "two-windows"):
            self.window.screens.choose(setup)
            for pack in ("builtin", *PACKS):
                game = "sketch" if pack == "Words" else "phrase"
                self.window.lobby.plan.change(
                    game=game, packs=(pack,), just_mine=pack in PACKS[:2], short=True
                )
                self.wait("choosing a pack", 300)
                self.click("New match" if self.window.lobby.resume.isVisible() else "Start", ms=450)
                player = Player(self.window, self.samples, self.scale)
                self.play(player, f"{setup}, {pack}", 1000 if game == "sketch" else 25)
                if game == "sketch":
                    self.gallery()
                self.click("Menu", "Players and scores", "Done", "Menu", "Save and go", "History")
                self.click("Final standings" if game == "sketch" else "Resume", ms=450)
                player = Player(self.window, self.samples, self.scale)
                self.confirm_privacy()
                for _ in range(12):
                    self.do(f"undo ({setup}, {pack})", player.press, "Ctrl+Z")
                self.click("Menu", "Save and go")

    def confirm_privacy(self):
        if open_sheets(self.window.screens.host):
            self.click("No, only I can")

    def play(self, player, what, most):
        self.confirm_privacy()
        for _, key in zip(range(most), player.presses(), strict=False):
            phase = type(player.model.match.phase).__name__
            self.wait(f"before a key ({what})", 0)
            self.do(f"{key} in {phase} ({what})", player.press, key, ms=450)

    def gallery(self):
        self.click("See all the drawings", ms=600)
        self.scroll(self.page.grid)
        self.do("choosing a drawing", self.page.grid.chosen.emit, 0, ms=1500)
        self.click("Next", "Next", "Previous", "Back", "Back")


def go_round(scale, samples, areas):
    start_application()
    with closing(Database(data_folder())) as database:
        window = MainWindow(database)
        window.resize(1920, 1080)
        window.show()
        QTest.qWaitForWindowActive(window)
        tour = Tour(window, scale, samples)
        tour.area = areas[0]
        window.warm_up()
        tour.wait("launch", 2000)
        if "lobby" not in areas:
            for name in "ABCD":
                window.lobby.roster.seat(name)
        for tour.area in areas:
            getattr(tour, tour.area)()
        window.close()
    return list(tour.results(int(os.environ.get("WORST", "1"))))


def in_new_process(work, *arguments):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def run(samples):
    from tests.benchmarks.belongings import furnish

    for scale in map(int, os.environ.get("SCALES", "1,10").split(",")):
        shutil.rmtree(data_folder(), ignore_errors=True)
        in_new_process(furnish, scale, samples)
        areas = os.environ.get("AREAS", "lobby,studio,matches").split(",")
        for what, value, unit in in_new_process(go_round, scale, samples, areas):
            yield f"×{scale} {what}", value, unit
