"""Whatever happens to the disk or the program, play goes on and nothing shown is lost."""

import os
import random
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from datetime import datetime, timedelta
from types import SimpleNamespace

import pytest

from catchgames.games.phrase.rules.moves import Pay
from catchgames.games.registry import GAMES
from catchgames.play.model import GameModel
from catchgames.play.record import Record, UnreadableMatch
from catchgames.rules.moves import EndMatch, Next, Skip
from catchgames.storage import history
from catchgames.storage.database import FORMAT
from catchgames.storage.history import delete_match, past_matches
from catchgames.storage.locks import MatchInUse
from catchgames.work.steps import finish
from tests.paths import ROOT
from tests.play.evening import fingerprint
from tests.rules.table import BO, RIGHT

KILLS = int(os.environ.get("CATCHGAMES_KILLS", "3"))
TABLES = ["matches", "snapshots", "deals", "cards", "marks", "seen"]


def limit_pages(database, pages):
    """SQLite never sets the limit below the present size, so 1 means that the disk is now full."""
    database.connection.execute(f"PRAGMA max_page_count = {pages}")


@contextmanager
def no_room():
    """Let no file grow at all."""
    resource = pytest.importorskip("resource")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def damage(database, table):
    """Overwrite the root page of one table, and make the open connection meet it."""
    connection = database.connection
    ((page, size),) = connection.execute(
        "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = ?", [table]
    )
    connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    with database.file.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"damage!!" * (size // 8))
    connection.execute("PRAGMA shrink_memory")


def set_aside(folder):
    return list(folder.glob("matches-damaged-*.sqlite"))


def is_whole_on_disk(evening, database):
    saved = finish(Record.load(database, GAMES, evening.record.id))
    states = [[record.state(number) for number in range(len(record))] for record in (saved, evening.record)]
    same_spoiled = saved.dealer.spoiled == evening.record.dealer.spoiled
    return states[0] == states[1] and fingerprint(saved) == fingerprint(evening.record) and same_spoiled


def test_history_lists_matches_newest_first_also_while_one_is_running(start, open_database):
    start(game="sketch").do(EndMatch())
    start().solve()
    matches = past_matches(open_database())
    assert [(past.game, past.finished) for past in matches] == [("phrase", False), ("sketch", True)]
    assert [(player.name, player.score) for player in matches[0].players] == [
        ("Ann", 0),
        ("Bo", 100),
        ("Cy", 0),
    ]


def test_deleting_a_match_leaves_the_others_whole(start, open_database):
    gone, kept, database = start(), start(), open_database()
    for evening in (gone, kept):
        evening.play_game()
    gone.model.close()
    delete_match(database, gone.record.id).result()
    assert [past.id for past in past_matches(database)] == [kept.record.id]
    assert is_whole_on_disk(kept, database)


def test_with_a_full_disk_play_goes_on_says_so_and_catches_up_afterwards(start, open_database):
    evening = start()
    limit_pages(evening.database, 1)
    evening.play_game()
    assert "not being saved" in evening.notice
    evening.do("undo", "redo")
    limit_pages(evening.database, 10**6)
    evening.do(Next())
    assert not evening.notice
    assert is_whole_on_disk(evening, open_database())


def test_making_room_and_then_resuming_from_the_lobby_loses_nothing(start):
    evening = start()
    limit_pages(evening.database, 1)
    evening.play_game()
    evening.model.close()
    limit_pages(evening.database, 10**6)
    assert is_whole_on_disk(evening, evening.database)


@pytest.mark.parametrize("then", ["move", "quit", "lobby", "another match"])
@pytest.mark.parametrize("is_first_launch", [True, False])
def test_a_match_begun_on_a_full_disk_is_saved_once_there_is_room(
    start, open_database, is_first_launch, then
):
    if not is_first_launch:
        open_database().close()
    with no_room():
        evening = start()
        evening.solve()
    assert not evening.database.is_saving
    {
        "move": lambda: evening.do(EndMatch()),
        "quit": evening.database.close,
        "lobby": lambda: past_matches(evening.database),
        "another match": lambda: start(database=evening.database).solve(),
    }[then]()
    assert is_whole_on_disk(evening, open_database())


def test_the_last_match_played_comes_first_with_the_clock_set_back(start, open_database, monkeypatch):
    (earlier := start()).do(EndMatch())
    last_year = SimpleNamespace(now=lambda zone: datetime.now(zone) - timedelta(days=365))
    monkeypatch.setattr(history, "datetime", last_year)
    first, second = start(), start()
    first.solve()
    matches = past_matches(open_database())
    assert [past.id for past in matches] == [first.record.id, second.record.id, earlier.record.id]
    assert matches[0].played < matches[2].played


@pytest.mark.parametrize("made_without_auto_vacuum", [False, True])
def test_deleting_a_match_frees_its_space(start, data_folder, made_without_auto_vacuum):
    def used():
        return sum(file.stat().st_size for file in data_folder.iterdir())

    database = (kept := start()).database
    if made_without_auto_vacuum:
        database.connection.executescript("PRAGMA auto_vacuum = NONE; VACUUM")
    (gone := start(database=database)).model.close()
    database.write("INSERT INTO marks VALUES (?, 'words', 0, 1, 0, zeroblob(5000000))", gone.record.id)
    kept.solve()
    assert used() > 5_000_000
    delete_match(database, gone.record.id).result()
    assert used() < 200_000
    assert is_whole_on_disk(kept, database)


def test_with_an_unusable_folder_play_goes_on_and_says_so(start, open_database, tmp_path):
    (tmp_path / "file").touch()
    evening = start(database=open_database(tmp_path / "file" / "folder"))
    evening.play_game()
    evening.resume()
    assert sum(evening.scores) == 2600
    assert "not being saved" in evening.notice
    assert str(tmp_path / "file") in evening.database.notice


def test_a_folder_that_becomes_usable_gets_the_whole_match(start, open_database, tmp_path):
    (tmp_path / "file").touch()
    evening = start(database=open_database(tmp_path / "file" / "folder"))
    evening.solve()
    (tmp_path / "file").unlink()
    evening.do(EndMatch())
    assert not evening.notice
    assert is_whole_on_disk(evening, open_database(tmp_path / "file" / "folder"))


@pytest.mark.parametrize(
    "spoil",
    [lambda data: b"not a database" * 99, lambda data: data[: len(data) // 2]],
    ids=["foreign", "cut short"],
)
def test_a_damaged_file_is_set_aside_and_never_overwritten(start, open_database, data_folder, spoil):
    contents = []
    for _ in range(2):
        evening = start()
        evening.play_game()
        evening.model.close()
        evening.database.close()
        contents.append(spoil(evening.database.file.read_bytes()))
        evening.database.file.write_bytes(contents[-1])
        with closing(open_database()) as database:
            assert past_matches(database) == []
            assert database.is_saving
            assert max(set_aside(data_folder)).name in database.notice
    assert [file.read_bytes() for file in sorted(set_aside(data_folder))] == contents


@pytest.mark.parametrize("table", ["matches", "snapshots", "deals", "cards", "marks"])
def test_damage_deep_in_the_file_is_set_aside_when_it_is_met(start, open_database, data_folder, table):
    evening = start(game="sketch")
    evening.race()
    evening.model.close()
    damage(evening.database, table)
    evening.database.close()
    damaged, database = evening.database.file.read_bytes(), open_database()
    with pytest.raises(UnreadableMatch):
        finish(Record.load(database, GAMES, evening.record.id))
    assert [file.read_bytes() for file in set_aside(data_folder)] == [damaged]
    later = start(database=database)
    later.solve()
    assert is_whole_on_disk(later, open_database())


@pytest.mark.parametrize("table", TABLES)
def test_damage_met_in_mid_match_moves_the_whole_match_to_a_new_file(
    start, open_database, data_folder, table
):
    evening = start(game="sketch")
    evening.race()
    evening.do(RIGHT, Next())
    damage(evening.database, table)
    evening.race()
    (aside,) = set_aside(data_folder)
    assert b"damage!!" in aside.read_bytes()
    assert evening.database.is_saving
    assert is_whole_on_disk(evening, open_database())


def test_damage_met_while_dealing_does_the_same(start, open_database):
    evening = start()
    evening.go_to_round(3)
    damage(evening.database, "seen")
    evening.do(Next(), Skip(), Next(), Pay(BO))
    assert is_whole_on_disk(evening, open_database())


@pytest.mark.parametrize("garbage", ["x'c1c1'", "CAST(x'ff' AS TEXT)", "7"])
@pytest.mark.parametrize(
    "change",
    [
        "snapshots SET state = {} WHERE number = 1",
        "cards SET content = {}",
        "matches SET summary = {}, cursor = 99",
    ],
)
def test_a_garbled_row_stops_neither_the_lobby_nor_a_new_match(start, open_database, change, garbage):
    evening = start()
    evening.solve()
    evening.model.close()
    with evening.database.connection as connection:
        connection.execute(f"UPDATE {change.format(garbage)}")
    database = open_database()
    with pytest.raises(UnreadableMatch):
        finish(Record.load(database, GAMES, evening.record.id))
    later = start(database=database, seed=1)
    assert later.record.id in [past.id for past in past_matches(database)]


def test_a_file_from_a_newer_version_is_refused_by_name_and_left_alone(start, open_database, data_folder):
    with closing(open_database()) as newer:
        newer.connection.execute(f"PRAGMA user_version = {FORMAT + 1}")
    before = newer.file.read_bytes()
    evening = start()
    evening.play_game()
    assert f"format {FORMAT + 1}" in evening.database.notice
    assert "newer" in evening.database.notice
    assert (newer.file.read_bytes(), set_aside(data_folder)) == (before, [])


def test_a_second_copy_can_neither_open_nor_delete_the_first_ones_match(start, open_database):
    first, second = start(), open_database()
    with pytest.raises(MatchInUse):
        GameModel(finish(Record.load(second, GAMES, first.record.id)))
    with pytest.raises(MatchInUse):
        delete_match(second, first.record.id)
    other = start(database=second)
    for evening in (first, other, first):
        evening.play_game()
    assert is_whole_on_disk(first, second)
    assert is_whole_on_disk(other, first.database)


@pytest.mark.parametrize("seed", range(KILLS))
def test_a_kill_loses_no_move_that_had_been_shown(qapp, open_database, data_folder, tmp_path, seed):
    dice = random.Random(seed)
    command = [sys.executable, "-m", "pytest", "-qs", f"--basetemp={tmp_path}", "tests/play/until_killed.py"]
    environment = os.environ | {"KILLED_FOLDER": str(data_folder), "KILLED_SEED": str(seed)}
    with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, text=True) as child:
        lines = [child.stdout.readline() for _ in range(dice.randint(5, 400))]
        time.sleep(dice.random() / 50)
        assert child.poll() is None
        child.kill()
        lines += child.stdout.readlines()
    events = [line.strip().split(" ", 1) for line in lines if line.endswith("\n")]
    last_shown = max(at for at, (event, _) in enumerate(events) if event == "shown")
    shown_or_later = [state for _, state in events[last_shown:]]

    database = open_database()
    record = finish(Record.load(database, GAMES, int(shown_or_later[0].split()[0])))
    assert fingerprint(record) in shown_or_later
    assert not database.notice
    with closing(GameModel(record, paused=True)) as model:
        assert model.stage_view().paused
    with closing(sqlite3.connect(database.file)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
