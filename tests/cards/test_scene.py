import msgspec
import pytest

from catchgames.cards.card import Puzzle
from catchgames.cards.prop_names import search_props

PAIL = {"prop": "pail"}


def nested(depth, **keys):
    return {"group": [nested(depth - 1, **keys)], **keys} if depth else PAIL


@pytest.mark.parametrize(
    ("item", "cause"),
    [
        ({}, "exactly one"),
        ({**PAIL, "word": "A"}, "exactly one"),
        ({**PAIL, "at": [1, 1], "on": [1, 1]}, "not both"),
        ({**PAIL, "copies": [[1, 1]], "repeat": {"count": 2}}, "not both"),
        ({**PAIL, "color": "red"}, "unknown field `color`"),
        ({**PAIL, "size": float("nan")}, "`size`"),
        ({**PAIL, "turn": float("inf")}, "turn"),
        ({**PAIL, "cut": "M" * 5000}, "1000"),
        ({**PAIL, "motion": {"kind": "sway", "grow": 99}}, "`grow`"),
        (nested(7), "nest"),
        ({"word": "W" * 41}, "40"),
        ({"word": "W" * 40, "repeat": {"count": 4}}, "250 items"),
        ({"path": "M0 0" + " L9 9" * 150, "repeat": {"count": 5}}, "250 items"),
        (nested(2, repeat={"count": 100}), "250 items"),
        ({"drawing": [{"points": [[0, 0, 0, 1]] * 2000}], "repeat": {"count": 100}}, "250 items"),
    ],
)
def test_a_faulty_item_is_refused(item, cause):
    with pytest.raises(msgspec.ValidationError, match=cause):
        msgspec.convert({"id": "a", "answer": "A", "scene": [item]}, Puzzle)


def test_covers_hold_each_number_once():
    with pytest.raises(ValueError, match="covers"):
        Puzzle(id="a", answer="A", covers=(1,) * 9, scene=())


@pytest.mark.parametrize(
    ("query", "prop"),
    [
        ("Cats", "🐈"),
        ("car", "🚗"),
        ("pail", "pail"),
        ("top ha", "🎩"),
        ("ladybird", "🐞"),
        ("male doctor", "👨\u200d⚕\ufe0f"),
    ],
)
def test_props_are_found_by_name(query, prop):
    assert prop in [found.prop for found in search_props(query)[:3]]


def test_a_first_letter_finds_names_that_have_it():
    assert all("s" in found.name for found in search_props("s")[:10])
