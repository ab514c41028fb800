"""Keys, clicks, pens and fingers. Events go to a window, as real ones do, and Qt finds the widget."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QEvent, QPointF, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QGuiApplication,
    QInputDevice,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPointingDevice,
    QTabletEvent,
)
from PySide6.QtTest import QTest

from catchgames.ui.kit.sprites import SpriteView

LEFT, NO_BUTTON = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
PLAIN = Qt.KeyboardModifier.NoModifier


def settle():
    """Let Qt do what it would between two things that a person does."""
    for _ in range(2):
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def key(window, name, act=QTest.keyClick):
    keys = QKeySequence(name)[0]
    act(window.windowHandle(), keys.key(), keys.keyboardModifiers())
    settle()


def send_key(window, code, text, repeating=False):
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
        QCoreApplication.sendEvent(window.windowHandle(), QKeyEvent(kind, code, PLAIN, text, repeating))


def native_key(window, code, text, place, modifiers=PLAIN):
    """Press a key as a system's plugin reports it, with its scan code or virtual key."""
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
        QCoreApplication.sendEvent(
            window.windowHandle(), QKeyEvent(kind, code, modifiers, place, place, 0, text)
        )
    settle()


def type_text(window, text):
    for letter in text:
        send_key(window, ord(letter.upper()[0]), letter)
    settle()


def close(window):
    """Press the cross on its title bar."""
    QCoreApplication.sendEvent(window.windowHandle(), QCloseEvent())
    settle()


def place(widget, x=0.5, y=0.5):
    """Return a window, and the point in it that is this far across and down a widget."""
    window = widget.window()
    point = QPointF(widget.width() * x, widget.height() * y).toPoint()
    return window.windowHandle(), widget.mapTo(window, point)


class Pointer:
    def click(self, widget, *where):
        self.down(widget, *where)
        self.up(widget, *where)

    def down(self, widget, *where):
        self._held = place(widget, *where)
        self._send("down", *self._held)
        settle()

    def move(self, widget, *where):
        self._held = place(widget, *where)
        self._send("move", *self._held)

    def up(self, *_):
        self._send("up", *self._held)
        settle()

    def begin_stroke(self, widget):
        self.down(widget, 0.4, 0.4)
        for where in ((0.5, 0.6), (0.6, 0.45)):
            self.move(widget, *where)

    def scribble(self, widget):
        self.begin_stroke(widget)
        self.up()


class Mouse(Pointer):
    def double_click(self, widget):
        window, point = place(widget)
        for delay in (600, 60):
            if point.x() >= window.width() or point.y() >= window.height():
                return  # The first click has shrunk the window from under the pointer.
            QTest.mousePress(window, LEFT, PLAIN, point, delay)
            QTest.mouseRelease(window, LEFT, PLAIN, point, 10)
            settle()

    def _send(self, what, window, point):
        if what == "move":
            QTest.mouseMove(window, point)
        else:
            (QTest.mousePress if what == "down" else QTest.mouseRelease)(window, LEFT, PLAIN, point)


class Finger(Pointer):
    def _send(self, what, window, point):
        touch = QTest.touchEvent(window, _touch_screen(), False)
        {"down": touch.press, "move": touch.move, "up": touch.release}[what](0, point, window)
        # QTest times touches by the real clock, by which all of a test's taps would be double ones.
        hints = QGuiApplication.styleHints()
        interval = hints.mouseDoubleClickInterval()
        hints.setMouseDoubleClickInterval(0)
        touch.commit()
        hints.setMouseDoubleClickInterval(interval)


class Pen(Pointer):
    """Like a real one, it acts as a mouse wherever its own events are ignored."""

    _ms = 2_000_000_000  # well clear of the times that QTest gives its own events

    def _send(self, what, window, point):
        kinds = QEvent.Type
        kind, as_mouse, button, buttons = {
            "down": (kinds.TabletPress, kinds.MouseButtonPress, LEFT, LEFT),
            "move": (kinds.TabletMove, kinds.MouseMove, NO_BUTTON, LEFT),
            "up": (kinds.TabletRelease, kinds.MouseButtonRelease, LEFT, NO_BUTTON),
        }[what]
        here, there = QPointF(point), QPointF(window.mapToGlobal(point))
        self._ms += 10
        events = (
            QTabletEvent(kind, _stylus(), here, there, 0.5, 0, 0, 0, 0, 0, PLAIN, button, buttons),
            QMouseEvent(as_mouse, here, there, button, buttons, PLAIN, _stylus()),
        )
        for event in events:
            event.setTimestamp(self._ms)
            event.ignore()
            QCoreApplication.sendEvent(window, event)
            if event.isAccepted():
                break


@cache
def _touch_screen():
    return QTest.createTouchDevice()


@cache
def _stylus():
    senses = QInputDevice.Capability.Position | QInputDevice.Capability.Pressure
    return QPointingDevice(
        "pen", 7, QInputDevice.DeviceType.Stylus, QPointingDevice.PointerType.Pen, senses, 1, 3
    )


def finish_painting(window):
    """Wait for any pictures that are being painted a slice at a time."""
    settle()
    while any(view.is_baking for view in window.findChildren(SpriteView)):
        QTest.qWait(1)
    QCoreApplication.sendPostedEvents()


def on_screen(window):
    """Return what has been painted so far. `grab` would paint everything afresh."""
    return window.backingStore().paintDevice().copy()
