"""Between real keyboards and the names that the game gives to keys, such as "Y", "3", "Space" or "Ctrl+Z".

A letter is the key that types it or, in another alphabet, the key that has it printed too.
A digit is its key in the top row, whatever that types. On a Mac, Ctrl is Cmd.
"""

import re
import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

_Key, _Modifier = Qt.Key, Qt.KeyboardModifier
_NAMED: dict[int, str] = {
    _Key.Key_Space: "Space", _Key.Key_Return: "Enter", _Key.Key_Enter: "Enter", _Key.Key_Escape: "Esc",
    _Key.Key_F1: "F1", _Key.Key_F2: "F2", _Key.Key_Delete: "Del",
    _Key.Key_Backspace: "Backspace", _Key.Key_PageDown: "PgDown", _Key.Key_PageUp: "PgUp",
    _Key.Key_Left: "Left", _Key.Key_Right: "Right", _Key.Key_Up: "Up", _Key.Key_Down: "Down",
}  # fmt: skip
# What an American keyboard has in each place: by a PC's scan code, and by a Mac's virtual key.
_PC_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_PC_PLACES = {code: name for first, row in _PC_ROWS.items() for code, name in enumerate(row, first)}
_MAC_PLACES = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"))
_X11_OFFSET = 8
_LAST_LATIN = "\u024f"
_MARKS_ON_LETTER_KEYS = {("Q", ";"), ("Q", "/"), ("W", "'")}  # in Greek and Hebrew
# A Mac keeps Cmd+H, Cmd+M and F11 for itself.
_ON_A_MAC = {
    "Ctrl+H": "Shift+Cmd+H", "Ctrl+M": "Shift+Cmd+M", "Ctrl+Y": "Shift+Cmd+Z", "F11": "Ctrl+Cmd+F",
    "Ctrl+": "Cmd+", "Enter": "Return", "Del": "Delete", "PgUp": "Fn+Up", "PgDown": "Fn+Down",
}  # fmt: skip
_RENAMED_ON_A_MAC = re.compile("|".join(rf"\b{re.escape(name)}\b" for name in _ON_A_MAC))


def is_mac() -> bool:
    return sys.platform == "darwin"


def key_label(names: str) -> str:
    """Return one or more names as this computer's keyboard has them."""
    return _RENAMED_ON_A_MAC.sub(lambda found: _ON_A_MAC[found[0]], names) if is_mac() else names


def key_name(event: QKeyEvent) -> str:
    """Name a key with its modifiers. Return "" for one that is the system's, or has no name."""
    name, held = bare_key_name(event), event.modifiers()
    if not name or held & (_Modifier.AltModifier | _Modifier.MetaModifier):
        return ""
    if held & _Modifier.ControlModifier:
        return "Ctrl+Y" if name == "Z" and held & _Modifier.ShiftModifier else f"Ctrl+{name}"
    return name


def bare_key_name(event: QKeyEvent) -> str:
    """Name a key that is held, and so may come up under other modifiers than it went down with."""
    if not 0x20 < event.key() < 0x10000:
        return _NAMED.get(event.key(), "")
    typed, place = chr(event.key()), _place(event)
    if place.isdigit():
        return typed if "0" <= typed <= "9" or event.modifiers() & _Modifier.ShiftModifier else place
    return place if place and (typed > _LAST_LATIN or (place, typed) in _MARKS_ON_LETTER_KEYS) else typed


def is_paste(event: QKeyEvent) -> bool:
    return event.matches(QKeySequence.StandardKey.Paste) or key_name(event) == "Ctrl+V"


def typed_text(event: QKeyEvent) -> str:
    return event.text() if event.text().isprintable() and not key_name(event).startswith("Ctrl+") else ""


def _place(event: QKeyEvent) -> str:
    if is_mac():
        return _MAC_PLACES.get(event.nativeVirtualKey(), "").strip()
    return _PC_PLACES.get(event.nativeScanCode() - (0 if sys.platform == "win32" else _X11_OFFSET), "")
