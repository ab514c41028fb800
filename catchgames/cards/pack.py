"""Reading packs: a folder or a .catchpack zip of TOML files and pictures."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from importlib.resources import files
from itertools import count
from pathlib import Path

import msgspec
import rtoml

from catchgames.cards import limits
from catchgames.cards.card import Puzzle, Word, WordCard
from catchgames.cards.limits import PackError
from catchgames.cards.scene import PackData, Picture, picture_names, walk
from catchgames.cards.stores import MANIFEST, FolderStore, Store, ZipStore
from catchgames.work.steps import Steps, finish

FORMAT = 2
"""The newest format that can be read."""
BUILTIN = "builtin"
SUFFIX = ".catchpack"
_PUZZLES_A_PART, _WORDS_A_PART = 10, 500


class PackFile(PackData, frozen=True):
    """One TOML file of a pack. `pack.toml` gives the format and name; any file may hold cards."""

    format: int | None = None
    name: str = ""
    puzzle: tuple[Puzzle, ...] = ()
    words: tuple[WordCard, ...] = ()
    exact_spelling: bool = False


@dataclass(frozen=True)
class Pack:
    name: str
    puzzles: tuple[Puzzle, ...] = ()
    words: tuple[WordCard, ...] = ()
    store: Store | None = field(default=None, compare=False)
    """Where its picture files are."""
    exact_spelling: bool = False
    """Whether a typed answer must be spelt just as on the card."""
    missing: frozenset[str] = field(default=frozenset(), compare=False)
    """Picture files that weren't there when it was opened."""

    @property
    def format(self) -> int:
        """The oldest format that holds all of it, so that older versions open whatever they can."""
        has_categories = any(puzzle.category for puzzle in self.puzzles)
        has_meanings = any(word.meaning for word in self.every_word)
        has_stories = any(
            item.order or item.has_beats for puzzle in self.puzzles for item in walk(puzzle.scene)
        )
        return 2 if self.exact_spelling or has_categories or has_meanings or has_stories else 1

    def as_file(self) -> PackFile:
        return PackFile(None, self.name, self.puzzles, self.words, self.exact_spelling)

    @cached_property
    def every_word(self) -> Sequence[Word]:
        return [word for card in self.words for word in (card.easy, card.hard) if word]

    def picture(self, puzzle: Puzzle) -> Picture:
        pictures = tuple((name, self.read(name)) for name in picture_names(puzzle.scene))
        return Picture(puzzle.backdrop, puzzle.scene, puzzle.kind == "bonus", pictures)

    def picture_files(self) -> list[str]:
        """Return the names of the picture files that it uses and has."""
        names = picture_names(item for puzzle in self.puzzles for item in puzzle.scene)
        return [name for name in names if not self._lacks(name)]

    def picture_bytes(self) -> int:
        return sum(map(self.store.size, filter(self.store.has, self.picture_files()))) if self.store else 0

    def missing_picture(self, puzzle: Puzzle) -> str | None:
        return next(filter(self._lacks, picture_names(puzzle.scene)), None) if self.missing else None

    def losses(self) -> list[str]:
        """Name each card that is left out for lack of its picture, without giving its answer."""
        names = ((puzzle.id, self.missing_picture(puzzle)) for puzzle in self.puzzles if self.missing)
        return [f"{id} is left out, because {name} is missing from the pack" for id, name in names if name]

    def without_losses(self) -> "Pack":
        return replace(self, puzzles=tuple(each for each in self.puzzles if not self.missing_picture(each)))

    def _lacks(self, name: str) -> bool:
        return name in self.missing and not (self.store and self.store.has(name))

    def read(self, name: str) -> bytes:
        if self.store is None:
            raise PackError(f"{name} is missing from the pack")
        return self.store.read(name)

    def free_ids(self) -> Iterator[str]:
        taken = {puzzle.id for puzzle in self.puzzles}
        return (id for number in count(1) if (id := f"card-{number:03}") not in taken)

    @cached_property
    def finished(self) -> "Pack":
        """The cards that can be played, sent and printed."""
        return replace(
            self, puzzles=tuple(each for each in self.without_losses().puzzles if each.is_finished)
        )

    def parts(self) -> Iterator["Pack"]:
        """Yield it in pieces that are quick to send, for `joined` to put together."""
        yield replace(self, puzzles=(), words=())
        for start in range(0, len(self.puzzles), _PUZZLES_A_PART):
            yield Pack("", self.puzzles[start : start + _PUZZLES_A_PART])
        for start in range(0, len(self.words), _WORDS_A_PART):
            yield Pack("", words=self.words[start : start + _WORDS_A_PART])

    @staticmethod
    def joined(parts: Sequence["Pack"]) -> "Pack":
        puzzles = tuple(puzzle for part in parts for puzzle in part.puzzles)
        return replace(parts[0], puzzles=puzzles, words=tuple(card for part in parts for card in part.words))

    def __reduce__(self) -> tuple[object, ...]:
        # Far quicker than pickling the cards one by one, which would block the window.
        return _unpickle, (msgspec.msgpack.encode(self.as_file()), self.store, self.missing)


def _unpickle(cards: bytes, store: Store | None, missing: frozenset[str]) -> Pack:
    file = msgspec.msgpack.decode(cards, type=PackFile)
    return Pack(file.name, file.puzzle, file.words, store, file.exact_spelling, missing)


def builtin_folder() -> Path:
    return Path(str(files("catchgames.resources") / "deck"))


def load_pack(source: str | Path, unfinished: bool = False) -> Pack:
    """Open `builtin`, a .catchpack file, a pack's folder, or one TOML file of cards.

    Puzzles that lack an answer, a scene or a picture file are left out, unless `unfinished` asks for them.
    """
    pack = finish(load_pack_in_steps(source))
    return pack if unfinished else pack.finished


def load_pack_in_steps(source: str | Path) -> Steps[Pack]:
    with limits.errors_about(source):
        return (yield from _load(builtin_folder() if source == BUILTIN else Path(source)))


def _load(path: Path) -> Steps[Pack]:
    if not path.is_dir() and not path.is_file():
        raise PackError("there is no such pack")
    store: Store
    if path.is_file() and path.suffix == ".toml":
        store, tomls = FolderStore(path.resolve().parent), [path.resolve().name]
    else:
        store = FolderStore(path) if path.is_dir() else ZipStore(path)
        tomls = store.tomls()
    if not tomls:
        raise PackError(
            f"it has no {MANIFEST}; `catchgames pack import` makes a pack from pictures or a list"
        )
    limits.check_size(sum(map(store.size, tomls)), limits.MAX_TOML_BYTES, "its TOML")
    # The manifest goes first, so that a newer format is named as the cause, not one of its new keys.
    parts = []
    for name in sorted(tomls, key=lambda name: name != MANIFEST):
        parts.append(_parse(store, name))
        yield None
    if isinstance(store, ZipStore) and parts[0].format is None:
        raise PackError(f"{MANIFEST} needs the line `format = 1` or `format = 2`")
    puzzles = tuple(puzzle for part in parts for puzzle in part.puzzle)
    if repeated := [id for id, uses in Counter(puzzle.id for puzzle in puzzles).items() if uses > 1]:
        raise PackError(f"more than one puzzle has the id {repeated[0]}")
    name = next((part.name for part in parts if part.name), path.stem)
    words = tuple(card for part in parts for card in part.words)
    pack = Pack(name, puzzles, words, store, any(part.exact_spelling for part in parts))
    limits.check_counts(len(puzzles), len(pack.every_word))
    return (yield from check_pictures_in_steps(pack))


def check_pictures_in_steps(pack: Pack, added_bytes: int = 0) -> Steps[Pack]:
    """Return the pack with its missing pictures noted. Raise PackError if the rest are too big."""
    sizes, missing = {}, set()
    for puzzle in pack.puzzles:
        for name in picture_names(puzzle.scene):
            if pack.store and pack.store.has(name):
                sizes[name] = pack.store.size(name)
                limits.check_size(sizes[name], limits.MAX_PICTURE_BYTES, name)
            else:
                missing.add(name)
        yield None
    limits.check_size(sum(sizes.values()) + added_bytes, limits.MAX_UNPACKED_BYTES, "its pictures")
    return replace(pack, missing=frozenset(missing))


def _parse(store: Store, name: str) -> PackFile:
    try:
        keys = rtoml.loads(store.read(name).decode("utf-8-sig"))
        if isinstance(number := keys.get("format"), int) and number > FORMAT:
            raise PackError(f"it is in format {number}, which needs a newer version of Catch Games")
        return msgspec.convert(keys, PackFile)
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise PackError(f"{name}: {error}") from error
