"""The real windows, with a small deck, no sound and a clock that the test moves."""

from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import patch

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QScrollArea

from catchgames.games.registry import GAMES
from catchgames.play import clock, supply
from catchgames.storage.database import Database
from catchgames.storage.folders import data_folder
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.kit.working import Working
from catchgames.ui.shell.main_window import MainWindow
from catchgames.ui.sound.effects import Sounds
from tests.play.evening import DECK, Evening
from tests.rules.table import new_match
from tests.ui import hands
from tests.ui.hands import settle

BEAT_MS = 1000
"""Long enough between two presses for the second to count, whoever makes it."""


class Room(Evening):
    """Evening's moves go straight to the model, to set a scene. Everything here goes through the windows."""

    games = GAMES

    def __init__(self):
        self.ms = 1_000_000
        self.mouse, self.pen, self.finger = hands.Mouse(), hands.Pen(), hands.Finger()
        self.pointer = self.mouse
        self.is_patient = False

    def launch(self):
        self.database = Database(data_folder())
        self.window = MainWindow(self.database, self.games)
        self.lobby, self.screens, self.host = self.window.lobby, self.window.screens, self.window.screens.host
        self.window.resize(1024, 640)
        self.window.show()
        assert QTest.qWaitForWindowExposed(self.window, 30_000)
        self.activate(self.window)

    def activate(self, widget):
        widget.activateWindow()
        assert QTest.qWaitForWindowActive(widget.window(), 30_000)
        settle()

    def quit(self):
        self.window.close()
        for window in (self.window, self.host):
            window.deleteLater()
        settle()
        self.database.close()

    def relaunch(self):
        self.quit()
        self.ms += 3_600_000
        self.launch()

    def begin(self, players=3, setup=None, private=False, **how):
        """Start a match, and answer the question about the host's screen if it is asked."""
        if setup:
            self.screens.choose(setup)
        self.window.start(new_match(players, **how))
        settle()
        if self.sheet:
            self.click("No, only I can") if private else self.press("Esc")

    @property
    def model(self):
        return self.window.match.model

    @property
    def record(self):
        return self.model.record

    @property
    def inputs(self):
        return self.window.match.inputs

    @property
    def alarms(self):
        bots = self.window.match._bots
        presenter = self.window.match.presenter
        return [
            *super().alarms,
            (presenter._alarm, presenter.wake),
            (self.inputs._alarm, self.inputs.release),
            (bots._alarm, bots.act),
        ]

    @property
    def controls(self):
        return self.window.match.desk.controls

    @property
    def canvas(self):
        return self.window.match.desk.drawing.area.canvas

    @property
    def page(self):
        return self.window.pages.currentWidget()

    @property
    def front(self):
        """The window that has the keyboard."""
        return QApplication.activeWindow() or self.window

    @property
    def sheet(self):
        """The topmost sheet on show."""
        sheets = (*self.window.findChildren(Sheet), *self.host.findChildren(Sheet))
        return next((sheet for sheet in reversed(sheets) if sheet.isVisible()), None)

    @property
    def buttons(self):
        """Those that can be pressed now."""
        roots = [self.sheet] if self.sheet else [self.window, self.host]
        found = (button for root in roots for button in root.findChildren(QAbstractButton))
        return [button for button in found if button.isVisible() and button.isEnabled()]

    @property
    def words(self):
        """All that the labels of the sheet or page say."""
        labels = (self.sheet or self.page).findChildren(QLabel)
        return "\n".join(label.text() for label in labels if label.isVisible())

    def button(self, name):
        """Find a button by the start of its name, preferring the whole of it."""
        named = [(button.accessibleName(), button) for button in self.buttons]
        found = [button for words, button in named if words == name]
        found += [button for words, button in named if words.startswith(name)]
        assert found, f"No button {name!r} among {[words for words, _ in named]}"
        return found[0]

    def wait(self, ms):
        if self.window.match:
            super().wait(ms)
        else:
            self.ms += ms
        settle()

    def press(self, *keys, after=BEAT_MS):
        for key in keys:
            self.wait(after)
            hands.key(self.front, key)
            self.wait_for_work()

    @contextmanager
    def holding(self, key):
        hands.key(self.front, key, QTest.keyPress)
        yield
        hands.key(self.front, key, QTest.keyRelease)

    def type(self, text):
        hands.type_text(self.front, text)

    def click(self, *targets, after=BEAT_MS):
        """Click widgets, or buttons by name, scrolling to them as a person would."""
        for target in targets:
            self.wait(after)
            widget = self.button(target) if isinstance(target, str) else target
            for area in widget.window().findChildren(QScrollArea):
                if area.isAncestorOf(widget):
                    area.ensureWidgetVisible(widget)
            self.activate(widget)
            self.pointer.click(widget)
            self.wait_for_work()

    def wait_for_work(self):
        while self.is_patient and isinstance(self.sheet, Working):
            QTest.qWait(1)
        settle()

    def tab_to(self, target):
        widget = self.button(target) if isinstance(target, str) else target
        for _ in range(80):
            if widget.window().focusWidget() is widget:
                return
            hands.key(widget.window(), "Tab")
        raise AssertionError(f"Tab never reaches {widget.accessibleName()!r}")

    def enter_names(self, *names):
        self.click(self.lobby.roster.rows[0].name)
        for name in names:
            self.type(name)
            self.press("Return")

    def choose(self, *options):
        """Make some choices under the lobby's Options."""
        self.click("Options", *options, "Done")

    def take_the_pen(self):
        self.press("Space")
        self.wait(3000)


@contextmanager
def open_room():
    room = Room()
    fake_time = SimpleNamespace(perf_counter_ns=lambda: room.ms * 1_000_000)
    with (
        patch.object(supply, "builtin_pack", lambda: DECK),
        patch.object(clock, "time", fake_time),
        patch.object(Sounds, "load"),
        patch("catchgames.ui.match.screen.StayAwake") as room.stay_awake,
    ):
        room.launch()
        try:
            yield room
        finally:
            room.quit()
