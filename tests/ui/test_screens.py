"""Set-ups that one screen allows. Those that need two are in tests/end_to_end."""

from PySide6.QtCore import QEvent, QObject

from catchgames.games.phrase.rules.state import Ready
from catchgames.games.sketch.rules.state import HandOver
from tests.ui import hands
from tests.ui.secrecy import shows_a_secret


def test_two_screens_cannot_be_chosen_with_only_one(room):
    room.click("Options", "Screens")
    assert "Only one screen was found" in room.words
    assert "Two screens" not in [button.accessibleName() for button in room.buttons]


def test_a_mirrored_tv_is_explained(room):
    room.click("Options", "Screens", "Can the room see it?")
    assert "PINEAPPLE" in room.words
    room.click("Yes, they can")
    assert "extend the display" in room.words
    assert not room.screens.is_private


def test_a_screen_confirmed_in_the_lobby_is_not_asked_about_again(room):
    room.enter_names("Ann", "Bo", "Cy")
    room.click(
        "Options", "Screens", "Two windows", "Options", "Screens", "Can the room see it?", "No, only I can"
    )
    assert not room.host.isVisible()
    room.click("Start", "Start the round")
    assert shows_a_secret(room, room.host)


def test_a_match_started_while_the_lobbys_question_is_open_keeps_its_host_window(room):
    room.enter_names("Ann", "Bo", "Cy")
    room.click("Options", "Screens", "Two windows", "Options", "Screens", "Can the room see it?")
    room.click(room.lobby.start, "No, only I can", "Start the round")
    assert room.host.isVisible()
    assert shows_a_secret(room, room.host)


def test_a_closed_host_window_hands_over_to_the_strip_and_can_be_had_back(room):
    room.begin(setup="two-windows")
    hands.close(room.host)
    room.click("Start the round")
    assert room.controls.window() is room.window
    room.click("Menu", "Screens", "Two windows")
    assert room.controls.window() is room.host


def test_a_sheet_is_not_left_on_the_stage_when_the_desk_moves(room):
    room.begin()
    room.press("Esc")
    room.screens.choose("two-windows")
    room.click("No, only I can")
    assert not room.sheet
    room.press("Space")
    assert isinstance(room.phase, Ready)


def test_an_answer_field_left_behind_does_not_swallow_keys(room):
    room.begin(game="sketch", typed=True)
    room.race()
    room.screens.choose("two-windows")
    room.click("No, only I can", "Right")
    room.activate(room.window)
    room.press("Space")
    assert room.phase == HandOver()


def test_the_robot_needs_no_host_window(room):
    room.begin(setup="two-windows", hosting="robot")
    assert not room.host.isVisible()


def test_nothing_flashes_up_as_a_window_of_its_own(room, qapp):
    strays = []

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Show and watched.isWidgetType() and watched.isWindow():
                strays.append(watched)
            return False

    qapp.installEventFilter(watcher := Watcher())
    room.click("Doodle", "Back", "History", "Back", "Make cards", "Build a puzzle", "Back", "Back")
    room.begin(setup="two-windows", game="sketch")
    qapp.removeEventFilter(watcher)
    assert set(strays) <= {room.window, room.host}
