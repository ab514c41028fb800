"""Qt's pen, touch and mouse events become neutral contacts here, and nowhere else."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QEventPoint, QInputDevice, QMouseEvent, QPointingDevice, QTabletEvent, QTouchEvent

PEN_NEAR_MS = 700  # fingers are taken for a palm this long after a pen was last seen
PEN_ECHO_MS = 250  # Windows follows pen input with a mouse press of its own
PALM_PIXELS = 70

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
        self._pen_seen = -PEN_NEAR_MS

    def read_pen(self, event: QTabletEvent) -> list[Contact]:
        self._pen_seen = event.timestamp()
        erases = event.pointerType() == QPointingDevice.PointerType.Eraser
        contact = Contact(Phase.MOVE, Device.PEN, event.position(), self._pen_seen, event.pressure(), erases)
        palm = self._end(Phase.CANCEL) if self._holds(Device.FINGER) else []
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
            return self._end(Phase.CANCEL) if self._holds(Device.FINGER) else []
        pen_is_near = abs(event.timestamp() - self._pen_seen) < PEN_NEAR_MS
        contacts = []
        for point in event.points():
            contact = Contact(Phase.MOVE, Device.FINGER, point.position(), event.timestamp())
            size = point.ellipseDiameters()
            is_palm = max(size.width(), size.height()) > PALM_PIXELS
            if self._holds(Device.FINGER) and point.id() == self._finger:
                if is_palm:
                    contacts += self._end(Phase.CANCEL)
                elif point.state() != QEventPoint.State.Stationary:
                    lifts = point.state() == QEventPoint.State.Released
                    contacts += [contact, *self._end(Phase.UP)] if lifts else [contact]
            elif point.state() == QEventPoint.State.Pressed and not (self._held or is_palm or pen_is_near):
                self._finger = point.id()
                contacts += self._begin(contact)
        return contacts

    def let_go(self) -> None:
        """Forget the device that is down: it draws again only after a new press."""
        self._held = None

    def _holds(self, device: Device) -> bool:
        return self._held is not None and self._held.device is device

    def _begin(self, contact: Contact) -> list[Contact]:
        self._held = contact._replace(phase=Phase.DOWN)
        return [self._held]

    def _follow(self, event: QMouseEvent | QTabletEvent, move: Contact) -> list[Contact]:
        """Buttons say whether the tip is down. Pressure doesn't: drivers send false zeros."""
        if _LEFT in event.buttons():
            return [move]
        # Without a release of its own, the device was lifted somewhere else: don't draw a line to here.
        return [move, *self._end(Phase.UP)] if event.button() == _LEFT else self._end(Phase.UP)

    def _end(self, phase: Phase) -> list[Contact]:
        held, self._held = self._held, None
        return [held._replace(phase=phase)] if held else []
