"""Run by test_screens.py under headless Weston, on a screen of 800x480.

It has no keyboard, so no window is ever active, and keys and clicks are handed to Qt.
"""

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from tests.rules.table import SET_UPS
from tests.ui.players import PointerPlayers
from tests.ui.room import Room
from tests.ui.secrecy import shows_a_secret


@pytest.fixture(autouse=True)
def never_active(monkeypatch):
    monkeypatch.setattr(Room, "activate", lambda room, widget: None)


@pytest.mark.parametrize(("set_up", "setup"), [("short", "two-windows"), ("short sketch", "one-screen")])
def test_a_whole_match(room, qtbot, set_up, setup):
    assert QGuiApplication.platformName() == "wayland"
    room.window.showMaximized()
    qtbot.waitUntil(lambda: room.window.frameGeometry().width() == 800, timeout=30_000)
    assert room.window.frameGeometry().height() <= 480
    room.begin(3, setup, private=True, **SET_UPS[set_up])
    for _ in PointerPlayers(room).steps():
        QTest.qWait(10)
        assert setup == "one-screen" or not shows_a_secret(room, room.window)
    assert room.finished
    assert room.match.ledger
