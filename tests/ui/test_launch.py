"""Nothing that is wrong with the data folder stops a launch, and no error loses a match."""

import sys
from functools import partial

import pytest

from catchgames.storage import preferences
from catchgames.ui.shell.launch import error_log, report_error
from catchgames.ui.sound.effects import Sounds
from tests.ui.players import KeyboardPlayers


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b'{"players": [{"na',
        b'{"host_screen": "\xff\xfe"}',
        b'{"settings": {"seconds": -1}}',
        b'{"settings": {"packs": [], "own_cards": 3}}',
        b'{"players": [{"type": "Join", "name": "Zed", "avatar": "gone", "colour": -99}]}',
    ],
)
def test_damaged_preferences(room, data_folder, damage):
    room.quit()
    (data_folder / "preferences.json").write_bytes(damage)
    preferences._current.clear()
    room.launch()
    room.enter_names("Ann", "Bo")
    room.click("Start", "Start the round", "Show the picture")
    assert room.stage.scene.face


@pytest.fixture
def unusable_folder(data_folder):
    data_folder.write_text("A file is in the way")


def test_an_unusable_data_folder_is_mentioned_and_play_goes_on(unusable_folder, room):
    room.enter_names("Ann", "Bo")
    room.choose("Take turns", "Short")
    room.click("Cards", "Done", "Start")
    assert "not being saved" in room.notice
    KeyboardPlayers(room).finish()
    assert sum(room.scores) == 2600


@pytest.mark.parametrize("setup", ["one-screen", "two-windows"])
def test_an_unexpected_error_is_logged_and_the_match_resumes(room, data_folder, monkeypatch, setup):
    room.begin(setup=setup)
    room.show_card()
    with monkeypatch.context() as broken, error_log():
        broken.setattr(sys, "excepthook", partial(report_error, room.window))
        broken.setattr(room.window.match.stage_desk, "show_view", lambda *_: 1 / 0)
        room.press("H", "2")
        room.wait(0)
    assert "Your match is saved" in room.words
    assert "ZeroDivisionError" in (data_folder / "errors.log").read_text("utf-8")
    room.press("Return")
    assert not room.sheet
    saved = room.match
    room.relaunch()
    room.click("Resume")
    assert room.match == saved
    assert room.phase.hint


def test_without_the_sound_libraries_the_show_is_silent(qtbot, monkeypatch, caplog):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    sounds = Sounds(None)
    sounds.load()
    qtbot.waitUntil(lambda: "There will be no sound" in caplog.text)
    sounds.play("buzz", 3)
