"""The model's clock, cues, undo and resume."""

import pytest
from msgspec.structs import replace

from catchgames.games.phrase.rules.moves import Hint, Pass, Pay, Shout
from catchgames.games.phrase.rules.state import BonusGuess, CardOver, Guessing
from catchgames.games.sketch.rules.moves import ToDesktop
from catchgames.games.sketch.rules.state import CountIn, Drawing, HandOver, RaceReplay
from catchgames.rules import refusals
from catchgames.rules.moves import Answer, Buzz, Done, EndMatch, Next, Rename, Skip
from tests.rules.table import ANN, BO, CY, DEE, RIGHT, WRONG, stroke


@pytest.fixture
def guessing(start):
    def guessing(round=1, **how):
        evening = start(**how)
        evening.go_to_round(round)
        evening.show_card()
        evening.cues.clear()
        return evening

    return guessing


@pytest.fixture
def drawing(start):
    def drawing(players=4, phones=(), **how):
        evening = start(players, game="sketch", **how)
        evening.model.set_phones(phones)
        evening.start_drawing()
        return evening

    return drawing


def commands(view):
    return [offer.command for offer in view.offers if offer.enabled]


def test_the_picture_and_the_clock_start_together_and_not_by_themselves(start):
    evening = start()
    evening.do(Next())
    evening.wait(99_000)
    assert (evening.stage.scene.face, evening.stage.timer) == (None, None)
    evening.do(Next())
    assert evening.stage.scene.face
    assert (evening.stage.timer.elapsed_ms, evening.stage.timer.running) == (0, True)


@pytest.mark.parametrize(
    ("round", "how", "ms"), [(1, {}, 30_000), (2, {"seconds": 10}, 10_000), (3, {"seconds": 120}, 120_000)]
)
def test_time_up_is_announced_once_and_decides_nothing(guessing, round, how, ms):
    evening, shown = guessing(round, **how), []
    evening.model.stage_changed.connect(shown.append)
    evening.wait(ms - 1)
    assert (evening.cues, shown) == (["tick"] * 5, [])
    evening.wait(60_000)
    assert evening.cues[5:] == ["time-up"]
    assert [(view.timer.elapsed_ms, view.timer.running, view.scene.reveal) for view in shown] == [
        (ms, False, None)
    ]
    evening.do(Pay(BO))
    assert evening.stage.scene.reveal.answer == evening.answer


def test_a_pass_starts_a_full_new_timer_but_a_hint_or_a_new_name_does_not(guessing):
    evening = guessing()
    evening.wait(12_000)
    evening.do(Hint(), Rename(CY, "Cyril"))
    assert evening.model.clock_ms == 12_000
    evening.do(Pass())
    evening.wait(29_999)
    assert evening.stage.timer.running


def test_pause_stops_the_clock_and_the_buzzers(guessing):
    evening = guessing()
    evening.wait(4000)
    evening.do("pause")
    evening.wait(99_000)
    evening.refuses(Buzz(BO), by=BO)
    evening.do("pause")
    evening.wait(1000)
    assert (evening.model.clock_ms, evening.cues) == (5000, [])


@pytest.mark.parametrize("control", ["pause", "undo", "redo"])
def test_only_the_host_and_the_desk_have_the_controls(guessing, control):
    guessing().refuses(control, refusals.NotYourMove, by=BO)


def test_a_peek_stops_the_clock_and_shows_only_the_answer_being_judged(guessing):
    evening = guessing()
    evening.model.set_peeking(True)
    evening.wait(9000)
    desk = evening.desk
    assert (desk.secret.answer, desk.bonus, evening.model.clock_ms) == (evening.answer, None, 0)
    evening.model.set_peeking(False)
    evening.wait(1000)
    assert (evening.desk.secret, evening.model.clock_ms) == (None, 1000)


def test_a_held_peek_does_not_carry_over_to_the_next_card(guessing):
    evening = guessing()
    evening.model.set_peeking(True)
    evening.do(Skip())
    assert evening.desk.secret is None


def test_there_is_no_peek_at_the_robots_card(guessing):
    evening = guessing(hosting="robot")
    evening.model.set_peeking(True)
    evening.wait(1000)
    assert (evening.desk.secret, evening.model.clock_ms) == (None, 1000)


def test_the_clock_holds_for_as_long_as_keys_keep_coming(guessing):
    evening = guessing(hosting="robot", typed=True)
    evening.wait(2000)
    evening.do(Buzz(ANN))
    for _ in range(20):
        evening.wait(3000)
        evening.model.keep_typing()
    assert (evening.phase.buzzed, evening.model.clock_ms) == (ANN, 2000)
    evening.wait(10_000)
    assert (evening.phase.buzzed, evening.stage.timer.running, evening.cues) == (
        None,
        True,
        ["buzz", "wrong"],
    )


def test_a_buzzer_is_offered_again_when_its_wait_is_over(guessing):
    evening, shown = guessing(hosting="robot", typed=True), []
    evening.do(Buzz(ANN), Answer(ANN, "zzz"))
    assert Buzz(ANN) in commands(evening.desk), "she has no rival to wait for"
    evening.do(Pass())
    evening.wait(1234)
    evening.do(Buzz(BO), Answer(BO, "zzz"))
    assert Buzz(BO) not in commands(evening.desk)
    evening.model.desk_changed.connect(shown.append)
    evening.wait(5000)
    assert Buzz(BO) in commands(shown[-1])


def test_a_buzz_is_timed_from_the_press_and_not_from_its_arrival(guessing):
    evening = guessing()
    evening.wait(30_100)
    evening.refuses(Buzz(BO), by=BO, ago_ms=50)
    evening.do(Buzz(BO), by=BO, ago_ms=150)
    assert evening.phase.buzzed == BO


def test_each_moment_of_the_show_has_its_cue(guessing):
    evening = guessing()
    evening.do(Buzz(BO), WRONG, Pay(BO), Next(), WRONG, EndMatch())
    assert evening.cues == ["buzz", "wrong", "right", "cover", "wrong"]


def test_the_word_appears_and_the_drawers_clock_starts_after_a_3_2_1(start):
    evening = start(game="sketch")
    evening.wait(99_000)
    evening.do(evening.desk.offers[0].command)
    evening.wait(2999)
    assert (evening.desk.board.word, evening.cues) == ("", ["tick"] * 3)
    evening.wait(1)
    assert (evening.desk.board.word, evening.model.clock_ms) == (evening.answer, 0)


def test_a_drawer_may_finish_at_the_limit_and_is_stopped_just_after(drawing):
    evening = drawing()
    evening.draw(BO)
    evening.wait(45_000)
    assert isinstance(evening.phase, Drawing)
    evening.wait(1)
    assert (evening.phase, evening.cues[-1]) == (HandOver(), "time-up")


def test_without_a_limit_nobody_is_stopped(drawing):
    evening = drawing(draw_seconds=0)
    evening.wait(600_000)
    assert isinstance(evening.phase, Drawing)


def test_a_young_drawers_time_runs_from_their_first_mark_and_lasts_twice_as_long(drawing):
    evening = drawing(young=[BO])
    assert evening.desk.board.prop
    evening.wait(60_000)
    evening.draw(BO)
    evening.wait(90_000)
    assert isinstance(evening.phase, Drawing)
    evening.wait(1)
    assert evening.phase == HandOver()


def test_a_live_stop_reaches_a_young_drawer_later(drawing):
    evening = drawing(3, phones=[BO, CY], young=[CY])
    evening.wait(1000)
    evening.draw(BO)
    evening.draw(CY)
    evening.wait(4000)
    evening.do(Done(BO), by=BO)
    evening.wait(6000)
    assert isinstance(evening.phase, Drawing)
    evening.wait(1)
    assert (type(evening.phase), evening.cues[-1]) == (RaceReplay, "stop")


def test_someone_whose_phone_fails_goes_on_at_the_desk_with_their_drawing(drawing):
    evening = drawing(3, phones=[BO, CY])
    evening.wait(4000)
    evening.draw(BO)
    evening.draw(CY)
    evening.model.set_phones([BO])
    evening.do(ToDesktop(CY), Done(BO))
    evening.start_drawing()
    assert (evening.desk.board.marks, evening.model.clock_ms) == ((stroke(4000),), 4000)


@pytest.mark.parametrize("player", [ANN, 99], ids=["guesser", "stranger"])
def test_only_drawers_have_a_board(drawing, player):
    evening = drawing()
    evening.draw(player)
    assert not evening.record.marks(evening.card, player)


def test_a_board_says_how_it_stood_at_stop_and_plays_out_when_the_turn_is_over(start):
    evening = start(4, game="sketch")
    for player, seconds in ((BO, 14), (CY, 9), (DEE, 6)):
        evening.start_drawing()
        evening.draw(player)
        evening.wait(1000 * seconds)
        evening.draw(player)
        evening.do(Done(player))
    evening.do(Next(), WRONG, WRONG)
    boards = evening.stage.scene.boards
    assert [len(board.marks) for board in boards] == [2, 2, 1]
    assert boards[2].caption == "Bo's board at STOP, 9 s"
    evening.do(RIGHT)
    assert evening.stage.scene.boards[2].marks == (stroke(0), stroke(14_000))


def test_the_whole_bonus_picture_and_its_answer_are_shown_at_the_end_of_round_1(start):
    evening = start()
    evening.solve()
    assert (evening.stage.scene.frame.covers_off, evening.stage.scene.reveal) == (1, None)
    evening.do(RIGHT)
    assert (evening.stage.scene.frame.covers_off, evening.stage.scene.reveal.answer) == (9, evening.answer)


def test_the_rest_of_a_closed_super_row_stays_face_down(guessing):
    evening = guessing(round=3)
    evening.solve(BO)
    assert [bool(slot.face) for slot in evening.stage.scene.slots] == [True, *[False] * 5]


def test_undo_restores_money_cover_turn_and_clock_even_from_the_final_scores(guessing):
    evening = guessing()
    evening.wait(7000)
    before = evening.match
    evening.do(Pay(BO), Next(), WRONG, EndMatch(), *["undo"] * 4)
    evening.wait(9000)
    assert (replace(evening.match, known=()), evening.stage.paused, evening.model.clock_ms) == (
        before,
        True,
        7000,
    )


def test_a_new_move_leaves_nothing_to_redo(guessing):
    evening = guessing(round=2)
    evening.do(Pay(BO), "undo", Pay(CY))
    evening.refuses("redo")
    assert evening.scores == [0, 0, 200]


def test_a_double_click_on_undo_goes_back_once(guessing):
    evening = guessing()
    step = evening.match.step
    evening.do("undo", step=step)
    evening.refuses("undo", refusals.StaleMove, step=step)


def test_undo_never_rerolls_a_deal(guessing):
    evening = guessing()
    first = evening.answer
    evening.do(Skip())
    second = evening.answer
    evening.do("undo")
    evening.resume()
    assert evening.answer == first
    evening.do(Skip())
    assert evening.answer == second != first


def test_undo_never_rerolls_a_token(start):
    evening = start(6, game="sketch")
    evening.race()
    race = evening.phase.race
    for _ in range(5):
        evening.do("undo", "undo", "pause", Done(evening.play.drawers[-1]), Next())
        assert evening.phase.race == race


def test_undo_does_not_land_in_a_count_in(drawing):
    evening = drawing()
    evening.do("undo")
    assert evening.phase == HandOver()
    evening.do("redo")
    assert not isinstance(evening.phase, CountIn)
    assert evening.stage.paused


@pytest.mark.parametrize("phase", [Guessing, BonusGuess])
def test_going_back_onto_a_card_whose_answer_was_shown_says_so_and_offers_skip(guessing, phase):
    evening = guessing()
    evening.do(Pay(BO), *([Next(), RIGHT] if phase is BonusGuess else []))
    assert not evening.notice
    evening.do("undo")
    evening.resume()
    assert isinstance(evening.phase, phase)
    assert "already been shown" in evening.notice
    assert Skip() in commands(evening.desk)
    evening.do(Skip())
    assert not evening.notice


def test_a_word_that_was_shown_is_spoiled_too(start):
    evening = start(game="sketch")
    evening.race()
    evening.do(RIGHT, "undo")
    assert "already been shown" in evening.notice


def test_resume_is_paused_with_the_clock_as_it_was(guessing):
    evening = guessing()
    evening.wait(12_345)
    evening.resume()
    evening.wait(5000)
    assert (evening.stage.paused, evening.model.clock_ms) == (True, 12_345)
    evening.do("pause")
    evening.wait(17_655)
    assert evening.cues[-1] == "time-up"


def test_resume_brings_back_a_half_made_drawing_and_hides_the_word_until_play_goes_on(drawing):
    evening = drawing()
    evening.model.add_mark(evening.card, BO, stroke(100))
    evening.model.add_mark(evening.card, BO, stroke(200, 300), continues=True)
    evening.wait(2500)
    evening.resume()
    assert evening.desk.board.word == ""
    evening.do("pause")
    assert (evening.desk.board.marks, evening.model.clock_ms) == ((stroke(100, 200, 300),), 2500)


def test_resume_gives_a_player_who_was_typing_their_time_again(guessing):
    evening = guessing(hosting="robot", typed=True)
    evening.do(Buzz(ANN))
    evening.resume()
    evening.do("pause")
    evening.wait(3000)
    evening.do(Answer(ANN, evening.answer))
    assert isinstance(evening.phase, CardOver)


def test_a_solo_player_is_told_their_personal_best(start):
    prompts = []
    for verdict in (Pay(ANN), WRONG):
        evening = start(1, hosting="robot", own_cards=1)
        evening.show_card()
        evening.do(Shout(), verdict, Next())
        evening.wait(3000)
        prompts.append(evening.stage.prompt)
    assert prompts == ["A personal best!", "Your best is £200"]
