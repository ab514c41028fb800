import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QInputDevice, QMouseEvent, QPointingDevice, QTabletEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from catchgames.rules.marks import ERASER, Stroke, TakeBack, Wipe
from catchgames.storage.preferences import load_preferences
from catchgames.ui.drawing.corners import CornerCheck
from catchgames.ui.drawing.doodle import DoodlePage
from catchgames.ui.drawing.tools import ToolButton

LEFT, NONE, PLAIN = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
PEN = (QInputDevice.DeviceType.Stylus, QPointingDevice.PointerType.Pen, QInputDevice.Capability.Pressure)


@pytest.fixture
def page(qtbot):
    page = DoodlePage()
    qtbot.addWidget(page)
    page.resize(1024, 640)
    page.show()
    qtbot.waitUntil(page.isActiveWindow)
    return page


def pen_event(widget, down, pressure=0.0):
    """As Qt does for a real pen: a tablet event, and then a mouse event if nothing accepted that."""
    device, types = QPointingDevice("pen", 7, *PEN, 1, 3), QEvent.Type
    here, buttons = QPointF(widget.rect().center()), LEFT if down else NONE
    there, kind = widget.mapToGlobal(here), types.TabletPress if down else types.TabletRelease
    event = QTabletEvent(kind, device, here, there, pressure, 0, 0, 0, 0, 0, PLAIN, LEFT, buttons)
    QCoreApplication.sendEvent(widget, event)
    if not event.isAccepted():
        kind = types.MouseButtonPress if down else types.MouseButtonRelease
        QCoreApplication.sendEvent(widget, QMouseEvent(kind, here, there, LEFT, buttons, PLAIN, device))


def by_pen(widget):
    pen_event(widget, True, 0.4)
    pen_event(widget, False)


def by_finger(widget):
    screen, window = QTest.createTouchDevice(), widget.window()
    for action in ("press", "release"):
        sequence = QTest.touchEvent(window.windowHandle(), screen, False)
        getattr(sequence, action)(0, widget.mapTo(window, widget.rect().center()))
        sequence.commit()


def by_mouse(widget):
    QTest.mouseClick(widget, LEFT)


def by_key(widget):
    letter = widget.toolTip()[-2] if isinstance(widget, ToolButton) else "D"
    QTest.keyClick(widget.window().focusWidget(), letter.lower())


def button(page, name):
    return next(each for each in page.findChildren(QAbstractButton) if each.accessibleName() == name)


@pytest.mark.parametrize("tap", [by_pen, by_finger, by_mouse, by_key])
def test_every_tool_acts_once_by_every_device(page, tap):
    canvas, sides = page.area.canvas, []
    page.area.side_changed.connect(sides.append)
    for name in ("Red", "Blue", "Green", "Orange", "Brown", "Eraser", "Black"):
        tap(button(page, name))
        tap(canvas)
    assert [stroke.ink for stroke in canvas.marks] == [1, 2, 3, 4, 5, ERASER, 0]
    for name in ("Undo", "Clear", "Swap sides"):
        tap(button(page, name))
    assert [type(mark) for mark in canvas.marks[6:]] == [Stroke, TakeBack, Wipe]
    assert sides == [True]


@pytest.mark.parametrize("left_handed", [False, True])
def test_actions_lie_across_the_board_from_the_drawing_hand(page, left_handed):
    page.area.set_left_handed(left_handed)
    QCoreApplication.processEvents()
    row = (page.check, page.area.canvas, button(page, "Undo"))
    lefts = [widget.mapTo(page, QPoint()).x() for widget in row]
    assert lefts == sorted(lefts, reverse=left_handed)


def test_tools_are_large_on_the_smallest_screen(page):
    assert (page.width(), page.height()) == (1024, 640)
    assert min(min(tool.width(), tool.height()) for tool in page.findChildren(ToolButton)) >= 56


def test_the_chosen_ink_is_shown(page):
    page.area.canvas.set_ink(ERASER)
    assert [tool.accessibleName() for tool in page.findChildren(ToolButton) if tool.isChecked()] == ["Eraser"]


def test_the_pressure_is_read_out(page):
    pen_event(page.area.canvas, True, 0.62)
    assert (page.read_out.text(), page.gauge.value()) == ("Pen: 62%", 62)
    pen_event(page.area.canvas, False)
    by_key(page.area.canvas)
    assert (page.read_out.text(), page.gauge.value()) == ("None sensed", 0)


def test_the_pen_feel_is_remembered_and_shapes_the_next_stroke(page):
    by_pen(page.area.canvas)
    QTest.keyClick(page.firmness, Qt.Key.Key_Home)
    by_pen(page.area.canvas)
    usual, soft = (stroke.points[0].pressure for stroke in page.area.canvas.marks)
    assert load_preferences().firmness == 0
    assert soft > usual == 0.4


def test_the_corner_check_counts_each_corner_once(page):
    by_pen(page.check)
    check = page.findChild(CornerCheck)
    for _ in range(2):
        by_pen(check.targets[0])
    assert check.progress.text() == "1 of 4 touched"
    for target in check.targets[1:]:
        by_pen(target)
    assert check.progress.text().startswith("All four")
    assert page.area.canvas.marks == ()


def test_events_are_merged_again_once_the_board_has_gone(page):
    compression = Qt.ApplicationAttribute.AA_CompressHighFrequencyEvents
    assert not QCoreApplication.testAttribute(compression)
    page.hide()
    assert QCoreApplication.testAttribute(compression)
