"""CATCHGAMES_MONKEY_MATCHES=200 makes the long run: half here, and half on two screens."""

import pytest

from catchgames.games.phrase.rules.moves import StartStarFinal, StartTieBreak
from tests.end_to_end.monkey import Monkey, seeds


@pytest.mark.parametrize("seed", seeds(0))
def test_the_monkey_breaks_nothing(room, seed):
    Monkey(room, seed).play_a_match()
    assert room.finished


@pytest.mark.parametrize("extra", [StartTieBreak(), StartStarFinal(), StartStarFinal(judge=2)], ids=repr)
def test_the_monkey_breaks_nothing_after_the_standings(room, extra):
    Monkey(room, repr(extra)).play_a_match(extra)
    assert room.finished
