import pytest
from PySide6.QtCore import Qt

from catchgames.games.phrase.rules.state import BonusGuess, Guessing, Judging, Ready
from catchgames.games.sketch.rules.state import Drawing
from tests.rules.table import ANN, BO
from tests.ui import hands


def test_space_ignores_a_second_press_within_400_ms(room):
    room.begin()
    room.press("Space")
    room.press("Space", after=399)
    assert isinstance(room.phase, Ready)
    room.press("Space", after=1)
    assert isinstance(room.phase, Guessing)


def test_a_held_key_does_not_repeat(room):
    room.begin(buzzers=True)
    room.show_card()
    before = room.match
    for key, text in ((Qt.Key.Key_Space, " "), (Qt.Key.Key_M, "m"), (Qt.Key.Key_2, "2")):
        room.wait(1000)
        hands.send_key(room.window, key, text, repeating=True)
    assert room.match == before


def test_space_gives_no_verdict(room):
    room.begin()
    room.solve()
    room.tab_to("Right")
    room.press("Space")
    assert room.phase == BonusGuess(BO)


def test_space_does_not_end_a_drawing(room):
    room.begin(game="sketch")
    room.take_the_pen()
    room.pen.scribble(room.canvas)
    room.tab_to("Done")
    room.press("Space")
    assert isinstance(room.phase, Drawing)


def test_keys_work_in_either_window(room):
    room.begin(setup="two-windows")
    for window in (room.window, room.host):
        room.wait(1000)
        hands.key(window, "Space")
    assert isinstance(room.phase, Guessing)


def test_letters_are_only_letters_while_typing(room):
    room.begin(hosting="robot", typed=True)
    room.show_card()
    room.press("1")
    before = room.match
    room.wait(500)
    room.type("ships pay 2 n")
    room.click(room.window.match.stage_desk.stage)
    room.type("shh")
    assert room.controls.field.text() == "ships pay 2 nshh"
    assert room.match == before
    assert not room.stage.paused


def test_the_clock_holds_for_as_long_as_keys_keep_coming(room):
    room.begin(hosting="robot", typed=True)
    room.show_card()
    room.press("1", after=0)
    for letter in "slow":
        room.wait(5000)
        room.type(letter)
    assert (room.phase.buzzed, room.model.clock_ms) == (ANN, 0)
    room.wait(7000)
    assert room.phase.buzzed is None


def test_a_buzz_that_came_second_is_not_typed_into_the_answer(room):
    room.begin(hosting="robot", typed=True)
    room.go_to_round(2)
    room.show_card()
    room.wait(1000)
    room.type("123s")
    room.wait(1000)
    room.type("2")
    assert (room.phase.buzzed, room.controls.field.text()) == (ANN, "s2")


def test_when_the_whole_table_slaps_the_keyboard_only_one_key_counts(room):
    room.begin(hosting="robot")
    room.show_card()
    room.press("J", "N", "1", "Space", after=30)
    assert isinstance(room.phase, Judging)


def test_f1_pauses_and_shows_the_rules_of_this_round(room):
    room.begin(currency="€")
    room.go_to_round(2)
    room.show_card()
    room.press("F1", "2")
    assert "Each pays €200" in room.words
    assert "Round 1" not in room.words
    assert room.stage.paused
    assert room.scores == [0, 0, 0]


def test_f11_goes_to_full_screen_and_back(room):
    room.press("F11")
    assert room.window.isFullScreen()
    room.press("F11")
    assert not room.window.isFullScreen()


@pytest.mark.parametrize(("forward", "back"), [("PgDown", "PgUp"), ("Right", "Left"), ("Down", "Up")])
def test_a_clicker_steps_the_show_both_ways(room, forward, back):
    room.begin()
    title = room.phase
    room.press(back, forward)
    assert isinstance(room.phase, Ready)
    room.press(back)
    assert room.phase == title


def test_a_clicker_neither_gives_nor_takes_back_a_verdict(room):
    room.begin()
    room.solve()
    room.tab_to("Right")
    room.press("PgDown", "Right")
    assert room.phase == BonusGuess(BO)
    room.press("Y")
    paid = room.match
    room.press("PgUp")
    assert room.match == paid
    assert room.notice == "Only Undo takes that back"


def test_arrows_draw_and_a_late_one_does_not_start_the_next_drawer(room):
    room.begin(4, game="sketch")
    room.press("PgDown")
    room.wait(3000)
    with room.holding("D"):
        room.press("Left", "Up", "Right", "PgUp", "PgDown", after=10)
    assert isinstance(room.phase, Drawing)
    assert len(room.record.marks(room.card, BO)) == 1
    room.press("Return")
    waiting = room.match
    room.press("Right", "Left", after=300)
    assert room.match == waiting
    room.press("Right")
    assert room.match != waiting
