"""No secret is in the room's sight, in any phase."""

import pytest
from PySide6.QtGui import QPainter

from catchgames.games.phrase.rules.state import BonusGuess, Climbing, Guessing, Ready
from catchgames.games.sketch.rules.state import Drawing
from catchgames.rules.moves import EndMatch
from tests.rules.table import SET_UPS
from tests.ui import hands
from tests.ui.players import KeyboardPlayers
from tests.ui.secrecy import names_a_secret, paints_a_secret, shows_a_secret


def phases(room):
    """Play a match, stopping the first time that each phase of each round comes up."""
    met = set()
    for _ in KeyboardPlayers(room).steps():
        if not room.finished and (phase := (getattr(room.play, "round", 0), type(room.phase))) not in met:
            met.add(phase)
            yield room.phase


@pytest.mark.parametrize("set_up", ["short", "spoken", "typed", "short sketch"])
def test_one_screen_shows_no_secret_except_to_a_drawer(room, set_up):
    room.begin(**SET_UPS[set_up], young=[2])
    for phase in phases(room):
        assert shows_a_secret(room, room.window) == isinstance(phase, Drawing), phase


@pytest.mark.parametrize("set_up", ["short", "short sketch"])
def test_an_unconfirmed_host_window_shows_no_secret_except_to_a_drawer(room, set_up):
    room.begin(setup="two-windows", **SET_UPS[set_up])
    for phase in phases(room):
        assert shows_a_secret(room, room.host) == isinstance(phase, Drawing), phase
        assert not shows_a_secret(room, room.window), phase


def test_a_private_host_window_shows_answers_and_the_stage_does_not(room):
    room.begin(setup="two-windows", private=True, short=True)
    for phase in phases(room):
        assert not shows_a_secret(room, room.window), phase
        if isinstance(phase, Ready | Guessing | BonusGuess):
            assert paints_a_secret(room, room.host), phase


@pytest.mark.parametrize("private", [False, True])
@pytest.mark.parametrize("extra", ["Tie-break", "Star Final"])
def test_what_follows_the_standings_shows_answers_only_to_a_private_host(room, extra, private):
    room.begin(setup="two-windows", private=private, hosting="quizmaster")
    room.do(EndMatch())
    room.click(extra, after=7000)  # The build-up is over by then.
    for phase in phases(room):
        assert not shows_a_secret(room, room.window), phase
        is_live = isinstance(phase, Ready | Guessing | Climbing)
        assert shows_a_secret(room, room.host) == (private and is_live), phase


def test_one_stale_pixel_is_noticed(room):
    room.begin()
    room.show_card()
    assert not paints_a_secret(room, room.window)
    hands.settle()
    with QPainter(room.window.backingStore().paintDevice()) as painter:
        painter.fillRect(3, 300, 1, 1, "red")
    assert paints_a_secret(room, room.window)


def test_an_answer_that_nothing_paints_over_is_noticed(room, monkeypatch):
    room.begin(setup="two-windows", private=True)
    room.show_card()
    hands.settle()
    monkeypatch.setattr(room.window.match.desk.card, "update", lambda *_: None)
    room.model.set_private(False)
    assert not names_a_secret(room, room.host)
    assert paints_a_secret(room, room.host)


def test_peeking_stops_the_clock_and_shows_the_answer_only_while_held(room):
    room.begin()
    room.show_card()
    with room.holding("A"):
        room.wait(5000)
        assert room.controls.peeked_answer.accessibleName() == room.answer
        assert paints_a_secret(room, room.window)
        assert not paints_a_secret(room, room.window.match.stage_desk.stage)
    assert room.model.clock_ms == 0
    assert not shows_a_secret(room, room.window)


@pytest.mark.parametrize("pointer", ["mouse", "pen", "finger"])
def test_the_peek_button_works_while_it_is_held(room, pointer):
    room.begin()
    room.show_card()
    hands.settle()
    getattr(room, pointer).down(room.controls.peek, 0.1, 0.5)
    assert names_a_secret(room, room.window)
    getattr(room, pointer).up()
    assert not shows_a_secret(room, room.window)


def test_peeking_ends_when_the_window_loses_the_keyboard(room):
    room.begin(setup="two-windows")
    room.show_card()
    with room.holding("A"):
        room.click(room.window)
        assert not shows_a_secret(room, room.host)


@pytest.mark.parametrize("game", ["phrase", "sketch"])
@pytest.mark.parametrize("change", ["choose", "close"])
def test_a_change_of_windows_masks_and_pauses(room, game, change):
    room.begin(setup="two-windows", private=True, game=game)
    room.show_card() if game == "phrase" else room.take_the_pen()
    assert names_a_secret(room, room.host)
    room.screens.choose("one-screen") if change == "choose" else hands.close(room.host)
    assert room.stage.paused
    assert not shows_a_secret(room, room.host)
    assert not shows_a_secret(room, room.window)


def test_nothing_is_on_show_while_the_next_host_sits_down(room):
    room.begin(setup="two-windows", private=True)
    room.play_game()
    assert room.play.host == 2
    assert not shows_a_secret(room, room.host)


def test_the_word_and_the_board_are_put_away_before_the_next_drawer(room):
    room.begin(game="sketch")
    room.take_the_pen()
    room.pen.scribble(room.canvas)
    room.press("Return")
    assert not shows_a_secret(room, room.window)
    room.press("Space")
    assert room.canvas.isVisible()
    assert not room.canvas.marks
    assert not shows_a_secret(room, room.window)
