"""Keeping a second copy of the program away from something that this one has open."""

from pathlib import Path

from PySide6.QtCore import QLockFile


def try_lock(file: Path) -> QLockFile | None:
    """Hold a lock until it is released or its process dies. Return None if another holds it."""
    lock = QLockFile(str(file))
    lock.setStaleLockTime(0)
    return None if not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError else lock
