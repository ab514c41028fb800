import pytest

from catchgames.games.sketch.rules.state import Drawing, HandOver
from catchgames.storage.preferences import load_preferences
from tests.rules.table import BO
from tests.ui import hands

INTERRUPTIONS = {
    "time limit": lambda room: room.wait(46_000),
    "pause": lambda room: room.press("P"),
    "done": lambda room: room.press("Return"),
    "menu": lambda room: room.press("Esc"),
    "new screens": lambda room: room.screens.choose("two-windows"),
}


@pytest.mark.parametrize("young", [(), (BO,)])
@pytest.mark.parametrize("interruption", INTERRUPTIONS)
def test_a_stroke_under_way_is_kept(room, interruption, young):
    room.begin(game="sketch", young=young)
    room.take_the_pen()
    room.pen.begin_stroke(room.canvas)
    INTERRUPTIONS[interruption](room)
    room.pen.up()
    (stroke,) = room.record.marks(room.card, BO)
    assert len(stroke.points) == 3


def test_a_stroke_under_way_is_kept_when_the_program_is_closed(room):
    room.begin(game="sketch")
    room.take_the_pen()
    room.pen.begin_stroke(room.canvas)
    room.relaunch()
    room.press("Return")
    assert len(room.record.marks(room.card, BO)) == 1


def test_a_blank_board_cannot_be_finished(room):
    room.begin(game="sketch")
    room.take_the_pen()
    room.click("Done")
    assert room.window.match.desk.drawing.bar.notice == "Draw something first"
    room.pen.scribble(room.canvas)
    room.click("Done")
    assert room.phase == HandOver()


def test_the_count_in_takes_no_ink(room):
    room.begin(game="sketch")
    room.press("Space")
    room.pen.scribble(room.canvas)
    room.wait(3000)
    assert not room.canvas.marks


def test_ctrl_z_takes_back_a_stroke_rather_than_a_move(room):
    room.begin(game="sketch")
    room.take_the_pen()
    room.pen.scribble(room.canvas)
    room.press("Ctrl+Z", "Return")
    assert isinstance(room.phase, Drawing)
    assert len(room.canvas.marks) == 2


def test_a_pen_that_strays_onto_the_stage_does_nothing(room):
    room.begin(setup="two-windows", game="sketch")
    room.take_the_pen()
    room.pen.scribble(room.canvas)
    before = room.match, list(room.canvas.marks)
    room.pointer = room.pen
    for x in (0.05, 0.5, 0.95):
        for y in (0.05, 0.5, 0.97):
            room.pen.click(room.window, x, y)
    room.click(room.window)
    room.pen.scribble(room.window)
    assert (room.match, list(room.canvas.marks)) == before
    assert not room.stage.paused
    hands.key(room.front, "R")
    assert room.canvas.ink == 1


def test_each_drawer_keeps_their_own_side(room):
    room.begin(game="sketch")
    room.take_the_pen()
    room.click("Swap sides")
    room.pen.scribble(room.canvas)
    room.press("Return")
    room.take_the_pen()
    assert load_preferences().left_handed == ("Bo",)
    assert not room.window.match.desk.drawing.area.left_handed


def test_a_paused_drawing_tells_the_others_to_look_away_before_it_carries_on(room):
    room.begin(game="sketch")
    handing_over = room.stage.prompt
    room.take_the_pen()
    room.press("P")
    assert room.stage.prompt == handing_over
    assert [pen.state for pen in room.stage.scene.pens] == ["drawing", "waiting"]
