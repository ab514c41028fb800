"""Drawing by keyboard alone: arrows steer, and D or Shift holds the pen down."""

from PySide6.QtCore import QElapsedTimer, QObject, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent

from catchgames.ink.pointer import Phase
from catchgames.keyboard import bare_key_name
from catchgames.rules.marks import BOARD_HEIGHT, BOARD_WIDTH

ARROWS: dict[int, complex] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Up: -1j,
    Qt.Key.Key_Down: 1j,
}
TAP_STEP, TICK_MS, TOP_SPEED, EASE = 12, 16, 11, 0.12


class KeyPen(QObject):
    """Emits `moved(Phase)`. Its speed eases towards the arrows held, so turns come out as curves."""

    moved = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.place = QPointF(BOARD_WIDTH / 2, BOARD_HEIGHT / 2)
        self.clock = QElapsedTimer()
        self.clock.start()
        self._arrows: set[int] = set()
        self._velocity = 0j
        self._is_down = False
        self._timer = QTimer(self, interval=TICK_MS)
        self._timer.timeout.connect(self._move_on)

    def press(self, event: QKeyEvent) -> bool:
        """Return whether the key is one of the pen's."""
        key, is_d = event.key(), bare_key_name(event) == "D"
        if key not in ARROWS and not is_d:
            return False
        if event.isAutoRepeat():
            return True
        # Shift alone leaves no dot, because it is also half of Shift+Tab.
        if not self._is_down and (is_d or event.modifiers() & Qt.KeyboardModifier.ShiftModifier):
            self._is_down = True
            self.moved.emit(Phase.DOWN)
        if key in ARROWS:
            if not self._arrows:
                self._velocity = 0j
                self._timer.start()
                self._step(ARROWS[key] * TAP_STEP)
            self._arrows.add(key)
        return True

    def release(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        self._arrows.discard(event.key())
        if not self._arrows:
            self._timer.stop()
        if event.key() == Qt.Key.Key_Shift or bare_key_name(event) == "D":
            self._lift()

    def let_go(self) -> None:
        self._arrows.clear()
        self._timer.stop()
        self._lift()

    def _lift(self) -> None:
        if self._is_down:
            self._is_down = False
            self.moved.emit(Phase.UP)

    def _move_on(self) -> None:
        heading = sum(ARROWS[key] for key in self._arrows)
        self._velocity += (TOP_SPEED * heading / (abs(heading) or 1) - self._velocity) * EASE
        self._step(self._velocity)

    def _step(self, step: complex) -> None:
        x, y = self.place.x() + step.real, self.place.y() + step.imag
        self.place = QPointF(min(max(x, 0), BOARD_WIDTH), min(max(y, 0), BOARD_HEIGHT))
        self.moved.emit(Phase.MOVE if self._is_down else Phase.HOVER)
