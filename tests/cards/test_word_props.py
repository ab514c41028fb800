import pytest

from catchgames.cards.card import Word
from catchgames.cards.library import find_prop
from catchgames.cards.word_props import _props_by_word, word_prop


@pytest.mark.parametrize(
    ("word", "prop"),
    [
        (Word("lamb"), "🐑"),
        (Word("The Lambs"), "🐑"),
        (Word("puppies"), "🐶"),
        (Word("foxes"), "🦊"),
        (Word("gorilla"), "🦍"),
        (Word("kennel"), "kennel"),
        (Word("le chat", meaning="the cat"), "🐈"),
        (Word("coin", meaning="island"), "🏝"),
        (Word("lamb", meaning="a young sheep"), "🐑"),
        (Word("lamb", prop="🐐"), "🐐"),
        (Word("lamb", prop=""), None),
        (Word("lamb", prop="nonesuch"), None),
        *((Word(text), None) for text in ("because", "cancer", "it", "cares", "s", "новый", "a")),
    ],
)
def test_a_word_has_the_prop_that_it_states_or_names(word, prop):
    assert word_prop(word) == prop


def test_every_suggestion_can_be_painted():
    assert [prop for prop in _props_by_word().values() if not find_prop(prop)] == []
