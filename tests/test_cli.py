import json
import os
import subprocess
import sys

import pytest

from catchgames import cli
from catchgames.ui.shell import launch
from tests.paths import FIXTURES
from tests.ui.conftest import room

__all__ = ["room"]
WITHOUT_A_LIBRARY = """
import runpy, sys
from catchgames import system_libraries
system_libraries.ALWAYS["libabsent.so.1"] = "libabsent1"
sys.modules["PySide6"] = None  # Without GLib, even QtCore fails to import.
runpy.run_module("catchgames", run_name="__main__")
"""
CLOSING_SOON = """
import runpy
from PySide6.QtCore import QTimer
from catchgames.ui.kit.application import start_application
QTimer.singleShot(700, start_application().closeAllWindows)
runpy.run_module("catchgames", run_name="__main__")
"""
LISTING_SOURCES_READ = """
import linecache, sys
from catchgames import cli
cli.main(["history"])
print("PySide6" in sys.modules, [file for file in linecache.cache if file.endswith("database.py")])
"""


@pytest.fixture
def launches_into(room, monkeypatch):
    """Have commands use the test's window instead of opening their own."""
    monkeypatch.setattr(launch, "run", lambda games, then=None: (then and then(room.window)) or 0)
    return room


def history(capsys):
    assert cli.main(["history", "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("game", ["phrase", "sketch"])
def test_a_match_starts_at_once_with_the_first_name_first(launches_into, game):
    assert cli.main([game, "--players", "Zoë, Bo & Jo,小明"]) == 0
    room = launches_into
    assert [(seat.name, bool(seat.role)) for seat in room.stage.seats] == [
        ("Zoë", True),
        ("Bo & Jo", False),
        ("小明", False),
    ]
    assert room.match.settings.game == game
    assert not room.screens.is_private


@pytest.mark.parametrize(
    ("game", "players", "explanation"),
    [
        ("phrase", "Ann", "at least 2"),
        ("phrase", "Ann,ann", "Two players are called ann"),
        ("phrase", "Ann,,Bo", "Type a name"),
        ("sketch", "A,B,C,D,E,F,G,H,I", "up to 8"),
    ],
)
def test_unusable_names_are_explained(capsys, game, players, explanation):
    assert cli.main([game, "--players", players]) == 2
    assert explanation in capsys.readouterr().err


def test_an_unknown_command_shows_the_usage(capsys):
    with pytest.raises(SystemExit, match="2"):
        cli.main(["charades"])
    assert "usage: catchgames" in capsys.readouterr().err


def test_a_file_on_its_own_opens_in_the_studio(launches_into, monkeypatch, tmp_path):
    opened, file = [], tmp_path / "words.txt"
    file.write_text("cat")
    monkeypatch.setattr(launches_into.window, "open_files", opened.extend)
    assert cli.main([str(file)]) == 0
    assert opened == [file]


def test_history_is_newest_first_and_follows_a_running_match(room, capsys):
    assert history(capsys) == []
    room.begin(2, short=True)
    room.play_game()
    room.begin(game="sketch")
    room.race()
    room.press("Y")
    matches = history(capsys)
    assert [(match["game"], match["finished"]) for match in matches] == [("sketch", False), ("phrase", True)]
    assert [(each["name"], each["score"]) for each in matches[0]["players"]] == [
        ("Ann", 3),
        ("Bo", 3),
        ("Cy", 0),
    ]
    assert cli.main(["history"]) == 0
    assert "Catch Phrase: Ann £0, Bo £2,600\n" in capsys.readouterr().out


def test_piped_output_is_utf_8_whatever_the_code_page(launches_into):
    cli.main(["phrase", "--players", "Łucja,小明"])
    command = [sys.executable, "-m", "catchgames", "history"]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "Łucja £0, 小明 £0" in printed.decode()


def test_history_creates_no_data_folder(capsys, data_folder):
    assert history(capsys) == []
    assert not data_folder.exists()


@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        (lambda saved: saved, ""),
        (lambda saved: b"not a database" * 99, "not a database"),
        (lambda saved: saved[:63] + b"\x63" + saved[64:], "format 99, from a newer"),
    ],
)
def test_history_leaves_the_data_folder_as_it_was(capsys, data_folder, spoil, problem):
    data_folder.mkdir()
    saved = spoil((FIXTURES / "format-1.sqlite").read_bytes())
    (data_folder / "matches.sqlite").write_bytes(saved)
    assert cli.main(["history"]) == bool(problem)
    out, error = capsys.readouterr()
    assert problem in error if problem else "Catch Sketch" in out
    assert [file.read_bytes() for file in data_folder.iterdir()] == [saved]


@pytest.mark.parametrize("command", [[], ["doodle"], ["sketch", "--players", "Ann,Bo,Cy"]])
def test_the_real_program_opens_and_closes_with_no_sound_server(command, tmp_path, capsys):
    nowhere = {"PULSE_SERVER": f"unix:{tmp_path}/none", "PIPEWIRE_RUNTIME_DIR": str(tmp_path)}
    program = subprocess.run(
        [sys.executable, "-c", CLOSING_SOON, *command],
        env=os.environ | nowhere,
        capture_output=True,
        text=True,
    )
    assert program.returncode == 0
    assert "Traceback" not in program.stderr
    assert len(history(capsys)) == ("--players" in command)


def test_pyside_reads_none_of_our_source_at_launch():
    assert subprocess.check_output([sys.executable, "-c", LISTING_SOURCES_READ], text=True) == "True []\n"


def test_pack_commands_are_passed_on(capsys):
    assert cli.main(["pack", "list", "builtin", "--json"]) == 0
    assert {"puzzles", "words"} <= json.loads(capsys.readouterr().out).keys()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lacks Qt's libraries")
@pytest.mark.parametrize(
    "command", [[], ["doodle"], ["history"], ["pack", "render", "builtin", "--out", "x"]]
)
def test_missing_libraries_are_named_as_packages_to_install(command):
    ran = subprocess.run([sys.executable, "-c", WITHOUT_A_LIBRARY, *command], capture_output=True, text=True)
    assert ran.returncode == 1
    assert ran.stderr.endswith("sudo apt-get install libabsent1\n")
