"""Finding the pictures in a folder, and what their names say."""

import os
import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path, PureWindowsPath

from catchgames.cards.limits import PackError
from catchgames.cards.saving import Progress
from catchgames.packtools.importing.cells import cell_text

PICTURE_SUFFIXES = (
    ".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".avif", ".heic", ".heif", ".bmp", ".tif", ".tiff",
)  # fmt: skip
_CLUTTER = re.compile(r"\.|~\$|__MACOSX$|Thumbs\.db$|desktop\.ini$")
_QUESTION = r"(?:(?:r|round)[ _]?\d+[ ._-]*)?(?:q|question|no\.?|#)[ _]?"
_NUMBERING = re.compile(rf"(?:{_QUESTION}|(?:picture|pic|round)[ _]?)?\d{{1,4}}[ ._)–-]+(?=\D|\d+ \w)", re.I)
_PLAIN_NUMBERING = re.compile(r"(r\D*\d+\W*_?)?(q|question)[ _]?\d|0\d+[ ._)-]|\D*\d+(\. |\) | [-–] )", re.I)
_CAMERA_NAME = re.compile(
    r"(img|dsc[nf]?|pxl|image|photo|screenshot|whatsapp image) ?\d|(q|question|picture) ?\d+$|0\d*$|\d\d?$",
    re.I,
)


def is_picture(name: str) -> bool:
    return name.lower().endswith(PICTURE_SUFFIXES)


def files_under(folder: Path, progress: Progress) -> list[Path]:
    """Return every file, in subfolders too, with "2" before "10"."""
    found: list[Path] = []
    for parent, folders, names in os.walk(folder):
        progress(0, 0)
        folders[:] = sorted((name for name in folders if not _CLUTTER.match(name)), key=_natural)
        files = (Path(parent, name) for name in sorted(names, key=_natural) if not _CLUTTER.match(name))
        found += filter(Path.is_file, files)
    return found


def _natural(name: str) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), name.casefold())


def answers_from_names(files: Sequence[Path]) -> list[str]:
    stems = [re.sub(r"( \(\d+\)| - Copy| copy( \d+)?)+$", "", cell_text(file.stem)) for file in files]
    # "101 dalmatians" keeps its number, unless its neighbours are numbered too.
    all_numbered = len(stems) > 2 and all(map(_NUMBERING.match, stems))
    answers = []
    for stem in stems:
        if (number := _NUMBERING.match(stem)) and (all_numbered or _PLAIN_NUMBERING.match(stem)):
            stem = stem[number.end() :]
        answers.append(
            cell_text(stem.replace("_", " ") if re.search("[ _]", stem) else stem.replace("-", " "))
        )
    return answers


def looks_unnamed(answer: str) -> bool:
    return bool(_CAMERA_NAME.match(answer))


class PictureFinder:
    """Matches the names in an answer sheet to pictures in the sheet's folder or below it."""

    def __init__(self, folder: Path, progress: Progress, chosen: Sequence[Path]) -> None:
        """`chosen` are the pictures that are being imported too. If there are any, no folder is searched."""
        self._folder, self._progress, self.chosen = folder, progress, chosen

    def has(self, written: str) -> bool:
        name = PureWindowsPath(written).name
        return name.casefold() in self._index or _loose(name) in self._index

    def find(self, written: str) -> Path:
        if re.match("https?://", written):
            raise PackError("its picture is a web address; save the picture beside the sheet")
        path = PureWindowsPath(written)
        beside = self._folder.joinpath(*path.parts)
        if not path.anchor and ".." not in path.parts and is_picture(written) and os.path.isfile(beside):  # noqa: PTH113
            return beside
        matches = self._index.get(path.name.casefold()) or self._index.get(_loose(path.name), [])
        if len(matches) > 1 and path.parent.name:
            matches = [
                file for file in matches if file.parent.name.casefold() == path.parent.name.casefold()
            ] or matches
        if len(matches) > 1:
            raise PackError(f"{len(matches)} pictures have that name; give its folder and ending too")
        if not matches:
            raise PackError("there is no picture with that name")
        return matches[0]

    @cached_property
    def _index(self) -> dict[str, list[Path]]:
        index = defaultdict(list)
        for file in self.chosen or files_under(self._folder, self._progress):
            if is_picture(file.name):
                index[cell_text(file.name).casefold()].append(file)
                index[_loose(cell_text(file.name))].append(file)
        return index


def _loose(name: str) -> str:
    """Return a key without the ending, and with "01", "1." and "Q1" all as 1."""
    stem = name.rpartition(".")[0] if is_picture(name) else name
    key = stem.casefold().strip()
    number = re.fullmatch(r"(?:q|question|picture|#)? ?\(?(\d+)[.):]?", key)
    return "/" + (number[1] if number else key).lstrip("0")
