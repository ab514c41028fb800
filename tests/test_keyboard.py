import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from catchgames import keyboard

PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier
CTRL = Qt.KeyboardModifier.ControlModifier
SYSTEMS = ("linux", "win32", "darwin")
# Each system's code for the key that an American keyboard gives this name.
PLACES = {
    "1": (10, 2, 18), "6": (15, 7, 22), "8": (17, 9, 28), "Q": (24, 16, 12), "Y": (29, 21, 16),
    "L": (46, 38, 37), "Z": (52, 44, 6), "N": (57, 49, 45), "M": (58, 50, 46), "P": (33, 25, 35),
    "A": (38, 30, 0), ";": (47, 39, 41),
}  # fmt: skip


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(
    ("place", "typed", "held", "name"),
    [
        ("1", "&", PLAIN, "1"), ("6", "-", PLAIN, "6"), ("8", "_", PLAIN, "8"),  # French
        ("1", "1", SHIFT, "1"), ("Q", "a", PLAIN, "A"), ("M", ",", PLAIN, ","), (";", "m", PLAIN, "M"),
        ("Y", "z", PLAIN, "Z"), ("1", "!", SHIFT, "!"),  # German
        ("Y", "н", PLAIN, "Y"), ("N", "т", PLAIN, "N"), ("A", "ф", PLAIN, "A"),  # Russian
        ("P", "з", PLAIN, "P"), (";", "ж", PLAIN, "Ж"), ("L", "д", PLAIN, "L"),
        ("Z", "я", CTRL, "Ctrl+Z"), ("Z", "я", CTRL | SHIFT, "Ctrl+Y"),
        ("Q", ";", PLAIN, "Q"), ("M", "μ", PLAIN, "M"),  # Greek
        ("Q", "'", PLAIN, "'"), ("Z", ";", PLAIN, ";"),  # Dvorak
    ],
)  # fmt: skip
def test_a_key_is_named_as_its_cap_is_printed(monkeypatch, system, place, typed, held, name):
    code = PLACES[place][SYSTEMS.index(system)]
    event = QKeyEvent(QEvent.Type.KeyPress, ord(typed.upper()), held, code, code, 0, typed)
    with monkeypatch.context() as there:
        there.setattr(sys, "platform", system)
        named = keyboard.key_name(event)
    assert named == name


@pytest.mark.parametrize(
    ("names", "on_a_mac"),
    [
        ("Ctrl+Z, Ctrl+Y", "Cmd+Z, Shift+Cmd+Z"),
        ("Ctrl+H", "Shift+Cmd+H"),
        ("F11", "Ctrl+Cmd+F"),
        ("F1", "F1"),
    ],
)
def test_a_mac_has_its_own_labels(monkeypatch, names, on_a_mac):
    for is_mac in (False, True):
        monkeypatch.setattr(keyboard, "is_mac", is_mac.__bool__)
        assert keyboard.key_label(names) == (on_a_mac if is_mac else names)
