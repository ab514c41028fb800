"""Writing packs. A file or folder appears whole or not at all."""

import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

import msgspec
import rtoml

from catchgames.cards.files import atomic_path, write_file
from catchgames.cards.limits import MAX_TOML_BYTES, check_size
from catchgames.cards.pack import Pack
from catchgames.cards.stores import MANIFEST, FolderStore
from catchgames.work.steps import Steps, finish

Progress = Callable[[int, int], None]
"""Told how many steps are done, and of how many. It cancels the work by raising an exception."""


def unwatched(done: int, total: int) -> None:
    """The progress of work that nobody is watching."""


def save_zip(pack: Pack, target: Path, progress: Progress = unwatched) -> None:
    """Write a pack to send. This is the only way that picture files leave, so their metadata stops here."""
    from catchgames.cards.metadata import without_metadata

    pack = pack.without_losses()
    with atomic_path(target) as draft, zipfile.ZipFile(draft, "w") as archive:
        archive.writestr(MANIFEST, finish(encode_in_steps(pack)), zipfile.ZIP_DEFLATED)
        for name, data in _pictures(pack, progress):
            archive.writestr(name, without_metadata(name, data))


def save_folder(pack: Pack, target: Path, progress: Progress = unwatched) -> None:
    """Write a pack as a new folder."""
    with atomic_path(target) as draft:
        save_cards(pack, draft)
        for name, data in _pictures(pack, progress):
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(data)


def save_cards(pack: Pack, folder: Path) -> None:
    """Rewrite all the cards of a pack's folder into its manifest, leaving its pictures alone."""
    write_manifest(finish(encode_in_steps(pack)), folder)


def write_manifest(manifest: bytes, folder: Path) -> None:
    write_file(folder / MANIFEST, manifest)
    for name in FolderStore(folder).tomls():
        if name != MANIFEST:  # in a folder that was written by hand; its cards would now be read twice
            (folder / name).replace(folder / f"{name}.old")


def encode_in_steps(pack: Pack) -> Steps[bytes]:
    """Return a manifest with all the cards. Each has its own TOML header, so the parts' texts simply join."""
    texts = [rtoml.dumps({"format": pack.format}).encode()]
    for part in pack.parts():
        texts.append(rtoml.dumps(msgspec.to_builtins(part.as_file())).encode())
        yield None
    check_size(sum(map(len, texts)), MAX_TOML_BYTES, "the cards")
    return b"".join(texts)


def _pictures(pack: Pack, progress: Progress) -> Iterator[tuple[str, bytes]]:
    names = pack.picture_files()
    for done, name in enumerate(names):
        progress(done, len(names))
        yield name, pack.read(name)
