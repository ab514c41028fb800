"""The saved-games file. Whatever is wrong with it, the games still play."""

import logging
import sqlite3
import time
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

from catchgames.translation import tr
from catchgames.work.steps import Failure

FORMAT = 1
_FILE = "matches.sqlite"
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS matches (
    id INTEGER PRIMARY KEY, played REAL NOT NULL, cursor INTEGER NOT NULL, summary BLOB NOT NULL);
CREATE INDEX IF NOT EXISTS matches_by_date ON matches (played);
CREATE TABLE IF NOT EXISTS snapshots (
    match INTEGER, number INTEGER, state BLOB NOT NULL, clock_ms INTEGER NOT NULL,
    PRIMARY KEY (match, number));
CREATE TABLE IF NOT EXISTS cards (digest BLOB PRIMARY KEY, content BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS deals (
    match INTEGER, deck TEXT, number INTEGER, digest BLOB NOT NULL, spoiled INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (match, deck, number));
CREATE TABLE IF NOT EXISTS marks (
    match INTEGER, deck TEXT, number INTEGER, player INTEGER, position INTEGER, mark BLOB NOT NULL,
    PRIMARY KEY (match, deck, number, player, position));
CREATE TABLE IF NOT EXISTS seen (answer TEXT PRIMARY KEY, at REAL NOT NULL);
PRAGMA user_version = {FORMAT};
COMMIT;
"""
_AUTO_VACUUM = "PRAGMA auto_vacuum = INCREMENTAL"
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_log = logging.getLogger(__name__)


def _is_damage(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE


def _in_memory() -> sqlite3.Connection:
    connection = sqlite3.connect(":memory:")
    connection.executescript(_SCHEMA)
    return connection


def _format_of(connection: sqlite3.Connection) -> int:
    """Return the file's format, or 0 if it is new. Raise a Failure if it is too new to use."""
    # A garbled byte in one row must not fail a read of them all.
    connection.text_factory = partial(str, encoding="utf-8", errors="replace")
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT:
        raise Failure(tr("it is in format {version}, from a newer Catch Games").format(version=version))
    return version


def read_only(folder: Path, sql: str, *values: object) -> list[Any]:
    """Run one query without creating, changing or setting aside any file, or raise a Failure."""
    file = folder.absolute() / _FILE
    try:
        if not file.exists():
            return []
        # With no log, nobody has the file open, and even a read-only connection would leave one behind.
        mode = "mode=ro" if Path(f"{file}-wal").exists() else "immutable=1"
        with closing(sqlite3.connect(f"{file.as_uri()}?{mode}", uri=True)) as connection:
            return connection.execute(sql, values).fetchall() if _format_of(connection) else []
    except (OSError, sqlite3.DatabaseError, Failure) as error:
        raise Failure(tr("{file} can't be read: {problem}.").format(file=file, problem=error)) from error


class Database:
    """Writes queue until `commit`. If that fails they stay queued, and go in when it next succeeds.

    While the file can't be opened at all, a database in memory stands in, and the file catches up later.
    """

    def __init__(self, folder: Path) -> None:
        self.file = folder / _FILE
        self.notice = ""
        """What was wrong with the file, in words for the lobby."""
        self.replacements = 0
        """How often a damaged file has been changed for an empty one, which lacks the match in play."""
        self._on_disk = self._failing = False
        self._queued: list[tuple[str, Sequence[object]]] = []
        self._only_in_memory: list[tuple[str, Sequence[object]]] = []
        self.connection = self._open() or _in_memory()

    @property
    def is_saving(self) -> bool:
        return self._on_disk and not self._failing

    def read(self, sql: str, *values: object) -> list[Any]:
        try:
            return self.connection.execute(sql, values).fetchall()
        except sqlite3.DatabaseError as error:
            _log.warning("Reading %s failed: %s", self.file, error)
            self._replace_if_damaged(error)
            return []

    def write(self, sql: str, *values: object) -> None:
        self._queued.append((sql, values))

    def commit(self) -> None:
        if not self._on_disk and (connection := self._open()):
            self.connection.close()
            self.connection, self.notice = connection, ""
            self._queued, self._only_in_memory = self._only_in_memory + self._queued, []
        try:
            with self.connection:
                for sql, values in self._queued:
                    self.connection.execute(sql, values)
        except sqlite3.DatabaseError as error:
            if not self._failing:
                _log.warning("Saving to %s failed: %s", self.file, error)
            self._failing = True
            self._replace_if_damaged(error)
        else:
            self._failing = False
            if not self._on_disk:
                self._only_in_memory += self._queued
            self._queued.clear()

    def shrink(self) -> None:
        """Give the disk back the room that deleted rows took. Any thread may call this."""
        if not self._on_disk:
            return
        try:
            with closing(sqlite3.connect(self.file)) as connection:
                # A file that was made without auto_vacuum has to be rewritten, once.
                (is_incremental,) = connection.execute("PRAGMA auto_vacuum").fetchone()
                vacuum = "PRAGMA incremental_vacuum" if is_incremental else f"{_AUTO_VACUUM}; VACUUM"
                connection.executescript(f"{vacuum}; PRAGMA wal_checkpoint(TRUNCATE)")
        except sqlite3.DatabaseError as error:
            _log.warning("Shrinking %s failed: %s", self.file, error)

    def close(self) -> None:
        self.commit()
        self.connection.close()

    def _replace_if_damaged(self, error: Exception) -> None:
        if _is_damage(error):
            self.connection.close()
            self._queued.clear()
            self._failing = False
            self.replacements += 1
            self.connection = self._open(damaged=True) or _in_memory()

    def _open(self, damaged: bool = False) -> sqlite3.Connection | None:
        connection = None
        try:
            if damaged:
                self._set_aside()
            self.file.parent.mkdir(parents=True, exist_ok=True)
            connection = sqlite3.connect(self.file, timeout=1)
            if is_new := not _format_of(connection):
                connection.execute(_AUTO_VACUUM)
            connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;")
            if is_new:
                connection.executescript(_SCHEMA)
            # A write that would have to wait for another copy stays queued instead.
            connection.execute("PRAGMA busy_timeout = 30")
            # Some builds overwrite whatever is deleted, which takes as much time and room as saving it did.
            connection.execute("PRAGMA secure_delete = FAST")
            self._on_disk = True
            return connection
        except (OSError, sqlite3.DatabaseError, Failure) as error:
            problem = str(error)
            if connection and not damaged and _is_damage(error):
                connection.close()
                return self._open(damaged=True)
        if connection:
            connection.close()
        words = tr("Matches are not being saved. {file} can't be used: {problem}.")
        self.notice, self._on_disk = words.format(file=self.file, problem=problem), False
        return None

    def _set_aside(self) -> None:
        aside = self.file.with_name(f"matches-damaged-{time.time_ns()}.sqlite")
        for suffix in ("", "-wal", "-shm"):
            if (part := Path(f"{self.file}{suffix}")).exists():
                part.rename(f"{aside}{suffix}")
        self.notice = tr("The saved matches were damaged, and have been set aside as {file}.").format(
            file=aside
        )
