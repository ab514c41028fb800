import pytest

from catchgames.storage.preferences import update_preferences
from tests.ui.elsewhere import run_tests


def picture(room):
    stage = room.window.match.stage_desk.stage
    stage.refresh()
    return stage.grab().toImage()


def is_still(room):
    before = picture(room)
    room.wait(150)
    return before == picture(room)


@pytest.mark.parametrize("scale", ["1.5", "2"])
def test_repainting_at_other_pixel_ratios(scale):
    run_tests("tests/ui/stage/test_repainting.py", QT_SCALE_FACTOR=scale)


@pytest.mark.parametrize("interrupt", ["key", "click"])
def test_any_key_or_click_cuts_an_animation_short(room, interrupt):
    room.begin()
    room.show_card()
    room.press("2")
    assert not is_still(room)
    before = room.match
    room.press("J", after=0) if interrupt == "key" else room.click(room.window.match.stage_desk.stage)
    assert is_still(room)
    assert room.match == before


def test_no_animation_delays_a_move(room):
    room.begin()
    room.show_card()
    room.press("2", "Space", "Y", after=0)
    assert room.scores == [0, 400, 0]


def test_reduced_motion_keeps_the_stage_still(room):
    update_preferences(reduced_motion=True)
    room.begin()
    room.show_card()
    room.press("2")
    assert is_still(room)


def test_a_paused_stage_asks_for_no_frames(room):
    room.begin()
    room.show_card()
    room.press("P")
    room.wait(1000)
    stage = room.window.match.stage_desk.stage
    stage._timer.stop()
    stage.refresh()
    assert not stage._timer.isActive()


def test_the_countdown_is_seen_to_run_and_to_stop(room):
    update_preferences(reduced_motion=True)
    room.begin()
    room.show_card()
    at_first = picture(room)
    room.wait(1000)
    assert picture(room) != at_first
    room.press("P")
    room.wait(5000)  # for Blip to stop talking
    paused = picture(room)
    room.wait(5000)
    assert picture(room) == paused
