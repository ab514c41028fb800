"""Opening a pack that someone else made."""

from pathlib import Path

from catchgames.cards.library import find_prop
from catchgames.cards.limits import PackError, errors_about
from catchgames.cards.pack import SUFFIX, Pack, load_pack
from catchgames.cards.saving import Progress, unwatched
from catchgames.cards.shelf import Shelf, set_face_down
from catchgames.cards.stores import MANIFEST


def is_pack(path: Path) -> bool:
    return path.suffix.lower() in (SUFFIX, ".zip", ".toml") or (path / MANIFEST).is_file()


def load_paintable(file: Path, progress: Progress = unwatched) -> Pack:
    """Load a pack and try every picture, so that none turns out to be broken during a match."""
    from catchgames.art.compose import compose
    from catchgames.packtools.offscreen import start_qt

    pack = load_pack(file, unfinished=True)
    start_qt()
    for done, puzzle in enumerate(pack.puzzles):
        progress(done, len(pack.puzzles))
        if not pack.missing_picture(puzzle):
            with errors_about(f"{file}: {puzzle.id}"):
                compose(pack.picture(puzzle))
    for number, card in enumerate(pack.words, 1):
        if any(word.prop and not find_prop(word.prop) for word in card.words):
            raise PackError(f"{file}: word card {number} names a prop that doesn't exist")
    return pack


def install(file: Path, shelf: Shelf, progress: Progress = unwatched) -> Path:
    load_paintable(file, progress)
    path = shelf.add(file, progress)
    set_face_down(path, True)  # whoever is sent a pack probably wants to play it
    return path
