"""Several people at one keyboard, and a host whose screen changes under their finger."""

import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QInputMethodEvent

from catchgames.games.phrase.rules.moves import Hint, Pass, Shout
from catchgames.games.phrase.rules.state import BonusGuess, Guessing, Title
from catchgames.rules.moves import Buzz, Join, Next
from tests.rules.table import ANN, BO, CY, DEE, WRONG
from tests.ui import hands


def open_card(room, players=3, **how):
    room.begin(players, **how)
    room.go_to_round(2)
    room.show_card()
    room.wait(2000)


def places(room):
    return {
        button.offer.id: hands.place(button)[1] for button in room.buttons if getattr(button, "offer", None)
    }


@pytest.mark.parametrize("after", [80, 800])
def test_a_late_number_does_not_take_the_money(room, after):
    open_card(room, hosting="robot")
    room.press("Space", "2")
    room.press("3", after=after)
    assert (room.scores, room.sheet) == ([0, 200, 0], None)
    assert "only just changed" in room.notice


def test_a_late_buzz_on_a_card_that_was_given_up_is_not_paid(room):
    open_card(room, hosting="robot", typed=True)
    room.press("Ctrl+N")
    room.press("3", after=80)
    assert (room.scores, room.sheet) == ([0, 0, 0], None)


def test_overruling_is_asked_about_and_shown(room):
    open_card(room, hosting="robot")
    room.press("Space", "2", "3")
    assert "Overrule, and pay Cy?" in room.words
    room.press("Space")
    assert room.scores == [0, 200, 0]
    room.press("3", "Y")
    assert (room.scores, room.stage.prompt) == ([0, 0, 200], "Overruled: Cy wins £200!")
    room.click("Overrule", "Nobody got it")
    assert room.scores == [0, 0, 0]


@pytest.mark.parametrize(("second", "after"), [("N", 100), ("N", 500), ("Y", 100)])
def test_one_guess_takes_one_verdict(room, second, after):
    room.begin(4, game="sketch")
    room.race()
    room.press("N")
    room.press(second, after=after)
    assert (room.phase.board, len(room.play.tries)) == (1, 1)
    assert room.stage.prompt.startswith("Ann, what has Cy drawn?")
    assert room.stage.latest == "Guess 1 was wrong"


def test_a_host_going_quickly_through_their_own_steps_feels_no_lag(room):
    room.begin()
    room.press("Space", "Space", after=400)
    room.press("2", after=50)
    room.press("Space", after=350)
    room.press("Y", after=50)
    assert room.scores == [0, 400, 0]


@pytest.mark.parametrize("setup", ["one-screen", "two-windows"])
@pytest.mark.parametrize(
    "how", [{"buzzers": True}, {"hosting": "robot"}, {"hosting": "robot", "typed": True}], ids=str
)
def test_a_button_that_is_still_on_offer_keeps_its_place(room, setup, how):
    open_card(room, 5, setup=setup, private=True, **how)
    seen = places(room)
    for change in (Hint(), Buzz(CY), "pause", "pause", WRONG, "undo", "redo", "pause", 30_000):
        room.wait(change) if isinstance(change, int) else room.do(change)
        hands.settle()
        moved = [id for id, place in places(room).items() if seen.setdefault(id, place) != place]
        assert not [offer.label for offer in room.desk.offers if offer.id in moved], change
    assert len(seen) > 8


def test_a_buzz_that_lands_as_the_host_clicks_does_not_change_who_is_paid(room):
    open_card(room, 4, buzzers=True)
    spot = hands.place(room.button("Dee got it"))[1]
    room.do(Buzz(BO), by=BO)
    room.wait(150)
    room.mouse.click(room.window, spot.x() / room.window.width(), spot.y() / room.window.height())
    assert room.match.score(DEE) == 200


def test_a_click_meant_for_pass_does_not_judge_a_buzz(room):
    open_card(room, buzzers=True)
    room.do(Buzz(BO), by=BO)
    room.click("Right", after=150)
    assert (room.scores, room.phase.buzzed) == ([0, 0, 0], BO)
    assert "only just changed" in room.notice


def test_a_shout_as_the_clock_runs_out_does_not_give_the_card_up(room):
    open_card(room, hosting="robot")
    room.wait(28_000)
    room.press("Space", after=200)
    assert isinstance(room.phase, Guessing)


@pytest.mark.parametrize("buzzers", [False, True])
@pytest.mark.parametrize("text", ["a cat has", "queen of hearts", "aardvark", "snail"])
def test_alone_every_key_arrives(room, text, buzzers):
    room.begin(1, hosting="robot", typed=True, buzzers=buzzers)
    room.press("Space", "Space")
    for letter in text:
        room.wait(200)
        room.type(letter)
    assert room.controls.field.text() == text


def test_what_is_typed_while_a_buzz_waits_for_phones_arrives(room):
    open_card(room, hosting="robot", typed=True)
    room.inputs.view_for(CY)
    room.inputs.delays = lambda: {CY: 300}
    room.type("1ca")
    assert room.phase.buzzed is None
    room.wait(300)
    room.type("t")
    assert (room.phase.buzzed, room.controls.field.text()) == (ANN, "cat")


def test_while_a_guess_is_typed_each_labelled_key_does_what_it_says(room):
    room.begin(game="sketch", typed=True)
    room.race()
    keys = {button.accessibleName(): button.key for button in room.buttons}
    room.type("nyfa")
    with room.holding(keys["Hold to peek"]):
        assert room.desk.secret
    assert room.controls.field.text() == "nyfa"
    room.press(keys["Foul"], "Esc", keys["Wrong, or pass"])
    assert room.phase.misses == 1
    room.press("Ctrl+Z", keys["Right"])
    assert room.scores == [3, 3, 0]


def test_each_game_keeps_its_own_choice_of_typed_answers(room):
    room.choose("Blip the robot", "Typed")
    room.click("Catch Sketch")
    assert not room.lobby.plan.settings.typed
    room.relaunch()
    room.click("Catch Phrase")
    assert room.lobby.plan.settings.typed


def test_the_typing_limit_counts_down_and_composing_holds_it(room):
    open_card(room, hosting="robot", typed=True)
    room.press("1")
    room.wait(5000)
    assert (room.stage.timer.limit_ms, room.stage.timer.elapsed_ms) == (6000, 5000)
    QCoreApplication.sendEvent(room.controls.field, QInputMethodEvent("ね", []))
    room.wait(5000)
    assert room.phase.buzzed == ANN


def test_a_blank_answer_uses_no_guess(room):
    room.begin(hosting="robot")
    room.do(Next(), Next(), Shout())
    room.press("1", "Space")
    room.type("  ")
    room.press("Return")
    assert (type(room.phase), room.notice) == (BonusGuess, "Type an answer first")


def test_a_new_word_is_asked_about_once_anyone_has_drawn_and_the_stage_says_who_asked(room):
    room.begin(game="sketch")
    room.take_the_pen()
    word = room.answer
    room.mouse.scribble(room.canvas)
    room.press("S", "Return")
    assert room.answer == word
    room.press("S", "Y")
    assert room.answer != word
    assert room.notice == "Bo asked for a new word, so everyone starts again"


def test_undo_says_what_it_takes_back_and_leaves_a_latecomer_seated(room):
    room.begin()
    room.show_card()
    room.press("2")
    room.do(Join("Dee"))
    room.click("Undo: Bo +£100")
    assert (room.scores, room.match.player(DEE).presence) == ([0, 0, 0, 0], "arriving")
    room.do(Pass())
    assert room.button("Undo: pass")


def test_leaving_that_would_end_the_match_is_said_first(room):
    room.begin(game="sketch")
    room.click("Menu", "Players and scores")
    room.click(room.sheet.rows[BO].leave)
    assert "the match will end" in room.words
    room.click("Cancel")
    assert not room.finished


def test_a_new_host_must_say_that_they_have_the_laptop(room):
    room.begin(setup="two-windows", private=True)
    room.play_game()
    room.press("Space", "Space")
    assert isinstance(room.phase, Title)
    room.do(Next(), by=BO)  # from his phone
    assert (room.desk.secret, room.desk.bonus) == (None, None)
    room.press("Return")
    assert room.desk.secret.answer == room.answer


def test_so_must_the_first_host_of_a_rematch(room):
    room.begin(setup="two-windows", private=True, short=True)
    room.play_game()
    room.press("R", "Space")
    assert isinstance(room.phase, Title)
    room.click("Bo has the laptop", "Start the round")
    assert room.desk.secret
