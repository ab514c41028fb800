import pytest
from msgspec.structs import replace

from catchgames.games.phrase.rules.state import CardOver, Guessing, Ready, Title
from catchgames.games.sketch.rules.state import CountIn, HandOver
from catchgames.ui.gallery.page import GalleryPage
from tests.rules.table import BO, CY, DEE
from tests.ui import hands
from tests.ui.players import KeyboardPlayers


def row_for(room, player):
    room.click("Menu", "Players and scores")
    return room.sheet.rows[player]


def test_a_double_click_pays_once_and_goes_no_further(room):
    room.begin()
    room.show_card()
    hands.settle()
    room.mouse.double_click(room.button("Bo got it"))
    assert room.scores == [0, 100, 0]
    assert isinstance(room.phase, CardOver)


def test_a_double_click_on_undo_undoes_twice(room):
    room.begin()
    room.show_card()
    room.press("H")
    room.mouse.double_click(room.button("Undo"))
    assert isinstance(room.phase, Ready)


@pytest.mark.parametrize("setup", ["one-screen", "two-windows"])
def test_undo_stays_under_the_pointer(room, setup):
    room.begin(setup=setup)
    room.solve()
    room.press("Y")
    undo = room.button("Undo")
    window, point = undo.window(), hands.place(undo)[1]
    for _ in range(room.record.cursor + 1):
        room.mouse.click(window, point.x() / window.width(), point.y() / window.height())
    assert room.record.cursor == 0


def test_no_clock_starts_by_itself(room):
    room.begin()
    for phase in (Title, Ready):
        room.wait(600_000)
        assert isinstance(room.phase, phase)
        room.press("Space")
    assert room.model.clock_ms == 0
    room.wait(600_000)
    room.click("Bo got it")
    assert room.scores == [0, 100, 0]


def test_undo_restores_money_cover_turn_and_phase(room):
    room.begin()
    room.show_card()
    before = room.match
    room.press("2", "Space", "N")
    after = room.match
    assert (room.play.covers_off, room.play.turn) == (1, CY)
    room.press(*["Ctrl+Z"] * 3)
    assert replace(room.match, known=()) == before
    room.click("Redo", "Redo", "Redo")
    assert replace(room.match, known=()) == after


def test_undo_goes_back_from_the_final_standings(room):
    room.begin(short=True)
    room.play_game()
    room.click("Undo", "Undo")
    assert isinstance(room.phase, Guessing)
    assert sum(room.scores) == 2100


def test_a_score_is_corrected_but_never_below_nothing(room):
    room.begin()
    row = row_for(room, BO)
    room.click(row.less)
    assert "can't be done" in room.words
    room.click(row.more, row.more, row.less, "Done")
    assert [seat.score for seat in room.stage.seats] == [0, 100, 0]


def test_a_late_arrival_joins_after_the_card(room):
    room.begin()
    room.show_card()
    room.press("Esc")
    room.click("Players and scores")
    room.click(room.sheet.arrival)
    room.type("bo")
    room.press("Return")
    assert "Two players are called bo" in room.words
    room.type("b")
    room.press("Return", "Esc")
    assert room.notice == "Joining next: bob"
    room.press("2", "Space", "N")
    assert [seat.name for seat in room.stage.seats] == ["Ann", "Bo", "Cy", "bob"]


def test_a_leaver_who_cannot_wait_voids_the_turn(room):
    room.begin(4, game="sketch")
    room.take_the_pen()
    room.click("Pause")
    row = row_for(room, DEE)
    room.click(row.leave)
    assert len(room.stage.seats) == 4
    room.click(row.leave, "Yes, Dee leaves", "Done")
    assert (len(room.stage.seats), room.phase) == (3, HandOver())


def test_a_player_is_renamed(room):
    room.begin()
    room.click(row_for(room, BO).name)
    room.press("End")
    room.type(" & <b>Jo")
    room.click("Done")
    assert room.stage.seats[1].name == "Bo & <b>Jo"


def test_a_sheet_keeps_the_keyboard_while_a_typed_guess_is_awaited(room):
    room.begin(game="sketch", typed=True)
    room.race()
    hands.settle()
    room.click(row_for(room, BO).more)
    room.press("Esc")
    assert not room.sheet
    room.type("cat")
    assert room.controls.field.text() == "cat"


def test_ending_the_match_asks_first(room):
    room.begin()
    room.click("Menu", "End the match")
    room.press("Return")
    assert not room.finished
    room.click("Menu", "End the match", "End the match")
    assert room.finished


def test_the_screen_is_kept_awake_only_during_a_match(room):
    room.begin()
    assert (room.stay_awake.call_count, room.stay_awake().release.call_count) == (1, 0)
    room.click("Menu", "Save and go to the lobby")
    room.stay_awake().release.assert_called_once()


def test_a_foul_is_called(room):
    room.begin(4, game="sketch")
    room.race()
    room.press("F")
    room.click("Hide the board")
    assert room.play.fouls == (BO,)


@pytest.fixture
def in_the_gallery(room):
    room.begin(setup="two-windows", game="sketch", short=True)
    KeyboardPlayers(room).finish()
    room.click("See all the drawings")
    assert isinstance(room.page, GalleryPage)


def test_the_hosts_window_opens_one_gallery_however_often_it_asks(room, in_the_gallery):
    room.click("See all the drawings", "Back")
    assert room.page is room.window.match


def test_playing_on_from_the_hosts_window_brings_the_stage_back(room, in_the_gallery):
    room.click("Another round?")
    assert room.page is room.window.match
    room.press("Space")
    assert isinstance(room.phase, CountIn)


def test_a_late_click_on_a_greyed_button_is_told_why_it_did_not_count(room):
    room.begin(hosting="robot", typed=True)
    room.show_card()
    hands.settle()
    window, point = room.window, hands.place(room.button("Pass"))[1]
    room.press("1")
    room.mouse.click(window, point.x() / window.width(), point.y() / window.height())
    assert room.notice
