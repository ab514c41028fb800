"""Run by test_screens.py, in a process that has a laptop and a TV."""

from unittest.mock import patch

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QGuiApplication

from catchgames.games.phrase.rules.state import Ready
from catchgames.games.sketch.rules.state import Drawing
from catchgames.phones import addresses
from tests.end_to_end.monkey import Monkey, seeds
from tests.phones.party import LOOPBACK, until
from tests.ui.hands import settle
from tests.ui.players import PointerPlayers
from tests.ui.secrecy import names_a_secret, shows_a_secret


def screen_of(window):
    return QGuiApplication.screenAt(window.geometry().center()).name()


def show_a_secret(room, game):
    room.begin(private=True, game=game)
    room.show_card() if game == "phrase" else room.take_the_pen()
    assert shows_a_secret(room, room.host)


class Lookout(QObject):
    """Notes whether the host's window held a secret each time that it was about to be hidden or shown."""

    def __init__(self, room):
        super().__init__(room.host)
        self._room, self.saw_secret = room, []
        room.host.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() in (QEvent.Type.Hide, QEvent.Type.Show) and self._room.window.match:
            self.saw_secret.append(names_a_secret(self._room, watched))
        return False


@pytest.mark.parametrize("game", ["Catch Phrase", "Catch Sketch"])
def test_a_match_from_the_lobby(room, game):
    room.enter_names("Ann", "Bo", "Cy")
    room.click(game, "Options", "Short", "Done", "Start")
    room.click(*["Pass the pen"] * (game == "Catch Sketch"), "No, only I can")
    for _ in PointerPlayers(room).steps():
        assert (screen_of(room.window), screen_of(room.host)) == ("tv", "laptop")
        assert not names_a_secret(room, room.window)
        if isinstance(room.phase, Ready | Drawing):
            assert names_a_secret(room, room.host)
    assert room.window.isFullScreen()
    room.click("Lobby")
    assert screen_of(room.window) == "laptop"
    assert not room.host.isVisible()


@pytest.mark.parametrize("game", ["phrase", "sketch"])
def test_a_swap_masks_first_and_is_remembered(room, game):
    show_a_secret(room, game)
    lookout = Lookout(room)
    room.screens.swap()
    settle()
    assert set(lookout.saw_secret) == {False}
    assert (screen_of(room.window), screen_of(room.host)) == ("laptop", "tv")
    assert "Can the room see this word?" in room.words
    assert not shows_a_secret(room, room.host)
    room.relaunch()
    room.press("Return")
    assert screen_of(room.host) == "tv"


def test_a_window_that_moves_to_the_tv_keeps_its_shortcuts(room):
    room.begin(hosting="robot")
    room.activate(room.window)
    assert room.window.isFullScreen()
    room.press("F11")
    assert not room.window.isFullScreen()


def test_the_lobby_does_not_wait_for_full_screen_to_end(room):
    """On macOS that takes a while, and the window then goes back to where it was, on the TV."""
    room.begin()
    full_screen = room.window.windowHandle().winId()
    room.screens.leave_places()
    assert room.window.windowHandle().winId() != full_screen
    assert room.window.isVisible() and not room.window.isFullScreen()
    assert screen_of(room.window) == "laptop"


def test_the_tv_welcomes_the_players_while_the_lobby_is_open(room):
    room.enter_names("Ann", "Bo")
    welcome = room.window.tv.welcome
    assert (screen_of(welcome), welcome.isFullScreen(), welcome.accessibleDescription()) == (
        "tv",
        True,
        "Ann, Bo",
    )
    assert room.front is room.window
    without_code = welcome.grab().toImage()
    with patch.object(addresses, "interfaces", lambda: [LOOPBACK]):
        lan = room.window.phones.turn_on("127.0.0.1", 0)
    until(lambda: room.lobby.joining and room.lobby.joining.link == lan.link)
    until(lambda: welcome.grab().toImage() != without_code)
    room.click("Start")
    assert not room.window.tv.welcome
    room.click("Menu", "Save and go")
    assert screen_of(room.window.tv.welcome) == "tv"


def test_the_welcome_never_covers_the_lobby_nor_a_screen_that_is_not_wanted(room):
    for place, setup, shows in (
        ((1400, 50), "two-screens", False),
        ((0, 0), "two-screens", True),
        ((0, 0), "one-screen", False),
    ):
        room.window.move(*place)
        room.screens.choose(setup)
        settle()
        assert bool(room.window.tv.welcome) == shows


def test_one_action_swaps_the_screens(room):
    room.begin()
    room.click("Menu", "Swap screens")
    assert screen_of(room.host) == "tv"


def test_after_a_swap_the_lobby_asks_about_the_other_screen(room):
    room.click("Options", "Screens", "Can the room see it?", "Swap screens")
    assert (room.sheet.window(), screen_of(room.host)) == (room.host, "tv")
    room.click("No, only I can")
    assert room.screens.is_private
    assert not room.host.isVisible()


def test_dragging_the_host_window_onto_the_tv_masks_it(room):
    room.screens.choose("two-windows")
    show_a_secret(room, "phrase")
    room.host.move(100, 50)
    settle()
    assert shows_a_secret(room, room.host)
    room.host.move(300, 50)
    settle()
    assert not shows_a_secret(room, room.host)


@pytest.mark.parametrize("seed", seeds(1))
def test_the_monkey_breaks_nothing(room, seed):
    Monkey(room, seed).play_a_match()
    assert room.finished
