"""Qt's pen, touch and mouse events become neutral contacts here, and nowhere else."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QEventPoint, QInputDevice, QMouseEvent, QPointingDevice, QTabletEvent, QTouchEvent

PEN_NEAR_MS = 700  # fingers are taken for a palm this long after a pen was last seen
PEN_ECHO_MS = 250  # Windows follows pen input with a mouse press of its own
PALM_PIXELS = 70
RESTING_PIXELS = 20  # a touch that stays this near to where it landed may be a resting hand
TAP_MS = 400

_Type, _PRESS, _LEFT = QEvent.Type, QEvent.Type.MouseButtonPress, Qt.MouseButton.LeftButton
_POINTERS = (QInputDevice.DeviceType.Mouse, QInputDevice.DeviceType.TouchPad)


class Phase(Enum):
    DOWN = auto()
    MOVE = auto()
    UP = auto()
    CANCEL = auto()
    HOVER = auto()


class Device(Enum):
    PEN = auto()
    FINGER = auto()
    MOUSE = auto()
    KEYS = auto()


class Contact(NamedTuple):
    """Where a device is in the widget. Only differences between timestamps mean anything."""

    phase: Phase
    device: Device
    position: QPointF
    timestamp: int
    pressure: float = 0.0
    erases: bool = False


class PointerReader:
    """Lets one device draw at a time, and a pen before any other."""

    def __init__(self) -> None:
        self._held: Contact | None = None
        self._finger = -1
        self._undecided: dict[int, list[Contact]] = {}
        """The paths of touches that might yet be the drawing finger, until one of them moves."""
        self._pen_seen = -PEN_NEAR_MS

    def read_pen(self, event: QTabletEvent) -> list[Contact]:
        self._pen_seen = event.timestamp()
        erases = event.pointerType() == QPointingDevice.PointerType.Eraser
        contact = Contact(Phase.MOVE, Device.PEN, event.position(), self._pen_seen, event.pressure(), erases)
        palm = self._drop_touches()
        if event.type() == _Type.TabletPress and event.button() == _LEFT:
            return (
                palm
                + self._end(Phase.CANCEL if self._holds(Device.MOUSE) else Phase.UP)
                + self._begin(contact)
            )
        if self._holds(Device.PEN):
            return self._follow(event, contact)
        # An ignored event comes back as a mouse event, which keeps Qt's idea of the hovered widget right.
        event.setAccepted(event.type() != _Type.TabletMove)
        return [*palm, contact._replace(phase=Phase.HOVER)]

    def read_mouse(self, event: QMouseEvent) -> list[Contact]:
        held = self._held
        if event.deviceType() not in _POINTERS or (held and held.device is not Device.MOUSE):
            return []
        contact, kind = Contact(Phase.MOVE, Device.MOUSE, event.position(), event.timestamp()), event.type()
        if held:
            again = kind is _PRESS and event.button() == _LEFT
            return self._end(Phase.UP) + self._begin(contact) if again else self._follow(event, contact)
        presses = kind in (_PRESS, _Type.MouseButtonDblClick) and event.button() == _LEFT
        is_echo = abs(contact.timestamp - self._pen_seen) < PEN_ECHO_MS
        return self._begin(contact) if presses and not is_echo else []

    def read_touch(self, event: QTouchEvent) -> list[Contact]:
        if event.deviceType() != QInputDevice.DeviceType.TouchScreen:
            return []
        if event.type() == _Type.TouchCancel:
            return self._drop_touches()
        return [each for point in event.points() for each in self._read_touch_point(point, event.timestamp())]

    def let_go(self) -> None:
        """Forget the device that is down: it draws again only after a new press."""
        self._held = None
        self._undecided.clear()

    def _read_touch_point(self, point: QEventPoint, timestamp: int) -> list[Contact]:
        """The first touch draws at once. If it only rests there, one that moves or taps takes its place."""
        id, state, size = point.id(), point.state(), point.ellipseDiameters()
        contact = Contact(Phase.MOVE, Device.FINGER, point.position(), timestamp)
        draws, lifts = self._holds(Device.FINGER) and id == self._finger, state == QEventPoint.State.Released
        if max(size.width(), size.height()) > PALM_PIXELS:
            self._undecided.pop(id, None)
            return self._end(Phase.CANCEL) if draws else []
        if state == QEventPoint.State.Stationary:
            return []
        if state == QEventPoint.State.Pressed:
            is_busy = self._held and not (self._holds(Device.FINGER) and self._finger in self._undecided)
            if is_busy or abs(timestamp - self._pen_seen) < PEN_NEAR_MS:
                return []
            self._undecided[id] = [contact]
            return [] if self._held else self._draw_with(id, [contact])
        contacts = [contact] if draws else []
        if path := self._undecided.get(id):
            path.append(contact)
            moved = (contact.position - path[0].position).manhattanLength() > RESTING_PIXELS
            rested_ms = path[0].timestamp - self._held.timestamp if self._held else 0
            taps = lifts and timestamp - path[0].timestamp < TAP_MS < rested_ms
            if (moved or taps) and not draws and (not self._held or self._holds(Device.FINGER)):
                contacts, draws = self._end(Phase.CANCEL) + self._draw_with(id, path), True
            if moved or taps:
                self._undecided.clear()
            elif lifts:
                del self._undecided[id]
        return contacts + self._end(Phase.UP) if draws and lifts else contacts

    def _draw_with(self, id: int, path: list[Contact]) -> list[Contact]:
        self._finger = id
        return self._begin(path[0]) + path[1:]

    def _drop_touches(self) -> list[Contact]:
        self._undecided.clear()
        return self._end(Phase.CANCEL) if self._holds(Device.FINGER) else []

    def _holds(self, device: Device) -> bool:
        return self._held is not None and self._held.device is device

    def _begin(self, contact: Contact) -> list[Contact]:
        self._held = contact._replace(phase=Phase.DOWN)
        return [self._held]

    def _follow(self, event: QMouseEvent | QTabletEvent, move: Contact) -> list[Contact]:
        """Buttons say whether the tip is down. Pressure doesn't: drivers send false zeros."""
        if _LEFT in event.buttons():
            return [move]
        # Only a mouse's release says where it was lifted. Windows Ink may send a pen's on a later hover.
        was_lifted_here = move.device is Device.MOUSE and event.button() == _LEFT
        return [move, *self._end(Phase.UP)] if was_lifted_here else self._end(Phase.UP)

    def _end(self, phase: Phase) -> list[Contact]:
        held, self._held = self._held, None
        return [held._replace(phase=phase)] if held else []
