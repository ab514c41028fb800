"""Keeping a second copy of the program out of a match that is open."""

from PySide6.QtCore import QLockFile

from catchgames.storage.database import Database
from catchgames.translation import tr
from catchgames.work.lock import try_lock
from catchgames.work.steps import Failure


class MatchInUse(Failure):
    """Another copy of the program has the match open."""


def lock_match(database: Database, id: int) -> QLockFile:
    """Claim a match until the lock is released or its process dies."""
    if not (lock := try_lock(database.file.with_name(f"match-{id}.lock"))):
        raise MatchInUse(tr("That match is being played in another Catch Games window."))
    return lock
