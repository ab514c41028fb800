"""A seeded monkey at the real windows. Now and then it makes a sensible move, so that matches end."""

import os
import random
from collections import deque
from unittest.mock import Mock, patch

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from catchgames.games.sketch.rules.state import Drawing
from catchgames.rules.moves import EndMatch
from catchgames.storage.preferences import update_preferences
from catchgames.ui.host.buttons import OfferButton
from catchgames.ui.kit.working import Working
from catchgames.ui.screens.arrangement import separate_screens
from catchgames.ui.shell.main_window import MainWindow
from catchgames.work import steps
from tests.rules.table import SET_UPS
from tests.ui import hands, secrecy
from tests.ui.players import KeyboardPlayers, PointerPlayers

KEYS = (
    *"123458YNHPSFQMAGEUCXD",
    "Space",
    "Return",
    "Esc",
    "Tab",
    "Shift+Tab",
    "Ctrl+Z",
    "Ctrl+Y",
    "F1",
    "Left",
)
TEXTS = ("Zed", "Bo", "<b>&", "小明", " ", "hold your horses")
SIZES = ((1024, 640), (1280, 720), (1100, 900), (1500, 640))
MOST_STEPS = 4000


def seeds(half):
    """Return the even or the odd half of the matches to play."""
    return range(half, int(os.environ.get("CATCHGAMES_MONKEY_MATCHES", 4)), 2)


def restored(window):
    """Nobody can drag a window while it fills a screen."""
    window.showNormal()
    hands.settle()
    return window


class Monkey:
    def __init__(self, room, seed, screen_changes=()):
        self.room, self.dice, self.log = room, random.Random(seed), deque(maxlen=25)
        room.is_patient = False
        self.antics = {
            self.play_sensibly: 34,
            self.press: 20,
            self.click: 14,
            self.poke: 4,
            self.wait: 5,
            self.scribble: 4,
            self.type: 3,
            self.peek: 2,
            self.double_click: 2,
            self.resize: 1,
            self.switch_window: 2,
            self.change_screens: 2,
            self.relaunch: 0.2,
            **dict.fromkeys(screen_changes, 2),
        }

    # It opens no network port and no file dialog.
    @patch.object(MainWindow, "phones", Mock())
    @patch("catchgames.ui.gallery.saver.file_dialog", Mock())
    def play_a_match(self, extra=None):
        self.begin() if extra is None else self.begin_extra(extra)
        try:
            for _ in range(MOST_STEPS):
                if self.room.window.match and self.room.finished and self.dice.random() < 0.15:
                    return
                self.room.pointer = self.dice.choice((self.room.mouse, self.room.pen, self.room.finger))
                (antic,) = self.dice.choices(list(self.antics), self.antics.values())
                self.log.append(f"{antic.__name__} by {type(self.room.pointer).__name__}")
                # Half the time, slow work is still under way when the next thing happens.
                with patch.object(steps, "SLICE_MS", self.dice.choice((0, steps.SLICE_MS))):
                    antic()
                if self.room.window.width() < self.room.window.minimumWidth():
                    self.room.window.showNormal()  # It has filled a screen that is too small for it.
                hands.settle()
                if self.room.window.match:
                    hands.settle()  # It may have opened just now, and its desk follows a turn later.
                    self.check()
            raise AssertionError("The match never ends")
        except BaseException as error:
            error.add_note("\n".join(("The monkey's last steps:", *self.log)))
            raise

    def begin(self):
        dice = self.dice
        how = dict(dice.choice([*SET_UPS.values(), SET_UPS["short sketch"], SET_UPS["paper"]]))
        fewest, most = (1, 8) if "game" in how or "hosting" in how else (2, 8)
        players = dice.choice([fewest, fewest + 1, fewest + 2, most])
        how["short"] = how.get("short") or players > fewest
        update_preferences(reduced_motion=dice.random() < 0.2)
        setup = dice.choice(["one-screen", "two-screens", "two-screens", "two-windows"])
        young = dice.sample(range(1, players + 1), dice.randint(0, 1))
        self.room.begin(players, setup, dice.random() < 0.7, young=young, seed=dice.getrandbits(32), **how)

    def begin_extra(self, extra):
        self.room.begin(3, "two-windows", True, seed=self.dice.getrandbits(32))
        self.room.do(EndMatch(), extra)

    def check(self):
        room = self.room
        view, desk = room.desk, room.window.match.desk
        may_know = view.secret or view.bonus or (view.board and view.board.word)
        if view.secret and not view.can_peek:
            assert room.screens.is_private
            assert desk.window() is room.host
        word_is_up = getattr(view.stage.scene, "word", "")  # for those on paper
        for window in () if word_is_up else (room.window, room.host):
            if not (may_know and window is desk.window()):
                assert not secrecy.names_a_secret(room, window), f"{window} names a secret"
                if window.isVisible() and self.dice.random() < 0.08:
                    assert not secrecy.paints_a_secret(room, window), f"{window} paints a secret"
        assert desk.window().isVisible()
        if desk.isVisible() and not (view.board or view.secret):
            shown = {button.words for button in desk.findChildren(OfferButton) if button.isVisible()}
            wanted = {o.label for o in view.offers if o.enabled and o.zone != "hidden"}
            assert wanted <= shown

    def play_sensibly(self):
        """Get back to the match by the way out that each screen offers, and make its next move."""
        room = self.room
        for _ in range(8):
            while isinstance(room.sheet, Working):
                QTest.qWait(1)
            hands.settle()
            if room.sheet:
                room.activate(room.sheet)
                room.press("Esc", after=0)
            elif room.page is room.lobby:
                room.click("Resume") if room.lobby.resume.isVisible() else self.begin()
            elif room.page is not room.window.match:
                room.click(room.page.back)
            else:
                break
        else:
            raise AssertionError(f"There is no way out of {room.sheet or room.page}")
        self.log.append(f"  {room.phase}")
        self.move_on()

    def move_on(self):
        room, before = self.room, self.room.match
        for _ in range(3):  # It may have to wait out a wrong answer first.
            if room.finished or room.match != before:
                return
            # Enter presses whichever button has the focus, and arrows only draw on a board that has it.
            by_keys = not isinstance(room.phase, Drawing) or room.front.focusWidget() is room.canvas
            (KeyboardPlayers if by_keys and self.dice.random() < 0.5 else PointerPlayers)(room).step()
        assert room.match != before, "The match is stuck"

    def press(self):
        key = self.dice.choice(KEYS)
        self.log.append(f"  {key}")
        if key not in ("Space", "Return") or self.may_press(self.room.front.focusWidget()):
            self.room.press(key, after=self.dice.choice([0, 450, 1000]))

    def click(self):
        fields = (self.room.sheet or self.room.front).findChildren(QLineEdit)
        targets = [*filter(self.may_press, self.room.buttons), *filter(QLineEdit.isVisible, fields)]
        if targets:
            target = self.dice.choice(targets)
            self.log.append(f"  {target.accessibleName()}")
            self.room.click(target, after=self.dice.choice([0, 1000]))

    def double_click(self):
        if targets := list(filter(self.may_press, self.room.buttons)):
            target = self.dice.choice(targets)
            self.log.append(f"  {target.accessibleName()}")
            self.room.activate(target)
            self.room.mouse.double_click(target)

    def poke(self):
        window, x, y = self.room.front, 0.999 * self.dice.random(), 0.999 * self.dice.random()
        if self.may_press(window.childAt(hands.place(window, x, y)[1])):
            self.room.pointer.click(window, x, y)

    def may_press(self, widget):
        """The studio has tests of its own."""
        return widget is not self.room.lobby.studio

    def wait(self):
        self.room.wait(self.dice.choice([100, 1500, 7000, 31_000]))

    def scribble(self):
        """Draw, and perhaps do something else before the pen is lifted."""
        room = self.room
        if room.window.match and room.window.match.desk.is_drawing and not room.sheet:
            pointer = room.pointer
            pointer.begin_stroke(room.canvas)
            self.dice.choice([self.wait, self.press, self.resize, hands.settle])()
            pointer.up()

    def type(self):
        if isinstance(self.room.front.focusWidget(), QLineEdit):
            self.room.type(self.dice.choice(TEXTS))

    def peek(self):
        window = self.room.front
        hands.key(window, "A", QTest.keyPress)
        self.dice.choice([self.wait, self.press, self.switch_window, self.change_screens])()
        hands.key(self.room.front, "A", QTest.keyRelease)
        assert not self.room.window.match or not (self.room.desk.can_peek and self.room.desk.secret)

    def resize(self):
        window = self.room.front
        if window.isFullScreen() or self.dice.random() < 0.2:
            self.room.press("F11", after=0)
        else:
            restored(window).resize(*self.dice.choice(SIZES))

    def switch_window(self):
        self.room.activate(self.dice.choice([w for w in (self.room.window, self.room.host) if w.isVisible()]))

    def change_screens(self):
        room, change = self.room, self.dice.randrange(5)
        self.log.append(f"  change {change}")
        if change == 0:
            room.screens.choose(self.dice.choice(["one-screen", "two-screens", "two-windows"]))
        elif change == 1 and room.screens.setup == "two-screens":
            room.screens.swap()
        elif change == 2 and room.host.isVisible():
            restored(room.host).move(self.dice.choice(separate_screens()).geometry().center())
        elif change == 3 and room.host.isVisible():
            hands.close(room.host)
        elif room.sheet and room.sheet.accessibleName().startswith("Can the room"):
            room.click("No, only I can")
        hands.settle()

    def relaunch(self):
        self.room.relaunch()
