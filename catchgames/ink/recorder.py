"""Turning the contacts of one stroke into stored points."""

import math

from PySide6.QtCore import QPointF

from catchgames.ink.pointer import Contact, Device
from catchgames.rules.marks import BOARD_HEIGHT, BOARD_WIDTH, Point, Stroke

SLOW_PRESSURE, FAST_PRESSURE = 0.7, 0.45  # for devices that sense none: a quick line is a little slimmer
FAST = 3.0  # board units a millisecond
FIRMNESS_RANGE = 2.4


def shaped_pressure(pressure: float, firmness: float) -> float:
    """Bend a pen's pressure: at firmness 0 a light touch is already bold, at 1 it takes a push."""
    return math.pow(min(max(pressure, 0), 1), FIRMNESS_RANGE ** (2 * firmness - 1))


class Recorder:
    """One stroke in the making. It starts at `origin_ms` and then keeps the events' own pace."""

    def __init__(self, down: Contact, ink: int, origin_ms: int, firmness: float) -> None:
        self.device, self.ink = down.device, ink
        self.points: list[Point] = []
        self._origin_ms, self._first_timestamp, self._firmness = origin_ms, down.timestamp, firmness

    def add(self, contact: Contact, place: QPointF) -> None:
        """Record a contact at a place on the board, unless it adds nothing."""
        x = round(min(max(place.x(), -BOARD_WIDTH), 2 * BOARD_WIDTH), 1)
        y = round(min(max(place.y(), -BOARD_HEIGHT), 2 * BOARD_HEIGHT), 1)
        has_pressure = self.device is Device.PEN
        last = (
            self.points[-1]
            if self.points
            else Point(x, y, self._origin_ms, 0 if has_pressure else SLOW_PRESSURE)
        )
        ms = max(last.ms, self._origin_ms + contact.timestamp - self._first_timestamp)
        if has_pressure:
            pressure = shaped_pressure(contact.pressure, self._firmness) or last.pressure
        else:
            speed = min(1, math.hypot(x - last.x, y - last.y) / max(1, ms - last.ms) / FAST)
            pressure = 0.75 * last.pressure + 0.25 * (SLOW_PRESSURE + speed * (FAST_PRESSURE - SLOW_PRESSURE))
        point = Point(x, y, ms, round(pressure, 3))
        if not self.points or (x, y) != (last.x, last.y) or (has_pressure and point.pressure > last.pressure):
            self.points.append(point)

    def stroke(self) -> Stroke:
        return Stroke(tuple(self.points), self.ink)
