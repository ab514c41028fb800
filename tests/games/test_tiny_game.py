"""A game that the shared code has never heard of."""

import pytest

from catchgames.art import theme
from catchgames.games.registry import GAMES
from catchgames.rules.engine import new_match
from catchgames.rules.moves import Join
from tests.games.tiny_game import TallyGame
from tests.phones.handset import Handset
from tests.phones.party import open_party, until
from tests.ui.hands import on_screen
from tests.ui.room import open_room

TALLY = TallyGame()


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, TALLY.id, TALLY)


def test_it_is_chosen_shown_saved_undone_resumed_and_listed(qapp, qtbot):
    with open_room() as room:
        room.enter_names("Ann", "Bo")
        room.click("Tally", "Options", "Goal: less", "Done", "Start")
        room.press("F1")
        assert "First to 2 taps" in room.words
        room.press("Esc", "Space", "Space")
        screen = on_screen(room.window)
        assert any(screen.pixelColor(x, 270) == theme.GREEN for x in range(screen.width()))
        room.press("Ctrl+Z")
        room.relaunch()
        room.click("Resume Tally: Ann 1, Bo 0", "Carry on", "Tap", "Tap")
        assert room.stage.scene.verdict == "The winner is Ann!"
        room.click("Lobby", "History")
        assert [match.game for match in room.page.matches] == ["tally"]


def test_it_is_played_from_a_phone(qapp, qtbot):
    with open_party() as party:
        party.window.start(new_match(TALLY.rules, TALLY.settings(), [Join("Ann"), Join("Bo")]))
        ann = Handset(party.turn_on()).sit("Ann")
        ann.press("Tap")
        until(lambda: ann.screen["prompt"] == "Bo, tap")
        assert (ann.screen["score"], ann.screen["buttons"]) == ("1", [])
        ann.close()


def test_a_program_plays_it_from_its_own_view(qapp, qtbot):
    with open_room() as room:
        room.window.start(new_match(TALLY.rules, TALLY.settings(), [Join("Ann"), Join("Bot", is_bot=True)]))
        room.press("Space")
        room.wait(1999)
        assert room.scores == [1, 0]
        room.wait(1)
        assert room.scores == [1, 1]
