"""Keys that work on any layout. QShortcut knows only the letter that was typed."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from catchgames.keyboard import key_name


class Shortcuts(QObject):
    """Acts on keys, by their names in `keyboard.py`, that reach a widget. A held key counts once."""

    def __init__(
        self, owner: QWidget, actions: Mapping[str, Callable[[], object]], repeat: bool = False
    ) -> None:
        super().__init__(owner)
        self.actions, self._repeat = actions, repeat
        owner.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        name = key_name(event)
        # A French keyboard's minus is on its 6.
        action = self.actions.get(name) or self.actions.get(event.text() if name.isdigit() else "")
        if action and (self._repeat or not event.isAutoRepeat()):
            action()
        return action is not None


class WindowShortcuts(Shortcuts):
    """Also takes the keys that nothing else in the window wants, for as long as its widget is on show."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self.parent() and isinstance(watched, QWidget) and not watched.isWindow():
            if event.type() == QEvent.Type.Show:
                watched.window().installEventFilter(self)
            elif event.type() == QEvent.Type.Hide:
                watched.window().removeEventFilter(self)
        return super().eventFilter(watched, event)
