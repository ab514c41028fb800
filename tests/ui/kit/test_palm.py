import pytest

from catchgames.ink.pointer import PEN_NEAR_MS
from catchgames.rules.marks import ERASER, Stroke


@pytest.fixture(autouse=True)
def drawing(room):
    room.begin(game="sketch")
    room.take_the_pen()
    room.pen.scribble(room.canvas)
    room.wait(2000)


def nothing_was_pressed(room):
    is_only_ink = [type(mark) for mark in room.canvas.marks] == [Stroke, Stroke]
    return is_only_ink and room.canvas.isVisible() and room.canvas.ink == 0 and not room.sheet


@pytest.mark.parametrize("name", ["Eraser", "Clear", "Undo", "Done", "Menu"])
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
