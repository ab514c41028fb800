"""Two people against Blip, and one alone."""

import pytest
from PySide6.QtTest import QTest

from catchgames.games.registry import GAMES
from catchgames.games.sketch.rules.moves import Foul
from catchgames.games.sketch.rules.state import CountIn
from catchgames.games.sketch.views.commentary import SketchCommentary
from catchgames.play.so_far import SoFar
from catchgames.rules import engine
from catchgames.rules.marks import count_points, end_ms
from catchgames.rules.moves import Answer, Done, EndMatch, Next, Rename, Skip
from tests.rules.table import ANN, ANSWER, BO, RIGHT, WRONG, Table, stroke
from tests.ui.conftest import room

__all__ = ["room"]
BLIP = 3


def race(table, partner_ms, blip_ms=5000):
    partner = table.play.drawers[0] if table.play.drawers[0] != BLIP else table.play.drawers[1]
    table.start()
    table.mark(BLIP, stroke(100, blip_ms))
    table.mark(partner, stroke(0))
    table.do(Done(partner if partner_ms < blip_ms else BLIP), at=min(partner_ms, blip_ms))
    table.do(Next())


@pytest.mark.parametrize(
    ("partner_ms", "verdicts", "team", "blip"),
    [
        (3000, [RIGHT], 4, 0),
        (9000, [WRONG, RIGHT], 3, 1),
        (3000, [WRONG, WRONG, WRONG, RIGHT], 2, 2),
        (9000, [WRONG] * 4, 0, 4),
    ],
)
def test_the_partners_board_comes_first_and_stars_go_to_sides(partner_ms, verdicts, team, blip):
    table = Table(2, game="sketch")
    race(table, partner_ms)
    assert table.phase.race.order == (BO, BLIP)
    table.do(*verdicts)
    assert table.scores == [team, team, blip]


@pytest.mark.parametrize("partner_ms", [3000, 9000])
def test_a_new_word_takes_back_the_star_for_stop(partner_ms):
    table = Table(2, game="sketch")
    race(table, 3000)
    table.do(RIGHT, Next())
    race(table, partner_ms)
    table.do(WRONG, Skip())
    assert table.scores == [4, 4, 0]


def test_they_guess_in_turn_for_six_turns_whatever_the_score():
    table, guessers = Table(2, game="sketch"), []
    while not table.finished:
        guessers.append(table.play.guesser)
        race(table, 3000)
        table.do(RIGHT, Next())
    assert (guessers, table.scores) == ([ANN, BO] * 3, [24, 24, 0])
    assert len(engine.rematch(GAMES["sketch"].rules, table.match, 1).players) == 3


def test_alone_there_are_ten_words_for_three_two_or_one():
    table = Table(1, game="sketch")
    for misses in (0, 1, 2, 3, *[0] * 6):
        table.start()
        table.do(*[Answer(ANN, "zzz")] * misses, *[Answer(ANN, ANSWER)] * (misses < 3), Next())
    assert (table.finished, table.scores[0]) == (True, 3 + 2 + 1 + 18)


def count_in(room):
    room.press("Space")
    blip = room.match.players[-1].id
    for _ in range(3000):
        if marks := room.record.marks(room.card, blip):
            break
        QTest.qWait(1)
    assert isinstance(room.phase, CountIn)
    room.wait(3000)
    return marks


def test_blip_is_ready_by_the_count_ins_end_stays_off_the_stage_and_calls_stop(room):
    room.begin(2, game="sketch")
    marks = count_in(room)
    room.wait(end_ms(marks[-1]) - 1)
    assert "Stroke" not in repr(room.desk)
    room.wait(1)
    assert (room.phase.race.stopper, room.phase.race.cut_off_ms) == (BLIP, end_ms(marks[-1]))
    room.press("Space")
    assert [bool(board.marks) for board in room.stage.scene.boards] == [False, False]


def test_blip_can_be_caught_by_stop_even_across_a_resume(room):
    room.begin(2, game="sketch")
    marks = count_in(room)
    room.wait(marks[1].ms)
    room.relaunch()
    room.click("Resume", "Carry on")
    room.mouse.scribble(room.canvas)
    room.press("Return", after=0)
    room.press("Space", "N", "N")
    assert 0 < count_points(room.stage.scene.boards[1].marks) < count_points(marks)


def test_blip_goes_slowly_for_a_young_player(room):
    times = []
    for young in ([], [BO]):
        room.begin(2, game="sketch", young=young)
        times.append(end_ms(count_in(room)[-1]))
    assert times[1] > 1.3 * times[0]


def test_alone_each_guess_shows_another_third_and_the_end_compares_with_ones_best(room):
    room.begin(1, game="sketch", short=True)
    marks, shown = count_in(room), []
    for _ in range(3):
        assert not room.desk.can_peek
        shown.append(count_points(room.stage.scene.boards[0].marks))
        room.type(room.answer if len(shown) == 3 else "zzz")
        room.press("Return")
    assert shown[0] < shown[1] < shown[2] == count_points(marks)
    room.do(EndMatch())
    assert room.stage.scene.verdict == "A personal best!"


def test_blips_win_is_told_as_blips_and_the_prompt_does_not_give_it_away(room):
    room.begin(2, game="sketch")
    room.wait(end_ms(count_in(room)[-1]))
    stage = room.stage
    assert stage.prompt == "Eyes open, Ann! Here is the race"
    assert not any(seat.lit for seat in stage.seats)
    assert stage.scene.outcome == "Blip was quicker, for 1 star!"
    assert [lane.token for lane in stage.scene.lanes] == [None, None]
    assert list(SketchCommentary().remarks(stage, SoFar()))[-1].topic == "blip-quickest"


def test_alone_blip_has_no_podium_and_its_board_no_token(room):
    room.begin(1, game="sketch")
    count_in(room)
    room.type(room.answer)
    room.press("Return")
    assert [(seat.name, seat.score) for seat in room.stage.seats] == [("Ann", 3)]
    assert [board.token for board in room.stage.scene.boards] == [0]


def test_a_team_that_wins_is_told_that_it_beat_blip(room):
    room.begin(2, game="sketch")
    count_in(room)
    room.mouse.scribble(room.canvas)
    room.press("Return", "Space", "Y")
    room.do(EndMatch())
    assert room.stage.scene.verdict == "Ann and Bo beat Blip!"


@pytest.mark.parametrize(
    ("moves", "prompt", "blip"),
    [
        ([WRONG, WRONG, Foul(BO, word_out=True)], "No stars this time", 0),
        ([Foul(BO), WRONG, WRONG], "3 stars for Blip", 3),
    ],
)
def test_after_a_foul_the_stage_gives_blip_only_the_stars_that_it_got(room, moves, prompt, blip):
    room.begin(2, game="sketch")
    count_in(room)
    room.mouse.scribble(room.canvas)
    room.press("Return", "Space")
    room.do(*moves)
    assert (room.stage.prompt, room.scores[-1]) == (prompt, blip)


def test_blip_knows_its_own_seat_whatever_the_names(room):
    room.begin(2, game="sketch")
    room.do(Rename(BLIP, "Robo"), Rename(BO, "Blip"))
    assert next(SketchCommentary().welcome(room.stage)).words == {"names": "Ann and Blip"}
