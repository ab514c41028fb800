"""A cache of the packs that are played and edited. A pack is read again when its files change."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from catchgames.cards.limits import PackError
from catchgames.cards.pack import Pack, load_pack, load_pack_in_steps
from catchgames.cards.saving import Progress
from catchgames.work.steps import Failure, Steps

QUICK_TOML_BYTES = 150_000
"""A file is parsed in one go, and this much takes about a frame. A longer one goes to another process."""

_Stamp = dict[Path, tuple[int, int, int]]
_cache: dict[Path, tuple[_Stamp, Pack | PackError]] = {}


def read_pack_in_steps(folder: Path) -> Steps[Pack | PackError]:
    """Return a folder's pack, unfinished puzzles and all, or what is wrong with it."""
    stamp = _stamp(folder)
    if folder not in _cache or _cache[folder][0] != stamp:
        _cache[folder] = stamp, (yield from _load(folder, stamp))
    return _cache[folder][1]


def note_saved(folder: Path, pack: Pack) -> None:
    """Cache a pack that has just been written, so that it isn't parsed again."""
    _cache[folder] = _stamp(folder), replace(pack, name=pack.name or folder.stem)


def forget_errors() -> None:
    """Forget deleted packs, and errors, whose cause may have been put right."""
    for folder, (_, pack) in list(_cache.items()):
        if isinstance(pack, PackError) or not folder.exists():
            del _cache[folder]


def _stamp(folder: Path) -> _Stamp:
    stamp = {}
    with suppress(OSError, ValueError):
        for file in (folder, *folder.glob("*.toml"), *folder.glob("pictures")):
            status = file.stat()
            stamp[file] = status.st_size, status.st_mtime_ns, status.st_ino
    return stamp


def _load(folder: Path, stamp: _Stamp) -> Steps[Pack | PackError]:
    try:
        if any(size > QUICK_TOML_BYTES for file, (size, *_) in stamp.items() if file.is_file()):
            from catchgames.work.job import in_process

            return Pack.joined((yield from in_process(_load_in_parts, folder)))
        return (yield from load_pack_in_steps(folder))
    except Failure as error:
        return PackError(str(error))


def _load_in_parts(folder: Path, progress: Progress) -> Iterator[Pack]:
    return load_pack(folder, unfinished=True).parts()
