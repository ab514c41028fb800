"""The cards that a match can be dealt: the chosen packs, topped up from the built-in deck."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from catchgames.cards.card import Puzzle, Word
from catchgames.cards.pack import BUILTIN, Pack, PackError, builtin_folder
from catchgames.cards.reading import read_pack_in_steps
from catchgames.play.folders import packs_folder
from catchgames.rules.settings import Settings
from catchgames.rules.state import Deck
from catchgames.work.steps import Steps, finish


class Pile(NamedTuple):
    """What one pack gives to one deck."""

    pack: Pack
    cards: Sequence[Puzzle | Word]
    tops_up: bool = False


@cache
def builtin_pack() -> Pack:
    return _open(builtin_folder())


def open_pack(name: str) -> Pack:
    """Open `builtin`, or a pack on the user's shelf by its file name."""
    return builtin_pack() if name == BUILTIN else _open(packs_folder() / name)


def _open(folder: Path) -> Pack:
    if isinstance(pack := finish(read_pack_in_steps(folder)), PackError):
        raise PackError(*pack.args)
    return pack.finished


def stocking(names: Iterable[str]) -> Steps[None]:
    """Read the built-in deck and some packs ahead of time, so that opening them is instant."""
    for folder in (builtin_folder(), *(packs_folder() / name for name in names if name != BUILTIN)):
        yield from read_pack_in_steps(folder)


class Stock:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.own_packs: list[Pack] = []
        self.problems: list[str] = []
        for name in settings.packs:
            try:
                if name != BUILTIN:
                    self.own_packs.append(open_pack(name))
            except PackError as error:
                self.problems.append(str(error))

    def piles(self, deck: Deck) -> list[Pile]:
        own = [Pile(pack, _cards(pack, deck)) for pack in self.own_packs]
        suitable = [card for card in _cards(builtin_pack(), deck) if self._suits(card, deck)]
        return [*own, Pile(builtin_pack(), suitable, tops_up=BUILTIN not in self._settings.packs)]

    def chosen_count(self, deck: Deck) -> int:
        return sum(len(pile.cards) for pile in self.piles(deck) if not pile.tops_up)

    def _suits(self, card: Puzzle | Word, deck: Deck) -> bool:
        """Filter the built-in deck. People's own cards have no tags to go by, so they all play."""
        if isinstance(card, Word):
            return deck != "pictured" or card.prop is not None
        settings = self._settings
        for_kids = "kids" in card.tags or not (deck == "kids" or settings.kids_only)
        # Super and bonus cards start a step harder.
        easy_enough = card.difficulty <= max(settings.hardest, 1 if card.kind == "regular" else 2)
        return for_kids and easy_enough and (settings.british or "uk" not in card.tags)


def _cards(pack: Pack, deck: Deck) -> Sequence[Puzzle | Word]:
    if deck == "words":
        return pack.every_word
    if deck in ("easy", "pictured"):
        return [word for card in pack.words if (word := card.easy or card.hard)]
    kind = "regular" if deck == "kids" else deck
    return [puzzle for puzzle in pack.puzzles if deck == "own" or puzzle.kind == kind]
