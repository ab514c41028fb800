"""The drawing race: on one desktop, on several devices, and on both. Ann guesses."""

import random
from collections import Counter

import pytest

from catchgames.games.sketch.rules.heats import board_at_stop, deadline, drawing_now
from catchgames.games.sketch.rules.moves import StartHeat, StopDrawing, ToDesktop
from catchgames.games.sketch.rules.race import Race
from catchgames.games.sketch.rules.state import Drawing, HandOver, RaceReplay
from catchgames.rules import refusals
from catchgames.rules.marks import ERASER, Stroke, TakeBack, Wipe, visible_strokes
from catchgames.rules.moves import CLOCK, Done, Next
from tests.rules.table import ANN, BO, CY, DEE, EVE, FLO, RIGHT, WRONG, Table, stroke


def sketching(players=4, **how):
    return Table(players, game="sketch", **how)


def raced(*times, second=(), **how):
    table = sketching(len(times) + 1, **how)
    table.race(*times, second=second)
    return table.phase.race


def times_on_board(table, player):
    marks = board_at_stop(table.match, table.play, table.phase.race, player, table)
    return [[point.ms for point in line.points] for line in visible_strokes(marks)]


def test_the_worked_example():
    assert raced(14_000, 9000, 6000) == Race((DEE, CY, BO), 9000, stopper=CY)


def test_the_pen_goes_clockwise_from_the_guesser():
    table, heats = sketching(first=2), []
    for _ in range(3):
        table.start()
        heats += table.phase.heat
        table.do(StopDrawing(heats[-1]))
    assert heats == [DEE, ANN, BO]


def test_with_three_players_the_first_finisher_calls_stop():
    assert raced(8000, 5000) == Race((CY, BO), 5000, stopper=CY)


@pytest.mark.parametrize(
    ("times", "second", "order"),
    [((1, 2, 3), [BO], (CY, BO, DEE)), ((1, 2, 3), [CY, DEE], (BO, CY, DEE)), ((1, 2), [BO], (CY, BO))],
)
def test_only_the_first_finisher_can_choose_no_2(times, second, order):
    assert raced(*times, second=second).order == order


def test_a_tie_goes_clockwise_from_the_guesser():
    assert raced(5000, 5000, 5000, first=2).order == (DEE, ANN, BO)


def test_the_tokens_left_are_shuffled_whenever_the_others_finished():
    thirds = Counter(raced(1, 2, 3, 4, None, seed=seed).order[2] for seed in range(90))
    assert thirds.keys() == {DEE, EVE, FLO}
    assert min(thirds.values()) >= 15


@pytest.mark.parametrize(("second", "token"), [((), 1), ([CY], 2)])
def test_a_lone_finisher_keeps_the_token_asked_for_and_the_rest_go_at_random(second, token):
    races = [raced(None, 7000, None, second=second, seed=seed) for seed in range(20)]
    assert {(race.order.index(CY) + 1, race.cut_off_ms) for race in races} == {(token, 45_000)}
    assert {race.order[2] for race in races} == {BO, DEE}


@pytest.mark.parametrize(("seconds", "last_ms"), [(45, 45_000), (20, 20_000)])
def test_done_counts_at_the_limit_and_not_after(seconds, last_ms):
    table = sketching(draw_seconds=seconds)
    table.start()
    table.mark(BO, stroke(0))
    table.refuses(Done(BO), refusals.AfterStop, at=last_ms + 1)
    table.do(Done(BO), at=last_ms)
    assert table.phase == HandOver()


def test_the_limit_can_be_off():
    assert raced(600_000, 500_000, draw_seconds=0).cut_off_ms == 500_000


@pytest.mark.parametrize(
    "marks",
    [[], [stroke(1), TakeBack(2)], [stroke(1), Wipe(2)], [Stroke(stroke(1).points, ERASER)]],
    ids=["untouched", "undone", "cleared", "only erased"],
)
def test_a_blank_board_cannot_be_finished(marks):
    table = sketching()
    table.start()
    table.mark(BO, *marks)
    table.refuses(Done(BO), refusals.BlankBoard, at=5000)


def test_a_board_counts_as_it_stood_at_stop_even_in_mid_stroke():
    table = sketching()
    table.start()
    table.mark(BO, stroke(1000), stroke(8999, 9000, 9001), Wipe(9500), stroke(13_000))
    table.do(Done(BO), at=14_000)
    for player, ms in ((CY, 9000), (DEE, 6000)):
        table.start()
        table.mark(player, stroke(0))
        table.do(Done(player), at=ms)
    assert times_on_board(table, BO) == [[1000], [8999, 9000]]


def test_a_board_that_is_blank_at_stop_is_still_shown_and_can_score():
    table = sketching(3)
    for player, ms in ((BO, 2000), (CY, 9000)):
        table.start()
        table.mark(player, stroke(ms - 500))
        table.do(Done(player), at=ms)
    assert times_on_board(table, CY) == []
    table.do(Next(), WRONG, WRONG, RIGHT)
    assert table.scores == [1, 0, 1]


@pytest.mark.parametrize("start", [StartHeat((ANN,)), StartHeat((BO, CY)), StartHeat((BO, EVE), phones=True)])
def test_only_drawers_can_start_and_one_pen_takes_one_at_a_time(start):
    sketching().refuses(start)


def live(players=4, **how):
    table = sketching(players, **how)
    table.start(*table.play.drawers, phones=True)
    for player in table.play.drawers:
        table.mark(player, stroke(1000))
    return table


def test_in_a_live_race_two_crossing_dones_both_count_and_the_second_stops_everyone():
    table = live()
    step = table.match.step
    table.do(Done(DEE), by=DEE, at=6000, step=step)
    table.do(Done(CY), by=CY, at=6001, step=step)
    assert table.phase == RaceReplay(Race((DEE, CY, BO), 6001, stopper=CY))


def test_in_a_live_race_two_dones_at_the_very_limit_both_count():
    table = live()
    table.do(Done(CY), Done(DEE), at=45_000)
    assert table.phase.race == Race((CY, DEE, BO), 45_000, stopper=DEE)


def test_at_a_mixed_table_nobody_is_stopped_since_the_desktop_may_be_quicker():
    table = live(5)
    table.do(ToDesktop(EVE), at=2000)
    table.do(Done(BO), Done(CY), at=9000)
    table.do(Done(DEE), at=20_000)
    table.start()
    table.do(Done(EVE), at=4000)
    assert (table.phase.race.order[:2], table.phase.race.cut_off_ms) == ((EVE, BO), 9000)


def test_a_young_players_clock_starts_at_their_first_mark_and_runs_at_half_speed():
    table = live(3, young=[CY])
    table.do(Done(BO), at=6000)
    assert isinstance(table.phase, Drawing)
    table.refuses(Done(CY), refusals.AfterStop, at=13_001)
    table.do(Done(CY), at=11_000)
    assert table.phase.race == Race((CY, BO), 5000, stopper=CY)


class Plan:
    """What one drawer will do if nobody stops them, tick by tick."""

    def __init__(self, dice, player, young):
        self.player, self.young, self.second = player, young, dice.random() < 0.3
        self.ticks = sorted(dice.sample(range(1, 40), 6))
        self.done = self.ticks[-1] + dice.randint(0, 6) if dice.random() < 0.8 else None
        if young and self.done:
            self.done += (self.done - self.ticks[0]) % 2  # So that the half-speed clock stops on a tick.
        self.marks = [stroke(*(TICK * tick for tick in self.ticks[at : at + 3])) for at in (0, 3)]

    def own_tick(self, race_tick):
        return self.ticks[0] + 2 * race_tick if self.young else race_tick


TICK, LIMIT = 1000, 36


def race_together(plans):
    """Play as the book does, all at once. Return the tokens taken, when STOP came, and each board."""
    face_up, taken = [1, 2], {}
    for tick in range(LIMIT + 1):
        finishers = [plan for plan in plans if plan.done is not None and plan.done <= plan.own_tick(tick)]
        for plan in (plan for plan in finishers if plan.player not in taken and face_up):
            taken[plan.player] = face_up.pop(-1 if plan.second else 0)
            if len(plans) == 2:
                face_up.clear()
        if not face_up:
            break
    return taken, tick, {p.player: [TICK * t for t in p.ticks if t <= p.own_tick(tick)] for p in plans}


def race_in_heats(table, heats):
    for heat in heats:
        table.start(*(plan.player for plan in heat), phones=len(heat) > 1)
        for plan in heat:
            table.mark(plan.player, *plan.marks)
        for tick in range(200):
            for plan in heat:
                if plan.player in drawing_now(table.play):
                    if TICK * tick > deadline(table.match, table.play, plan.player, table):
                        table.do(StopDrawing(plan.player), by=CLOCK, at=TICK * tick - TICK + 1)
                    elif tick == plan.done:
                        table.do(Done(plan.player, plan.second), at=TICK * tick)
            if not drawing_now(table.play):
                break


@pytest.mark.parametrize("players", [3, 4, 5, 6])
@pytest.mark.parametrize("phones", [0, 2, 5], ids=["one desktop", "mixed", "live"])
def test_every_way_of_racing_equals_a_simultaneous_race(players, phones):
    for seed in range(60):
        dice = random.Random(seed)
        plans = [Plan(dice, id, young=dice.random() < 0.2) for id in range(2, players + 1)]
        young = [plan.player for plan in plans if plan.young]
        table = sketching(players, seed=seed, young=young, draw_seconds=LIMIT)
        heats = [plans[:phones], *([plan] for plan in plans[phones:])]
        race_in_heats(table, filter(None, heats))

        taken, stop, boards = race_together(plans)
        race = table.phase.race
        assert sorted(race.order) == list(table.play.drawers)
        assert {player: race.order.index(player) + 1 for player in taken} == taken, seed
        assert race.cut_off_ms == TICK * stop, seed
        for player, board in boards.items():
            assert [ms for line in times_on_board(table, player) for ms in line] == board, seed
