"""The packs that a user has installed or made: one folder each, so that an edit rewrites no pictures."""

import shutil
from pathlib import Path

from catchgames.cards.files import safe_name, unused_path
from catchgames.cards.limits import PackError
from catchgames.cards.pack import Pack, load_pack
from catchgames.cards.saving import Progress, save_folder, unwatched
from catchgames.cards.stores import MANIFEST

_FACE_DOWN = ".hide-answers"


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._bin = folder / ".deleted"

    def paths(self) -> list[Path]:
        """Return the packs, by name, without opening any."""
        return _packs_in(self.folder)

    def add(self, file: Path, progress: Progress = unwatched) -> Path:
        """Copy in a pack, unless the very same one is here already. Raise PackError if it is faulty."""
        pack = load_pack(file, unfinished=True)
        for path in self.paths():
            if path.name.startswith(safe_name(pack.name, "pack")) and _holds(path, pack):
                return path
        return self.create(pack, progress)

    def create(self, pack: Pack, progress: Progress = unwatched) -> Path:
        path = unused_path(self.folder, safe_name(pack.name, "pack"))
        save_folder(pack, path, progress)
        return path

    def remove(self, path: Path) -> Path:
        """Take a pack off the shelf, and return where `bring_back` will find it."""
        return _move(path, self.paths(), self._bin)

    def discard(self, path: Path) -> None:
        """Remove a pack for good."""
        shutil.rmtree(self.remove(path))

    def removed(self) -> list[Path]:
        return _packs_in(self._bin)

    def bring_back(self, path: Path) -> Path:
        return _move(path, self.removed(), self.folder)


def is_face_down(folder: Path) -> bool:
    """Whether the answers of a pack, or of a whole shelf, stay hidden until the user asks for them."""
    return (folder / _FACE_DOWN).exists()


def set_face_down(folder: Path, face_down: bool) -> None:
    if face_down:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / _FACE_DOWN).touch()
    else:
        (folder / _FACE_DOWN).unlink(missing_ok=True)


def _packs_in(folder: Path) -> list[Path]:
    packs = (manifest.parent for manifest in folder.glob(f"[!.]*/{MANIFEST}"))
    return sorted(packs, key=lambda path: path.name.casefold())


def _holds(path: Path, pack: Pack) -> bool:
    try:
        here = load_pack(path, unfinished=True)
    except PackError:
        return False
    return (
        here == pack
        and here.missing == pack.missing
        and all(here.read(name) == pack.read(name) for name in pack.picture_files())
    )


def _move(path: Path, among: list[Path], folder: Path) -> Path:
    if path not in among:
        raise PackError(f"{path}: there is no such pack")
    folder.mkdir(exist_ok=True)
    return path.rename(unused_path(folder, path.name))
