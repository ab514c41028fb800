"""Drawing from a phone whose link may drop, on a clock that the test moves."""

from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from catchgames.games.sketch.rules.moves import StartHeat, ToDesktop
from catchgames.games.sketch.rules.state import RaceReplay
from catchgames.phones import phone_board
from catchgames.phones.messages import BoardKey, Finish, Ink, Sync
from catchgames.phones.phone_board import PhoneBoard
from catchgames.phones.replies import Note, Saved
from catchgames.rules.marks import Wipe, count_points
from catchgames.rules.moves import Done, Next, Skip
from tests.play.conftest import open_database, small_deck, start
from tests.rules.table import BO, CY, WRONG, stroke

__all__ = ["open_database", "small_deck", "start"]


class BosPhone(PhoneBoard):
    def __init__(self, evening):
        self.heard, self.evening = [], evening
        self.key = BoardKey(evening.record.id, evening.card)
        super().__init__(SimpleNamespace(send=self.heard.append), evening.model, BO)

    def draw(self, after, *times, continues=False):
        self.take_ink(Ink(self.key, after, stroke(*times), continues))

    @property
    def marks(self):
        return self.evening.record.marks(self.key.card, BO)

    @property
    def times(self):
        return [[point.ms for point in mark.points] for mark in self.marks]

    @property
    def notes(self):
        return [reply.words for reply in self.heard if isinstance(reply, Note)]


@pytest.fixture
def evening(start):
    evening = start(game="sketch")
    evening.model.set_phones({BO, CY})
    evening.start_drawing()
    return evening


@pytest.fixture
def bo(evening):
    return BosPhone(evening)


def cy_calls_stop(evening, ms=5000):
    evening.wait(ms)
    evening.draw(CY)
    evening.do(Done(CY), by=CY)
    evening.wait(20_000)
    assert isinstance(evening.phase, RaceReplay)


def test_pieces_join_up_and_what_is_sent_twice_counts_once(evening, bo):
    evening.wait(100)
    for piece in ((0, 10, 20), (0, 10, 20), (0, 10, 20, 30), (9, 90)):
        bo.draw(*piece)
    bo.draw(3, 40, continues=True)
    bo.draw(4, 50)
    bo.take_ink(Ink(replace(bo.key, match=1), 5, stroke(60)))
    assert bo.times == [[10, 20, 30, 40], [50]]


def test_times_go_neither_backwards_nor_ahead_of_the_clock(evening, bo):
    evening.wait(10_000)
    bo.draw(0, 5, 9000, 8500, 99_000)
    bo.take_ink(Ink(bo.key, 4, Wipe(0)))
    assert [point.ms for point in bo.marks[0].points] == [5, 9000, 9000, 10_000]
    assert bo.marks[1] == Wipe(10_000)


def test_ink_drawn_before_stop_counts_if_it_arrives_before_the_first_board(evening, bo):
    cy_calls_stop(evening)
    bo.sync(Sync(bo.key, 3, done=False))
    assert bo.heard == [Saved(bo.key, 0)]
    bo.draw(0, 4900, 5000, 5001)
    evening.do(Next(), WRONG, WRONG)
    assert count_points(evening.stage.scene.boards[1].marks) == 2


def test_a_done_that_was_held_up_counts_at_its_own_time(evening, bo):
    cy_calls_stop(evening)
    bo.draw(0, 1000, 2000)
    for _ in range(2):
        bo.finish(Finish(bo.key, 3000))
    race = evening.phase.race
    assert (race.order, race.cut_off_ms, bo.notes) == ((BO, CY), 3000, [])


def test_a_done_tapped_after_stop_is_refused_aloud(evening, bo):
    cy_calls_stop(evening)
    bo.draw(0, 1000)
    bo.finish(Finish(bo.key, 5001))
    assert evening.phase.race.order == (CY, BO)
    assert (bo.notes, evening.notice) == (["That Done came after STOP"], "Bo's Done came after STOP")


@pytest.mark.parametrize(
    ("done", "words"), [(True, "Bo's Done arrived"), (False, "Some of Bo's ink arrived")]
)
def test_once_a_board_is_shown_the_phone_and_the_stage_say_what_came_too_late(evening, bo, done, words):
    cy_calls_stop(evening)
    evening.do(Next())
    bo.sync(Sync(bo.key, 1, done))
    bo.draw(0, 1000)
    assert not bo.marks
    assert bo.notes == [evening.notice] == [f"{words} too late to count"]


def test_ink_that_crosses_with_a_new_word_is_not_reported_lost(evening, bo):
    evening.do(Skip(), by=CY)
    bo.sync(Sync(bo.key, 4, done=False))
    assert bo.heard == [Saved(bo.key, None)]


def test_a_drawer_who_is_moved_goes_on_at_the_desktop_with_their_clock_as_it_stood(evening, bo):
    evening.wait(2000)
    bo.draw(0, 1500)
    evening.wait(7000)
    evening.do(ToDesktop(BO))
    evening.draw(CY)
    evening.do(Done(CY))
    evening.refuses(StartHeat((BO,), phones=True))
    evening.start_drawing()
    assert (evening.desk.board.seat.id, evening.model.clock_ms, bo.times) == (BO, 9000, [[1500]])


def test_a_board_holds_only_so_many_points(evening, bo, monkeypatch):
    monkeypatch.setattr(phone_board, "MOST_SAMPLES", 3)
    evening.wait(100)
    bo.draw(0, 1, 2, 3, 4)
    bo.take_ink(Ink(bo.key, 3, Wipe(5)))
    assert bo.times == [[1, 2, 3]]
