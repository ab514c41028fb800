"""Telling a palm from a tap: while someone is drawing in a window, a touch presses none of its buttons."""

from PySide6.QtGui import QInputDevice, QMouseEvent
from PySide6.QtWidgets import QWidget

from catchgames.play.clock import monotonic_ms

_IGNORED_UNTIL = "touchIgnoredUntil"


def is_by_finger(event: QMouseEvent) -> bool:
    return event.deviceType() == QInputDevice.DeviceType.TouchScreen


def ignore_touch(widget: QWidget, ms: float) -> None:
    """Take every touch in the widget's window for a palm: those down already, and any in the next `ms`."""
    widget.window().setProperty(_IGNORED_UNTIL, float(monotonic_ms() + ms))


def is_palm(widget: QWidget, event: QMouseEvent, pressed_ms: int) -> bool:
    return is_by_finger(event) and pressed_ms < (widget.window().property(_IGNORED_UNTIL) or 0)
