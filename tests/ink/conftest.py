from types import SimpleNamespace

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPointF, Qt
from PySide6.QtGui import QInputDevice, QMouseEvent, QPointingDevice, QTabletEvent

from catchgames.ink.canvas import InkCanvas

LEFT, NONE = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
PLAIN = Qt.KeyboardModifier.NoModifier


def stylus(end):
    senses = QInputDevice.Capability.Position | QInputDevice.Capability.Pressure
    return QPointingDevice("pen", 7, QInputDevice.DeviceType.Stylus, end, senses, 1, 3)


class SeatedPhone:
    """Sends one device's events to a widget, 10 ms apart."""

    def __init__(self, widget, time, device, tablet):
        self.widget, self.time, self.device, self.tablet = widget, time, device, tablet

    def down(self, x, y, pressure=0.5, button=LEFT):
        kind = QEvent.Type.TabletPress if self.tablet else QEvent.Type.MouseButtonPress
        self.send(kind, x, y, pressure, button, LEFT | button)

    def move(self, x, y, pressure=0.5, buttons=LEFT):
        self.send(
            QEvent.Type.TabletMove if self.tablet else QEvent.Type.MouseMove, x, y, pressure, NONE, buttons
        )

    def hover(self, x, y, pressure=0):
        self.move(x, y, pressure, NONE)

    def up(self, x, y, button=LEFT):
        kind = QEvent.Type.TabletRelease if self.tablet else QEvent.Type.MouseButtonRelease
        self.send(kind, x, y, 0, button, LEFT & ~button)

    def draw(self, *path, pressure=0.5):
        self.down(*path[0], pressure)
        for x, y in path[1:]:
            self.move(x, y, pressure)
        self.up(*path[-1])

    def send(self, kind, x, y, pressure, button, buttons):
        here = QPointF(x, y)
        there = self.widget.mapToGlobal(here)
        if self.tablet:
            event = QTabletEvent(
                kind, self.device, here, there, pressure, 0, 0, 0, 0, 0, PLAIN, button, buttons
            )
        else:
            event = QMouseEvent(kind, here, there, button, buttons, PLAIN, self.device)
        self.time.now += 10
        event.setTimestamp(self.time.now)
        QCoreApplication.sendEvent(self.widget, event)


@pytest.fixture
def canvas(qtbot):
    """Half the size of the board, so that board coordinates are twice the widget's."""
    canvas = InkCanvas()
    qtbot.addWidget(canvas)
    canvas.resize(800, 600)
    canvas.show()
    qtbot.waitUntil(canvas.isActiveWindow)
    canvas.begin([], lambda: 1000)
    return canvas


@pytest.fixture
def hands(canvas):
    time, ends = SimpleNamespace(now=0), QPointingDevice.PointerType
    tip = stylus(ends.Pen)
    return SimpleNamespace(
        time=time,
        pen=SeatedPhone(canvas, time, tip, tablet=True),
        eraser=SeatedPhone(canvas, time, stylus(ends.Eraser), tablet=True),
        pen_as_mouse=SeatedPhone(canvas, time, tip, tablet=False),
        mouse=SeatedPhone(canvas, time, QPointingDevice.primaryPointingDevice(), tablet=False),
    )
