import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QPointF, QSizeF, Qt
from PySide6.QtGui import QEventPoint, QInputDevice, QTouchEvent
from PySide6.QtTest import QTest

from catchgames.ink.pointer import PEN_NEAR_MS, Phase, PointerReader


@pytest.fixture(scope="module")
def screen(qapp):
    return QTest.createTouchDevice()


@pytest.fixture
def touch(canvas, screen):
    def touch(action, finger, x, y, resting=()):
        sequence = QTest.touchEvent(canvas, screen, False)
        for other in resting:
            sequence.stationary(other)
        getattr(sequence, action)(finger, QPoint(x, y), canvas)
        sequence.commit()

    return touch


def places(canvas):
    return [[(point.x / 2, point.y / 2) for point in stroke.points] for stroke in canvas.marks]


def touch_event(state, timestamp, diameter=20, id=0):
    """Qt lets Python set neither the size nor the time of a touch that it delivers."""
    size = QSizeF(diameter, diameter)
    point = SimpleNamespace(
        id=lambda: id, state=lambda: state, position=QPointF, ellipseDiameters=lambda: size
    )
    return SimpleNamespace(
        deviceType=lambda: QInputDevice.DeviceType.TouchScreen,
        type=lambda: QEvent.Type.TouchUpdate,
        timestamp=lambda: timestamp,
        points=lambda: [point],
    )


def test_a_hovering_pen_shows_a_cursor_and_leaves_no_ink(qtbot, canvas, hands):
    blank = canvas.grab().toImage()
    hands.pen.hover(100, 100, pressure=0.5)
    assert canvas.grab().toImage().pixelColor(120, 100).lightness() < 100
    qtbot.waitUntil(lambda: canvas.grab().toImage() == blank)
    assert canvas.marks == ()


def test_one_tap_makes_one_dot_despite_the_mouse_events_that_follow(canvas, hands):
    hands.pen.draw((100, 100))
    hands.mouse.draw((100, 100))
    hands.time.now += 5000
    hands.pen_as_mouse.draw((100, 100))
    assert places(canvas) == [[(100, 100)]]


def test_a_double_click_makes_two_dots(canvas, hands):
    hands.mouse.draw((100, 100))
    left = Qt.MouseButton.LeftButton
    hands.mouse.send(QEvent.Type.MouseButtonDblClick, 104, 100, 0, left, left)
    hands.mouse.up(104, 100)
    assert places(canvas) == [[(100, 100)], [(104, 100)]]


@pytest.mark.parametrize("device", ["pen", "mouse"])
def test_a_side_button_neither_starts_nor_ends_a_stroke(canvas, hands, device):
    hand, barrel = getattr(hands, device), Qt.MouseButton.RightButton
    press = QEvent.Type.TabletPress if hand.tablet else QEvent.Type.MouseButtonPress
    hand.send(press, 50, 50, 0, barrel, barrel)
    hand.down(100, 100)
    hand.down(110, 100, button=barrel)
    hand.up(120, 100, button=barrel)
    hand.move(130, 100)
    hand.up(130, 100)
    assert places(canvas) == [[(100, 100), (110, 100), (120, 100), (130, 100)]]


def test_a_false_zero_pressure_does_not_break_the_line(canvas, hands):
    hands.pen.down(100, 100, 0.5)
    hands.pen.move(110, 100, 0)
    hands.pen.move(120, 100, 0.5)
    hands.pen.up(120, 100)
    assert [point.pressure for point in canvas.marks[0].points] == [0.5, 0.5, 0.5]


def test_a_pens_release_on_a_later_hover_draws_no_tail(canvas, hands):
    hands.pen.down(100, 100)
    hands.pen.move(110, 100)
    hands.pen.up(300, 200)
    assert places(canvas) == [[(100, 100), (110, 100)]]


@pytest.mark.parametrize("device", ["pen", "mouse"])
def test_a_lost_release_ends_the_stroke_where_it_was(canvas, hands, device):
    hand = getattr(hands, device)
    hand.down(100, 100)
    hand.hover(400, 400)
    hand.down(200, 200)
    hand.draw((300, 300))
    assert places(canvas) == [[(100, 100)], [(200, 200)], [(300, 300)]]


@pytest.mark.parametrize("device", ["pen", "mouse"])
def test_losing_focus_keeps_the_stroke_and_draws_no_more(canvas, hands, device):
    hand = getattr(hands, device)
    hand.down(100, 100)
    QCoreApplication.sendEvent(canvas, QEvent(QEvent.Type.WindowDeactivate))
    hand.move(300, 300)
    hand.up(400, 400)
    assert places(canvas) == [[(100, 100)]]


def test_one_finger_draws_and_a_second_is_ignored(canvas, touch):
    touch("press", 0, 100, 100)
    touch("press", 1, 500, 500, resting=[0])
    touch("release", 1, 520, 500, resting=[0])
    touch("move", 0, 150, 100)
    touch("release", 0, 150, 100)
    assert places(canvas) == [[(100, 100), (150, 100)]]


def test_a_hand_resting_on_the_board_does_not_stop_the_drawing_finger(canvas, touch):
    touch("press", 0, 500, 500)
    touch("move", 0, 504, 502)
    for y in (100, 200):
        touch("press", 1, 100, y, resting=[0])
        for x in (110, 150):
            touch("move", 1, x, y, resting=[0])
        touch("move", 0, 500, 400 + y, resting=[1])
        touch("release", 1, 150, y, resting=[0])
    touch("release", 0, 540, 600)
    assert places(canvas) == [[(100, y), (110, y), (150, y)] for y in (100, 200)]
    assert canvas.grab().toImage().pixelColor(500, 500).lightness() == 255


def test_a_hand_that_lands_in_mid_stroke_and_slides_takes_nothing_over(canvas, touch):
    touch("press", 0, 100, 100)
    touch("move", 0, 150, 100)
    touch("press", 1, 500, 500, resting=[0])
    touch("move", 1, 600, 500, resting=[0])
    touch("release", 0, 200, 100, resting=[1])
    touch("release", 1, 700, 500)
    assert places(canvas) == [[(100, 100), (150, 100), (200, 100)]]


def test_a_tap_beside_a_resting_hand_makes_a_dot():
    reader, states = PointerReader(), QEventPoint.State
    reader.read_touch(touch_event(states.Pressed, 0))
    reader.read_touch(touch_event(states.Pressed, 2000, id=1))
    contacts = reader.read_touch(touch_event(states.Released, 2100, id=1))
    assert [each.phase for each in contacts] == [Phase.CANCEL, Phase.DOWN, Phase.MOVE, Phase.UP]
    assert reader.read_touch(touch_event(states.Released, 3000)) == []


def test_a_palm_that_lands_before_the_pen_leaves_no_ink(canvas, hands, touch):
    touch("press", 0, 500, 500)
    hands.pen.draw((100, 100))
    touch("move", 0, 520, 500)
    touch("release", 0, 520, 500)
    assert places(canvas) == [[(100, 100)]]
    assert canvas.grab().toImage().pixelColor(500, 500).lightness() == 255


def test_a_palm_that_lands_while_the_pen_draws_leaves_no_ink(canvas, hands, touch):
    hands.pen.down(100, 100)
    touch("press", 0, 500, 500)
    touch("release", 0, 520, 500)
    hands.pen.move(110, 100)
    hands.pen.up(110, 100)
    assert places(canvas) == [[(100, 100), (110, 100)]]


def test_touch_is_ignored_only_while_a_pen_is_near(canvas, hands):
    hands.pen.hover(100, 100)
    reader, pressed = canvas._reader, QEventPoint.State.Pressed
    assert reader.read_touch(touch_event(pressed, hands.time.now + 100)) == []
    assert reader.read_touch(touch_event(pressed, hands.time.now + PEN_NEAR_MS))[0].phase is Phase.DOWN


def test_a_touch_as_wide_as_a_palm_never_draws():
    reader, states = PointerReader(), QEventPoint.State
    assert reader.read_touch(touch_event(states.Pressed, 0, diameter=120)) == []
    reader.read_touch(touch_event(states.Pressed, 10))
    assert [each.phase for each in reader.read_touch(touch_event(states.Updated, 20, 120))] == [Phase.CANCEL]


def test_a_touch_that_the_system_cancels_leaves_no_ink(canvas, touch, screen):
    touch("press", 0, 100, 100)
    QCoreApplication.sendEvent(canvas, QTouchEvent(QEvent.Type.TouchCancel, screen))
    touch("release", 0, 100, 100)
    assert canvas.marks == ()


def test_ink_lands_under_the_tip_on_scaled_displays_and_after_moving_between_them(tmp_path):
    screens = [
        {"name": str(dpi), "x": 4000 * n, "y": 0, "width": 3840, "height": 2160, "logicalDpi": dpi}
        for n, dpi in enumerate((96, 144, 192))
    ]
    (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen:configfile=screens.json"}
    command = [sys.executable, Path(__file__).with_name("tap_each_screen.py")]
    report = subprocess.run(command, env=environment, cwd=tmp_path, capture_output=True, check=True).stdout
    misses = json.loads(report)
    assert [ratio for ratio, _ in misses] == [1, 1.5, 2, 1]
    assert max(pixels for _, pixels in misses) < 1
