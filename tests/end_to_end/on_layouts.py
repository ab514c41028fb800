"""Run by test_keyboards.py under Xvfb, where the layout really changes and keys come by their codes."""

import subprocess

import pytest
from PySide6.QtCore import QEvent, QObject, Qt

from catchgames.cards.scene import Item
from catchgames.play.buzzer_keys import BUZZER_KEYS
from catchgames.rules.marks import ERASER
from tests.rules.table import ANN, BO
from tests.ui.room import BEAT_MS

CONTROL, F12 = "37", "96"
FIRST_CODES = (10, 24, 38, 52)
CAPS = ("1234567890", "QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")
FRENCH_CAPS = ("1234567890", "AZERTYUIOP", "QSDFGHJKLM", "WXCVBN")


class Typist(QObject):
    """Presses the keys that have these Latin letters and digits printed on them."""

    def __init__(self, room, qtbot, layout):
        super().__init__()
        subprocess.run(["setxkbmap", layout], check=True)
        rows = zip(FIRST_CODES, FRENCH_CAPS if layout == "fr" else CAPS, strict=True)
        self.codes = {cap: str(code) for first, row in rows for code, cap in enumerate(row, first)}
        self.codes |= {"Ctrl": CONTROL, "Enter": "36", "Right": "114"}
        self._room, self._qtbot, self._arrived = room, qtbot, False

    def press(self, *keys, how="key"):
        for key in keys:
            self._room.wait(BEAT_MS)
            self._arrived = False
            codes = "+".join(self.codes[cap] for cap in key.split("+"))
            subprocess.run(["xdotool", how, codes, "key", F12], check=True)
            self._qtbot.waitUntil(lambda: self._arrived, timeout=30_000)

    def eventFilter(self, watched, event):
        """F12 follows each key, to show that it has arrived."""
        if event.type() in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease) and event.key() == Qt.Key.Key_F12:
            self._arrived = event.type() == QEvent.Type.KeyRelease
            return True
        return False


@pytest.fixture(params=["fr", "ru", "gr"])
def typist(request, room, qapp, qtbot):
    qapp.installEventFilter(typist := Typist(room, qtbot, request.param))
    yield typist
    qapp.removeEventFilter(typist)


def test_the_hosts_keys(room, typist):
    room.begin()
    room.show_card()
    typist.press("A", how="keydown")
    assert room.desk.secret
    typist.press("A", how="keyup")
    assert not room.desk.secret
    typist.press("2", "Right", "Y")
    assert room.match.score(BO) == 400
    typist.press("Ctrl+Z", "N")
    assert room.match.last.kind == "Verdict"
    assert room.match.score(BO) == 100


def test_every_buzzer(room, typist):
    room.begin(8, hosting="quizmaster", buzzers=True, own_cards=1)
    room.show_card()
    for player, key in enumerate(BUZZER_KEYS, 1):
        typist.press(key)
        assert room.phase.buzzed == player
        typist.press("N")


def test_a_seats_number_buzzes_and_then_letters_are_the_layouts_own(room, typist, request):
    room.begin(hosting="robot", typed=True, own_cards=1)
    room.show_card()
    typist.press("1", "Y", "N", "2")
    assert room.phase.buzzed == ANN
    assert room.controls.field.text() == {"fr": "yné", "ru": "нт2", "gr": "υν2"}[request.node.callspec.id]


def test_the_drawing_keys(room, typist):
    room.begin(game="sketch")
    room.take_the_pen()
    typist.press("E")
    assert room.canvas.ink == ERASER
    typist.press("W")
    typist.press("D", how="keydown")
    typist.press("Right")
    typist.press("D", how="keyup")
    assert [mark.ink for mark in room.record.marks(room.card, BO)] == [5]


def test_the_studios_keys(room, typist):
    room.click("Make cards", "Build a puzzle")
    editor = room.page.cards.editor
    editor.add(Item(prop="⭐"))
    editor.scene_editor.setFocus()
    typist.press("C")
    assert len(editor.puzzle.scene) == 2
    typist.press("Ctrl+Z")
    assert len(editor.puzzle.scene) == 1
