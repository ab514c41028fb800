"""Opening the packs that are played and edited: once for each change on disk, and never in one long step."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from catchgames.cards.pack import Pack, PackError, load_pack, load_pack_in_steps
from catchgames.cards.saving import Progress
from catchgames.work.steps import Failure, Steps, Task

_QUICK_TOML_BYTES = 150_000
"""A file is parsed in one go, and this much takes about a frame. A longer one goes to another process."""

_Stamp = dict[Path, tuple[int, int, int]]
_reads: dict[Path, tuple[_Stamp, Task[Pack | PackError]]] = {}


def read_pack_in_steps(folder: Path) -> Steps[Pack | PackError]:
    """Return a folder's pack, unfinished puzzles and all, or what is wrong with it."""
    stamp = _stamp(folder)
    if folder not in _reads or _reads[folder][0] != stamp:
        _reads[folder] = stamp, Task(_load(folder, stamp))
    try:
        yield from (task := _reads[folder][1])
    except Exception:
        _reads.pop(folder, None)
        raise
    return task.result


def note_saved(folder: Path, pack: Pack) -> None:
    """Spare the next reader from parsing what has just been written."""

    def known() -> Steps[Pack | PackError]:
        yield from ()
        return replace(pack, name=pack.name or folder.stem)

    _reads[folder] = _stamp(folder), Task(known())


def look_again() -> None:
    """Forget the packs that have gone, and the faults, whose cause may have passed."""
    for folder, (_, task) in list(_reads.items()):
        if (task.has_ended and isinstance(task.result, PackError)) or not folder.exists():
            del _reads[folder]


def _stamp(folder: Path) -> _Stamp:
    stamp = {}
    with suppress(OSError, ValueError):
        for file in (folder, *folder.glob("*.toml"), *folder.glob("pictures")):
            status = file.stat()
            stamp[file] = status.st_size, status.st_mtime_ns, status.st_ino
    return stamp


def _load(folder: Path, stamp: _Stamp) -> Steps[Pack | PackError]:
    try:
        if any(size > _QUICK_TOML_BYTES for file, (size, *_) in stamp.items() if file.is_file()):
            from catchgames.work.job import in_process

            return Pack.joined((yield from in_process(_load_in_parts, folder)))
        return (yield from load_pack_in_steps(folder))
    except Failure as error:
        return PackError(str(error))


def _load_in_parts(folder: Path, progress: Progress) -> Iterator[Pack]:
    return load_pack(folder, unfinished=True).parts()
