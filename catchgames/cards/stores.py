"""Where a pack's files are read from: a folder or a zip. Neither reaches outside itself or stays open."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath, PureWindowsPath

from catchgames.cards.limits import MAX_UNPACKED_BYTES, PackError, check_size

MANIFEST = "pack.toml"
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OSError, OverflowError)


def _is_toml(name: str) -> bool:
    return name.endswith(".toml") and "/" not in name and not name.startswith(".")


class FolderStore:
    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()

    def tomls(self) -> list[str]:
        return sorted(file.name for file in self._folder.iterdir() if _is_toml(file.name))

    def has(self, name: str) -> bool:
        return (self._folder / name).is_file()

    def size(self, name: str) -> int:
        return self._file(name).stat().st_size

    def read(self, name: str) -> bytes:
        return self._file(name).read_bytes()

    def _file(self, name: str) -> Path:
        file = self._folder / name
        if not file.is_file():
            raise PackError(f"{name} is missing from the pack")
        if not file.resolve().is_relative_to(self._folder):
            raise PackError(f"{name} is a link to a file outside the pack")
        return file


class ZipStore:
    def __init__(self, file: Path) -> None:
        with _report_damage():
            self._zip = zipfile.ZipFile(_OpenPerRead(file))
        members = self._zip.infolist()
        check_size(sum(member.file_size for member in members), MAX_UNPACKED_BYTES, "unpacked, it")
        for member in members:
            path = PureWindowsPath(member.filename)
            if path.anchor or ".." in path.parts:
                raise PackError(f"{member.filename} points outside the pack")
            # Python bounds the output of these two methods only.
            if member.flag_bits & 1 or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise PackError(f"{member.filename} has a password or an unusual compression")
        # Zipping a pack's folder, rather than its contents, puts everything one level down.
        manifests = [member.filename for member in members if PurePosixPath(member.filename).name == MANIFEST]
        if not manifests:
            raise PackError(f"it is a zip file, but has no {MANIFEST}")
        top = min(manifests, key=len).removesuffix(MANIFEST)
        self._members = {m.filename.removeprefix(top): m for m in members if m.filename.startswith(top)}

    def tomls(self) -> list[str]:
        return sorted(filter(_is_toml, self._members))

    def has(self, name: str) -> bool:
        return name in self._members

    def size(self, name: str) -> int:
        if name not in self._members:
            raise PackError(f"{name} is missing from the pack")
        return self._members[name].file_size

    def read(self, name: str) -> bytes:
        size = self.size(name)
        with _report_damage(), self._zip.open(self._members[name]) as member:
            return member.read(size + 1)


Store = FolderStore | ZipStore


@contextmanager
def _report_damage() -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise PackError(f"it is damaged, or is not a pack ({error})") from error


class _OpenPerRead(io.RawIOBase):
    """A file that is open only during each read, so a zip is indexed once and never locked."""

    def __init__(self, file: Path) -> None:
        self._file, self._position = file.absolute(), 0

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        start = self._file.stat().st_size if whence == io.SEEK_END else self._position if whence else 0
        if start + offset < 0:
            raise OSError("the file is too short")
        self._position = start + offset
        return self._position

    def read(self, size: int = -1) -> bytes:
        with self._file.open("rb") as stream:
            stream.seek(self._position)
            data = stream.read(size)
        self._position += len(data)
        return data
