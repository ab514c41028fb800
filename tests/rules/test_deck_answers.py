"""The matcher and the built-in deck, together."""

import pytest

from tests.benchmarks.matching import (
    SLIPS,
    builtin_cards,
    clashes,
    share_forgiven,
    share_of_other_words_accepted,
)


def test_clashes_are_found():
    cards = [("jump",), ("jumping",), ("999", "help"), ("nine nine nine",), ("helps",)]
    assert len(clashes(cards)) == 6


@pytest.mark.parametrize("kind", ["puzzles", "words"])
def test_no_cards_answer_or_variant_is_accepted_for_another_card(kind):
    assert clashes(builtin_cards()[kind]) == []


@pytest.mark.parametrize(("verdicts", "least"), [(["right"], 90), (["right", "close"], 99)])
def test_slips_are_forgiven_or_get_another_try(verdicts, least):
    deck = [card for cards in builtin_cards().values() for card in cards]
    shares = [share_forgiven(deck[at :: len(SLIPS)], kind, 1, verdicts) for at, kind in enumerate(SLIPS)]
    assert sum(shares) / len(shares) >= least


def test_a_saying_with_another_real_word_is_seldom_accepted():
    assert share_of_other_words_accepted(builtin_cards()["puzzles"][::5]) < 5
