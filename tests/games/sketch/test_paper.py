"""Paper boards, and the one live race that they share with phones and the pen."""

import random

import pytest

from catchgames.games.sketch.rules import heats
from catchgames.games.sketch.rules.moves import ShowWord, StartHeat, StopDrawing, TakeSecond
from catchgames.games.sketch.rules.state import Drawing
from catchgames.games.sketch.views.commentary import SketchCommentary
from catchgames.play.so_far import SoFar
from catchgames.rules.moves import Done, Next
from catchgames.ui.stage.podiums import podium_boxes
from tests.play.conftest import open_database, small_deck, start
from tests.rules.table import ANN, BO, CY, DEE, EVE, RIGHT, Table, stroke
from tests.ui import hands
from tests.ui.conftest import room

__all__ = ["open_database", "room", "small_deck", "start"]


@pytest.mark.parametrize("seed", range(60))
def test_a_race_comes_out_the_same_on_paper_phones_the_pen_or_any_mix(seed):
    dice = random.Random(seed)
    count = dice.randint(3, 8)
    times = [dice.choice([None, 5000, dice.randrange(1, 45_000)]) for _ in range(count - 1)]
    in_turn, together = (Table(count, game="sketch", seed=seed) for _ in range(2))
    in_turn.race(*times)
    drawers = together.play.drawers
    paper = tuple(id for id in drawers if dice.random() < 0.6)
    pen = next((id for id in drawers if id not in paper), None)
    together.do(StartHeat(drawers, True, paper, pen), Next())
    for ms, id in sorted((ms, id) for id, ms in zip(drawers, times, strict=True) if ms):
        if isinstance(together.phase, Drawing):
            together.mark(id, *[stroke(0)] * (id not in paper))
            together.do(Done(id), at=ms)
    while isinstance(together.phase, Drawing):
        together.do(StopDrawing(heats.drawing_now(together.play)[0]), at=45_000)
    assert together.phase.race == in_turn.phase.race


def on_paper(start, players=4, **how):
    evening = start(players, game="sketch", paper="all", **how)
    evening.do(evening.desk.offers[0].command)
    return evening


def test_the_guesser_looks_away_for_six_seconds_and_the_word_is_up_for_three(start):
    evening, looks_away, word_is_up = on_paper(start), 0, 0
    for _ in range(100):
        looks_away += evening.stage.prompt == "Ann, look away!"
        word_is_up += evening.answer in repr(evening.stage)
        assert evening.answer not in repr(evening.stage) or evening.stage.prompt == "Ann, look away!"
        evening.wait(100)
    assert (looks_away, word_is_up) == (60, 30)


def test_a_later_peek_and_a_pause_tell_the_guesser_to_look_away_first(start):
    evening = on_paper(start)
    evening.wait(9000)
    evening.do(ShowWord())
    evening.wait(1999)
    assert (evening.stage.prompt, evening.stage.scene.word) == ("Ann, look away!", "")
    evening.wait(1)
    assert evening.stage.scene.word == evening.answer
    evening.do("pause")
    assert (evening.stage.prompt, evening.stage.scene.word) == ("Ann, look away!", "")


def test_a_young_players_clock_starts_when_the_word_goes(start):
    evening = on_paper(start, young=[BO])
    evening.wait(3000 + 11_000)
    evening.do(Done(BO))
    assert evening.play.runs[0].finished_ms == 4000


def test_the_first_to_finish_may_take_the_second_token(start):
    evening = on_paper(start, 3)
    evening.wait(9000)
    evening.do(Done(CY), TakeSecond(CY))
    assert evening.phase.race.order == (BO, CY)


def test_taking_the_second_token_makes_nobody_else_the_quickest(start):
    def praised():
        remarks = SketchCommentary().remarks(evening.stage, SoFar())
        return [remark.words["name"] for remark in remarks if remark.topic == "quickest"]

    evening = on_paper(start)
    for id in (CY, BO):
        evening.wait(9000)
        evening.do(Done(id))
    assert (praised(), evening.stage.scene.outcome) == (["Cy"], "Bo calls STOP!")
    evening.do(TakeSecond(CY))
    assert praised() == []


def test_pencils_go_down_when_time_runs_out_too(start):
    evening = on_paper(start)
    evening.wait(3000)
    evening.wait(46_000)
    assert evening.stage.prompt == "STOP! Pencils down, and keep your drawings hidden"
    assert evening.stage.scene.outcome == "Time's up!"


def test_the_pen_goes_to_a_different_drawer_each_turn_if_its_screen_is_private(start):
    evening, pens = start(5, game="sketch", paper="some", short=True), []
    evening.model.set_phones({DEE, EVE})
    assert evening.desk.offers[0].command == StartHeat((BO, CY, DEE, EVE), True, (BO, CY))
    evening.model.set_private(True)
    while not evening.finished:
        evening.start_drawing()
        pens.append(evening.desk.board.seat.id)
        evening.wait(46_000)
        evening.do(Next(), RIGHT, Next())
    assert pens == [BO, CY, ANN, BO, CY]


def test_with_a_private_screen_nobody_is_told_to_look_away(start):
    evening = start(4, game="sketch")
    evening.model.set_private(True)
    assert (evening.stage.prompt, evening.stage.scene.look_away) == ("Bo, take the pen", False)


def test_earlier_drawings_are_shown_between_heats_and_never_this_turns(start):
    evening = start(game="sketch")
    evening.race()
    word = evening.answer
    evening.do(RIGHT, Next())
    evening.start_drawing()
    evening.draw(CY)
    evening.do(Done(CY))
    assert [drawing.word for drawing in evening.stage.scene.earlier] == [word, word]


def test_keys_and_podiums_finish_and_boards_are_held_up(room):
    room.begin(4, game="sketch", paper="all")
    room.press("Space")
    room.wait(9000)
    room.press("O")
    assert [pen.token for pen in room.stage.scene.pens] == [None, None, 1]
    stage = room.window.match.stage_desk.stage
    at = stage.to_pixels(podium_boxes(stage, room.stage)[BO]).center()
    room.wait(500)
    room.mouse.click(stage, at.x() / stage.width(), at.y() / stage.height())
    assert room.stage.prompt.startswith("STOP!")
    room.press("Space")
    assert room.stage.prompt.startswith("Dee, hold up your drawing!")


def test_a_finishing_key_comes_before_a_tools_key_and_leaves_the_pen_down(room):
    room.begin(5, "two-windows", True, game="sketch", paper="some")
    room.take_the_pen()
    room.pen.begin_stroke(room.canvas)
    hands.key(room.front, "O")
    assert ([run.player for run in room.play.runs], room.canvas.ink) == ([DEE], 0)
    assert room.window.match.stage_desk.stage.is_scribbling(BO)
    assert not room.record.marks(room.card, BO)


def test_the_lobby_asks_one_question_when_phones_are_lacking(room):
    room.enter_names("Ann", "Bo", "Cy", "Dee")
    room.click("Catch Sketch", "Start")
    assert [button.accessibleDescription().split(". ")[-1] for button in room.buttons[:2]] == [
        "About 10 minutes.",
        "About 20 minutes.",
    ]
    room.click("All at once, with paper")
    assert room.desk.offers[0].command.paper == (BO, CY, DEE)
