"""Opening the packs that are played and edited: once for each change on disk, and never in one long step."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from catchgames.cards.pack import Pack, PackError, load_pack, loading
from catchgames.cards.saving import Progress
from catchgames.work.steps import Failure, Steps, Task

_QUICK_TOML_BYTES = 150_000
"""A file is parsed in one go, and this much takes about a frame. A longer one goes to another process."""

_Stamp = dict[Path, tuple[int, int, int]]
_read: dict[Path, tuple[_Stamp, Pack | PackError]] = {}
_under_way: dict[Path, tuple[_Stamp, Task[Pack | PackError]]] = {}


def reading(folder: Path) -> Steps[Pack | PackError]:
    """Return a folder's pack, unfinished puzzles and all, or what is wrong with it."""
    stamp = _stamp(folder)
    if folder not in _read or _read[folder][0] != stamp:
        if folder not in _under_way or _under_way[folder][0] != stamp:
            _under_way[folder] = stamp, Task(_loading(folder, stamp))
        yield from (task := _under_way[folder][1])
        return task.result
    return _read[folder][1]


def note_saved(folder: Path, pack: Pack) -> None:
    """Spare the next reader from parsing what has just been written."""
    _read[folder] = _stamp(folder), replace(pack, name=pack.name or folder.stem)


def look_again() -> None:
    """Forget the packs that have gone, and the faults, whose cause may have passed."""
    for folder, (_, pack) in list(_read.items()):
        if isinstance(pack, PackError) or not folder.exists():
            del _read[folder]


def _stamp(folder: Path) -> _Stamp:
    stamp = {}
    with suppress(OSError, ValueError):
        for file in (folder, *folder.glob("*.toml"), *folder.glob("pictures")):
            status = file.stat()
            stamp[file] = status.st_size, status.st_mtime_ns, status.st_ino
    return stamp


def _loading(folder: Path, stamp: _Stamp) -> Steps[Pack | PackError]:
    pack: Pack | PackError
    try:
        if any(size > _QUICK_TOML_BYTES for file, (size, *_) in stamp.items() if file.is_file()):
            from catchgames.work.job import in_process

            pack = Pack.joined((yield from in_process(_load_in_parts, folder)))
        else:
            pack = yield from loading(folder)
    except Failure as error:
        pack = PackError(str(error))
    finally:
        if folder in _under_way and _under_way[folder][0] is stamp:
            del _under_way[folder]
    _read[folder] = stamp, pack
    return pack


def _load_in_parts(folder: Path, progress: Progress) -> Iterator[Pack]:
    return load_pack(folder, unfinished=True).parts()
