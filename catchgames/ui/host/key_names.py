"""Naming a key as offers do."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

_NAMED_KEYS: dict[int, str] = {
    Qt.Key.Key_Space: "Space",
    Qt.Key.Key_Return: "Enter",
    Qt.Key.Key_Enter: "Enter",
    Qt.Key.Key_Escape: "Esc",
}


def key_name(event: QKeyEvent) -> str:
    """Return "" for a key that is never a move."""
    key, modifiers = event.key(), event.modifiers()
    name = _NAMED_KEYS.get(key) or (chr(key) if 0x20 < key < 0x10000 else "")
    if modifiers & (Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier):
        return ""
    if name and modifiers & Qt.KeyboardModifier.ControlModifier:
        return "Ctrl+Y" if name == "Z" and modifiers & Qt.KeyboardModifier.ShiftModifier else f"Ctrl+{name}"
    return name


def typed_text(event: QKeyEvent) -> str:
    return event.text() if event.text().isprintable() and not key_name(event).startswith("Ctrl+") else ""
