import pytest
from PySide6.QtTest import QTest

from catchgames.ink.pointer import PEN_NEAR_MS
from catchgames.rules.marks import ERASER, Stroke
from tests.ui import hands


@pytest.fixture(autouse=True)
def drawing(room):
    room.begin(game="sketch")
    room.take_the_pen()
    room.pen.scribble(room.canvas)
    room.wait(2000)


def nothing_was_pressed(room):
    is_only_ink = [type(mark) for mark in room.canvas.marks] == [Stroke, Stroke]
    return is_only_ink and room.canvas.isVisible() and room.canvas.ink == 0 and not room.sheet


@pytest.mark.parametrize("name", ["Eraser", "Clear", "Undo", "Done", "Pause"])
def test_a_palm_presses_nothing_while_the_pen_is_down_or_just_after(room, name):
    button = room.button(name)
    room.pen.begin_stroke(room.canvas)
    room.wait(2000)
    room.finger.click(button)
    room.pen.up()
    room.wait(PEN_NEAR_MS - 100)
    room.finger.click(button)
    assert nothing_was_pressed(room)


def test_a_palm_that_lands_before_the_pen_and_lifts_long_after_presses_nothing(room):
    room.finger.down(button := room.button("Clear"))
    room.pen.scribble(room.canvas)
    room.wait(2000)
    room.finger.up()
    assert nothing_was_pressed(room)
    assert not button.isDown()


@pytest.mark.parametrize(
    ("draws", "presses", "ms"), [("pen", "pen", 0), ("finger", "finger", 0), ("pen", "finger", PEN_NEAR_MS)]
)
def test_a_deliberate_tap_still_presses(room, draws, presses, ms):
    getattr(room, draws).scribble(room.canvas)
    room.wait(ms)
    getattr(room, presses).click(room.button("Eraser"))
    assert room.canvas.ink == ERASER


@pytest.mark.parametrize("order", [("palm", "finger"), ("finger", "palm")])
def test_a_palm_on_a_button_neither_presses_it_nor_stops_a_finger(room, order):
    window, screen, down = room.window.windowHandle(), QTest.createTouchDevice(), set()
    ids = {"palm": 0, "finger": 1}
    places = {"palm": hands.place(room.button("Clear"))[1], "finger": hands.place(room.canvas)[1]}

    def touch(action, which):
        sequence = QTest.touchEvent(window, screen, False)
        for other in down - {which}:
            sequence.stationary(ids[other])
        getattr(sequence, action)(ids[which], places[which], window).commit()
        (down.discard if action == "release" else down.add)(which)
        room.wait(50)

    for which in order:
        touch("press", which)
    places["finger"] = hands.place(room.canvas, 0.8, 0.8)[1]
    touch("move", "finger")
    for which in reversed(order):
        touch("release", which)
    assert nothing_was_pressed(room)
    assert len(room.canvas.marks[-1].points) == 2
