"""What macOS does differently, with the events that Qt's Cocoa plugin would send."""

import subprocess
import sys
from pathlib import Path

from PySide6.QtGui import QFileOpenEvent

from catchgames.ui.shell.launch import FinderOpens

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
