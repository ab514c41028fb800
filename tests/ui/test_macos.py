"""What macOS does differently, with the events that Qt's Cocoa plugin would send."""

import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFileOpenEvent

from catchgames import keyboard
from catchgames.ui.screens import windows
from catchgames.ui.shell.launch import FinderOpens
from tests.ui import hands

AS_ON_A_MAC = """
import sys
from catchgames.ui.kit.application import start_application
sys.platform = "darwin"
print(ascii(start_application().arguments()[-2:]))
"""


def test_qt_is_given_the_command_line_so_that_it_opens_no_part_of_it():
    arguments = ["bin/catchgames", "words.txt"]
    told = subprocess.check_output([sys.executable, "-c", AS_ON_A_MAC, *arguments], text=True)
    assert told.strip() == ascii(arguments)


def test_files_opened_together_arrive_together(room, qapp, qtbot, monkeypatch):
    opened = []
    monkeypatch.setattr(room.window, "open_files", opened.append)
    qapp.installEventFilter(finder := FinderOpens(room.window))
    for names in (["cat.png", "dog.png"], ["quiz.catchpack"]):
        for name in names:
            qapp.sendEvent(qapp, QFileOpenEvent(name))
        qtbot.waitUntil(lambda: opened != [])
        assert opened.pop() == list(map(Path, names))
    qapp.removeEventFilter(finder)


@pytest.fixture
def mac(monkeypatch):
    for module in (keyboard, windows):
        monkeypatch.setattr(module, "is_mac", lambda: True)


def test_buttons_name_a_macs_keys_and_those_keys_work(mac, room):
    shift_cmd = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier
    room.begin(hosting="robot", typed=True)
    room.show_card()
    assert (room.button("Hint").caption, room.button("Undo").caption) == ("Shift+Cmd+H", "Cmd+Z")
    room.wait(1000)
    hands.native_key(room.window, Qt.Key.Key_H, "", 4, shift_cmd)
    assert room.match.last.kind == "Hint"
    room.press("F1")
    assert "Ctrl+Cmd+F" in room.words
    assert "F11" not in room.words
    room.press("Meta+Ctrl+F")
    assert room.window.isFullScreen()
