import gc
import weakref

from PySide6.QtCore import QObject
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from tests.ui.players import KeyboardPlayers


def play(room, number):
    """Visit what a match can open, and play a little of it."""
    game, setup = ("phrase", "sketch")[number % 2], ("one-screen", "two-windows")[number // 2 % 2]
    room.begin(setup=setup, private=True, game=game)
    for _ in range(3):
        KeyboardPlayers(room).step()
    room.click("Menu", "End the match", "End the match", "Lobby")


def census(room):
    room.stay_awake.reset_mock()
    QTest.qWait(500)
    gc.collect()
    children = sum(len(window.findChildren(QObject)) for window in (room.window, room.host))
    wrappers = sum(isinstance(each, QObject) and isValid(each) for each in gc.get_objects())
    # PySide keeps about seven small weak references a match, to objects that have gone.
    others = sum(not isinstance(each, weakref.ref) for each in gc.get_objects())
    return (len(QApplication.allWidgets()), children, wrappers), others


def test_fifty_matches_leave_nothing_behind(room):
    for number in range(10):
        play(room, number)
    qt_objects, python_objects = census(room)
    for number in range(10, 50):
        play(room, number)
    assert census(room)[0] == qt_objects
    assert census(room)[1] < python_objects + 200
