import os

import pytest

from catchgames.play import gate
from tests.end_to_end.crowd import SET_UPS, Crowd

CARDS = int(os.environ.get("CATCHGAMES_CROWD_CARDS", 1))


@pytest.mark.parametrize("number", range(len(SET_UPS)))
def test_every_press_does_what_was_meant_or_its_maker_is_told(room, number):
    crowd = Crowd(room, seed=number)
    while crowd.tally["cards and turns"] * len(SET_UPS) < CARDS:
        crowd.play_a_match(**SET_UPS[number])
    for _ in range(5):  # A Star Final is short enough to pass with nobody pressing late.
        if not crowd.tally["told"]:
            crowd.play_a_match(**SET_UPS[number])
    print(dict(crowd.tally))
    assert crowd.tally["counted"]
    assert crowd.tally["told"]


@pytest.mark.parametrize("number", [1, 2])
def test_the_crowd_notices_when_nothing_is_deaf(room, number, monkeypatch):
    monkeypatch.setattr(gate, "_has_just_changed", lambda *_: False)
    crowd = Crowd(room, seed=number)
    with pytest.raises(AssertionError, match=r"became|earlier step"):
        for _ in range(5):
            crowd.play_a_match(**SET_UPS[number])
