"""Who pressed first, on a clock that the test moves."""

import pytest

from catchgames.play.gate import Press
from catchgames.play.inputs import Inputs
from catchgames.rules.moves import DESK
from tests.play.conftest import open_database, small_deck, start
from tests.rules.table import BO, CY, DEE

__all__ = ["open_database", "small_deck", "start"]

from catchgames.phones.delay import MOST_CORRECTION_MS, DelayMeter

SKEW = 5_000_000


def measured(down, up, hiccup=0):
    meter = DelayMeter()
    for sent in range(0, 5000, 1000):
        delay = meter.add(sent, sent + down + SKEW, sent + down + up + (hiccup if sent == 3000 else 0))
    return delay


@pytest.fixture
def race(start):
    def race(*phones, key_at=None):
        """Bo's and Cy's phones are each (delay, time claimed, time of arrival). Return who won, and when."""
        evening = start(4, own_cards=3, buzzers=True)
        evening.show_card()
        inputs, told, phones = Inputs(evening.model), [], dict(zip((BO, CY), phones, strict=False))
        inputs.delays = lambda: {id: delay.allowance for id, (delay, *_) in phones.items()}
        inputs.refused.connect(lambda actor, words: told.append(actor))
        buzzers = {id: inputs.view_for(id).offers[0].id for id in phones}
        evening.wait(2000)
        began, won = evening.ms, []
        for now in range(10_000, 11_000):
            evening.ms = began + now - 10_000
            for id, (delay, claimed, arrives) in phones.items():
                if now == arrives:
                    inputs.press(id, Press(buzzers[id], ago_ms=now - delay.pressed(claimed + SKEW, now)))
            if now == key_at:
                inputs.press(DESK, Press(key="O"))
            inputs.release()
            won = won or (evening.phase.buzzed and (evening.phase.buzzed, now))
        assert len(told) == len(phones) + bool(key_at) - 1, "each loser is told"
        return won

    return race


@pytest.mark.parametrize(("down", "up"), [(155, 155), (80, 80), (5, 155), (155, 5)])
def test_a_press_80_ms_earlier_wins_through_150_ms_more_lag(race, down, up):
    assert race((measured(down, up), 10_000, 10_000 + up), (measured(5, 5), 10_080, 10_085))[0] == BO


def test_the_slow_phone_loses_if_it_was_really_later(race):
    assert race((measured(155, 155), 10_030, 10_185), (measured(5, 5), 10_000, 10_005))[0] == CY


@pytest.mark.parametrize(("key_at", "winner"), [(10_100, BO), (10_010, DEE)])
def test_between_a_phone_and_the_keyboard_the_earlier_press_wins(race, key_at, winner):
    assert race((measured(150, 150), 10_020, 10_170), key_at=key_at)[0] == winner


def test_a_claimed_time_cannot_steal_a_win(race):
    assert race((measured(5, 5), 9000, 10_045), (measured(5, 5), 10_000, 10_005))[0] == CY


def test_on_a_quick_network_nobody_waits_even_after_a_hiccup(race):
    assert race((measured(1, 1), 10_000, 10_001), (measured(1, 1, hiccup=900), 10_500, 10_501)) == (
        BO,
        10_002,
    )


def test_the_correction_is_bounded_and_never_into_the_future():
    delay = measured(2000, 2000)
    assert delay.pressed(SKEW, 50_000) == 50_000 - MOST_CORRECTION_MS
    assert delay.pressed(SKEW + 99_000, 50_000) == 50_000


def test_a_clock_that_stood_still_during_a_sleep_is_measured_afresh():
    meter = DelayMeter()
    meter.add(0, 1, 2)
    delay = meter.add(6000, 1010, 6020)
    assert delay.claimed_age(2000, 7010) == 10
