"""The desk's keyboard: which keys are presses for the game, and which are letters of an answer."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from catchgames.play.gate import Press, offer_for_key
from catchgames.play.inputs import Inputs
from catchgames.rules.moves import DESK
from catchgames.ui.host.desk import Desk
from catchgames.ui.host.key_names import key_name, typed_text

_PEEK_KEYS: dict[int, str] = {Qt.Key.Key_A: "A", Qt.Key.Key_F2: "F2"}
_WINDOW_KEYS = (Qt.Key.Key_Escape, Qt.Key.Key_F1, Qt.Key.Key_F2, Qt.Key.Key_F11)


class DeskKeys(QObject):
    help_wanted = Signal()

    def __init__(self, inputs: Inputs, desk: Callable[[], Desk], parent: QObject) -> None:
        super().__init__(parent)
        self._inputs, self._desk, self._gate = inputs, desk, inputs.gates[DESK]
        self._early_text, self._early_player = "", 0
        """What was typed after a buzz that is still waiting for phones, and by whom."""

    def watch(self, desk: Desk) -> None:
        desk.controls.field.is_game_key = self.is_game_key

    def is_game_key(self, event: QKeyEvent) -> bool:
        """Whether a key is not for the answer being typed: a shortcut on offer, or a buzz that came late."""
        name, field, now = key_name(event), self._desk().controls.field, self._inputs.model.now()
        if name.startswith("Ctrl+"):
            return bool(offer_for_key(self._gate.offers, name) or self._gate.earlier_meaning(name, now))
        buzzer, typing = self._gate.earlier_meaning(name, now), self._desk().controls.typing
        if not (buzzer and buzzer.races and buzzer.seat and typing and typing.seat) or name == "Space":
            return event.key() in _WINDOW_KEYS
        if buzzer.seat.id == typing.seat.id:
            return self._gate.is_repeat(Press(key=name), now)
        return name.isdigit() or not field.text()

    def press(self, event: QKeyEvent) -> None:
        name, desk, text = key_name(event), self._desk(), typed_text(event)
        controls = desk.controls
        if event.key() == Qt.Key.Key_F1:
            self.help_wanted.emit()
        elif controls.typing and text and not self.is_game_key(event):
            self._type(text)  # The field lost the keyboard to a click or to the other window.
        elif self._inputs.is_holding(DESK) and self._early_player and text and not text.isdigit():
            self._early_text += text
        elif name == "Ctrl+Z" and desk.is_drawing:
            desk.drawing.take_back()
        elif controls.peek.isVisible() and _PEEK_KEYS.get(event.key()) == controls.peek.key:
            self._inputs.model.set_peeking(True)
        elif name:
            if offer_for_key(self._gate.offers, name):
                desk.drawing.lift_pen()
            offer = self._inputs.press(DESK, Press(key=name, text=controls.field.text()))
            types_next = self._inputs.model.match.settings.typed and not self._early_player
            if offer and offer.races and offer.seat and types_next:
                self._early_text, self._early_player = text if offer.key == "any" else "", offer.seat.id
                self.catch_up()

    def release(self, event: QKeyEvent) -> None:
        if event.key() in _PEEK_KEYS and not event.isAutoRepeat():
            self._inputs.model.set_peeking(False)

    def catch_up(self) -> None:
        """Once a buzz has been decided, put what its maker has typed since into the field."""
        if self._early_player and not self._inputs.is_holding(DESK):
            text, player, self._early_player = self._early_text, self._early_player, 0
            typing = self._desk().controls.typing
            if text and typing and typing.seat and typing.seat.id == player:
                self._type(text)

    def _type(self, text: str) -> None:
        desk = self._desk()
        desk.activateWindow()
        desk.controls.field.setFocus()
        desk.controls.field.insert(text)
