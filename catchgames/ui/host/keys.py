"""The desk's keyboard: which keys are presses for the game, and which are letters of an answer."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QKeyEvent

from catchgames.keyboard import bare_key_name, key_name, typed_text
from catchgames.play.gate import Press, offer_for_key
from catchgames.play.inputs import Inputs
from catchgames.play.views import ANY_KEY
from catchgames.rules.moves import DESK, Next
from catchgames.ui.host.desk import Desk

_PEEK_KEYS = ("A", "F2")
_WINDOW_KEYS = ("Esc", "F1", "F2")
_CLICKER_FORWARD, _CLICKER_BACK = ("PgDown", "Right", "Down"), ("PgUp", "Left", "Up")
_NEVER_MOVES = ("F2", "Del", "Backspace")


class DeskKeys(QObject):
    help_wanted = Signal()

    def __init__(self, inputs: Inputs, desk: Callable[[], Desk], parent: QObject) -> None:
        super().__init__(parent)
        self._inputs, self._model, self._gate = inputs, inputs.model, inputs.gates[DESK]
        self._desk = desk
        self._early_text, self._early_player = "", 0
        """What was typed after a buzz that is still waiting for phones, and by whom."""

    def watch(self, desk: Desk) -> None:
        desk.controls.pass_on_keys(self.is_game_key)

    def is_game_key(self, event: QKeyEvent) -> bool:
        """Whether a key is not for the answer being typed: a shortcut on offer, or a buzz that came late."""
        name, controls, now = key_name(event), self._desk().controls, self._model.now()
        if name.startswith("Ctrl+"):
            return bool(offer_for_key(self._gate.offers, name) or self._gate.earlier_meaning(name, now))
        buzzer = self._gate.earlier_meaning(name, now)
        if not (buzzer and buzzer.races and buzzer.seat and controls.typist) or name == "Space":
            return name in _WINDOW_KEYS
        if buzzer.seat.id == controls.typist:
            return self._gate.is_repeat(Press(key=name), now)
        return name.isdigit() or not controls.text

    def press(self, event: QKeyEvent) -> None:
        name, desk, text = key_name(event), self._desk(), typed_text(event)
        controls = desk.controls
        if name == "F1":
            self.help_wanted.emit()
        elif controls.typing and text and not self.is_game_key(event):
            controls.type_text(text)  # The field lost the keyboard to a click or to the other window.
        elif self._inputs.is_holding(DESK) and self._early_player and text and not name.isdigit():
            self._early_text += text
        elif name == "Ctrl+Z" and desk.is_drawing:
            desk.drawing.take_back()
        elif controls.is_peek_key(event):
            self._model.set_peeking(True)
        elif name in (*_CLICKER_FORWARD, *_CLICKER_BACK):
            self._step_show(forward=name in _CLICKER_FORWARD)
        elif name and name not in _NEVER_MOVES:
            meant = offer_for_key(self._gate.offers, name)
            if meant and not meant.seat:  # A rival's finishing key leaves the pen down.
                desk.drawing.lift_pen()
            offer = self._inputs.press(DESK, Press(key=name, text=controls.text))
            types_next = self._model.match.settings.typed or (offer and offer.starts_typing)
            if offer and offer.races and offer.seat and types_next and not self._early_player:
                self._early_text, self._early_player = text if offer.key == ANY_KEY else "", offer.seat.id
                self.catch_up()

    def release(self, event: QKeyEvent) -> None:
        if bare_key_name(event) in _PEEK_KEYS and not event.isAutoRepeat():
            self._model.set_peeking(False)

    def catch_up(self) -> None:
        """Once a buzz has been decided, put what its maker has typed since into the field."""
        if self._early_player and not self._inputs.is_holding(DESK):
            text, player, self._early_player = self._early_text, self._early_player, 0
            controls = self._desk().controls
            if text and controls.typist == player:
                controls.type_text(text)

    def _step_show(self, forward: bool) -> None:
        """A presenter's clicker is Space, and takes back a plain step but never a verdict or a score."""
        model = self._model
        was_drawing = self._gate.earlier_meaning("Enter", model.now())
        if self._desk().is_drawing or (was_drawing and was_drawing.look == "done"):
            return  # The arrows were steering a pen.
        if forward:
            self._inputs.press(DESK, Press(key="Space"))
        elif model.match.last and model.match.last.kind == Next.__name__:
            self._inputs.press(DESK, Press(key="Ctrl+Z"))
        elif model.match.last:
            model.announce(self.tr("Only Undo takes that back"), urgent=True)
