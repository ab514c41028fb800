"""Naming and writing files, for packs and for everything else that the program saves."""

import os
import re
import shutil
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_LONGEST_NAME_BYTES = 150
_RESERVED = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)


def safe_name(text: str, kind: str) -> str:
    """Return a file name, without its suffix, that every system accepts and that names no folder.

    `kind`, such as "pack", makes up a name that would be empty or reserved.
    """
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" or c in "-'&,()" else " " for c in text)
    name = " ".join(kept.split()).encode()[:_LONGEST_NAME_BYTES].decode(errors="ignore").strip(" -")
    return f"{name} {kind}".strip() if not name or _RESERVED.fullmatch(name) else name


def unused_path(folder: Path, name: str, suffix: str = "") -> Path:
    path, copies = folder / f"{name}{suffix}", 1
    while path.exists():
        copies += 1
        path = folder / f"{name} ({copies}){suffix}"
    return path


def make_scratch_folder(parent: Path, prefix: str) -> Path:
    """Make a folder for files that will be moved out of it.

    tempfile's folders won't do: on Windows their files stay private to their owner wherever they go.
    """
    folder = parent / f"{prefix}-{os.urandom(4).hex()}"
    parent.mkdir(parents=True, exist_ok=True)
    folder.mkdir()
    return folder


@contextmanager
def atomic_path(target: Path) -> Iterator[Path]:
    """Yield a scratch path that takes the place of `target` if the block succeeds."""
    draft = make_scratch_folder(target.parent, ".saving") / target.name
    try:
        yield draft
        draft.replace(target)
    finally:
        shutil.rmtree(draft.parent, ignore_errors=True)


def write_file(target: Path, data: bytes, mode: int = 0o666) -> None:
    """Write all of it or nothing, so that a full disk never spoils a file that is being replaced."""
    with atomic_path(target) as draft:
        draft.touch(mode)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
