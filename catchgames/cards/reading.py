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
_known: dict[Path, tuple[_Stamp, Task[Pack | str]]] = {}


def reading(folder: Path) -> Steps[Pack]:
    """Return a folder's pack, unfinished puzzles and all, or raise PackError."""
    stamp = _stamp(folder)
    if folder not in _known or _known[folder][0] != stamp:
        is_long = any(size > _QUICK_TOML_BYTES for file, (size, *_) in stamp.items() if file.is_file())
        _known[folder] = stamp, Task(_pack_or_fault(folder, is_long))
    task = _known[folder][1]
    yield from task
    if isinstance(task.result, str):
        raise PackError(task.result)
    return task.result


def note_saved(folder: Path, pack: Pack) -> None:
    """Spare the next reader from parsing what has just been written."""

    def saved() -> Steps[Pack | str]:
        yield None
        return replace(pack, name=pack.name or folder.stem)

    _known[folder] = _stamp(folder), Task(saved())


def _stamp(folder: Path) -> _Stamp:
    stamp = {}
    with suppress(OSError, ValueError):
        for file in (folder, *folder.glob("*.toml"), *folder.glob("pictures")):
            status = file.stat()
            stamp[file] = status.st_size, status.st_mtime_ns, status.st_ino
    return stamp


def _pack_or_fault(folder: Path, is_long: bool) -> Steps[Pack | str]:
    try:
        if not is_long:
            return (yield from loading(folder))
        from catchgames.work.job import in_process

        return Pack.joined((yield from in_process(_load_in_parts, folder)))
    except Failure as error:
        return str(error)


def _load_in_parts(folder: Path, progress: Progress) -> Iterator[Pack]:
    return load_pack(folder, unfinished=True).parts()
