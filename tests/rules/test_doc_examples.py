import doctest

import pytest

from catchgames.games.phrase.rules import game_rules
from catchgames.games.sketch.rules import race


@pytest.mark.parametrize("module", [game_rules, race])
def test_the_examples_in_docstrings_are_true(module):
    failed, attempted = doctest.testmod(module)
    assert attempted > failed == 0
