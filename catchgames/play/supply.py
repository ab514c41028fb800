"""The cards that a match can be dealt: the chosen packs, topped up from the built-in deck."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from catchgames.cards.card import Puzzle, Word, card_key
from catchgames.cards.drawable import drawable_prop
from catchgames.cards.hidden import hidden_from_play
from catchgames.cards.limits import PackError
from catchgames.cards.pack import BUILTIN, Pack, builtin_folder
from catchgames.cards.reading import read_pack_in_steps
from catchgames.rules.settings import HARD, MIXED, Settings
from catchgames.rules.state import Deck
from catchgames.storage.folders import packs_folder
from catchgames.work.steps import Steps, finish

_MIXED_LEVELS = {"opening": (1, 1), "closing": (2, 3), "own": (1, 3)}
_WORD_DECKS = ("words", "easy", "pictured", "drawable", "easy-drawable")


class Pile(NamedTuple):
    """What one pack gives to one deck."""

    name: str
    pack: Pack
    cards: Sequence[Puzzle | Word]
    tops_up: bool = False


@cache
def builtin_pack() -> Pack:
    return _open(builtin_folder()).finished


def open_pack(name: str) -> Pack:
    """Open `builtin`, or a pack on the user's shelf by its file name."""
    return builtin_pack() if name == BUILTIN else _open(packs_folder() / name).finished


def lost_cards(name: str) -> list[str]:
    """Name each card of a pack that is left out for lack of its picture."""
    return [] if name == BUILTIN else _open(packs_folder() / name).losses()


def _open(folder: Path) -> Pack:
    if isinstance(pack := finish(read_pack_in_steps(folder)), PackError):
        raise PackError(*pack.args)
    return pack


def cards_by_key(pack: Pack, *decks: Deck) -> dict[str, Puzzle | Word]:
    return {card_key(card): card for deck in decks for card in _cards(pack, deck)}


def read_packs(names: Iterable[str]) -> Steps[None]:
    """Read the built-in deck and some packs ahead of time, so that opening them is instant."""
    for folder in (builtin_folder(), *(packs_folder() / name for name in names if name != BUILTIN)):
        yield from read_pack_in_steps(folder)


class CardSupply:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._own_packs: dict[str, Pack] = {}
        self.missing: list[str] = []
        self.lost_cards: list[str] = []
        for name in settings.packs:
            try:
                if name != BUILTIN:
                    self._own_packs[name] = open_pack(name)
                    self.lost_cards += lost_cards(name)
            except PackError:
                self.missing.append(name)

    def piles(self, deck: Deck) -> list[Pile]:
        settings, builtin = self._settings, builtin_pack()
        own = [Pile(name, pack, _in_play(name, _cards(pack, deck))) for name, pack in self._own_packs.items()]
        tops_up = BUILTIN not in settings.packs
        if tops_up and settings.repeats and deck in _WORD_DECKS and any(pile.cards for pile in own):
            return own
        every = _cards(builtin, deck)
        allowed = _in_play(BUILTIN, every)
        suitable = [card for card in allowed if self._suits(card, deck)]
        # With nothing else to deal, the filters give way, and last of all the hiding.
        last_resort = () if any(pile.cards for pile in own) else every
        return [*own, Pile(BUILTIN, builtin, suitable or allowed or last_resort, tops_up)]

    def picked(self, *decks: Deck) -> list[Pile]:
        """Return a pile of one for each picked card that is in a chosen pack, and belongs to these decks."""
        packs = self._own_packs | ({BUILTIN: builtin_pack()} if BUILTIN in self._settings.packs else {})
        cards = {name: cards_by_key(pack, *decks) for name, pack in packs.items()}
        return [
            Pile(name, packs[name], [cards[name][key]])
            for name, key in self._settings.picked
            if key in cards.get(name, ())
        ]

    def chosen_count(self, deck: Deck) -> int:
        return sum(len(pile.cards) for pile in self.piles(deck) if not pile.tops_up)

    def own_count(self, deck: Deck) -> int:
        """Count the cards of the user's own packs, if only those are chosen."""
        return 0 if BUILTIN in self._settings.packs else self.chosen_count(deck)

    def _suits(self, card: Puzzle | Word, deck: Deck) -> bool:
        """Filter the built-in deck. People's own cards have no tags to go by, so they all play."""
        if isinstance(card, Word):
            return deck != "pictured" or bool(card.prop)
        settings = self._settings
        for_kids = "kids" in card.tags or not (deck.startswith("kids") or settings.kids_only)
        easiest, hardest = (2, 3) if settings.hardest == HARD else (1, settings.hardest)
        if card.kind != "regular":  # Super and bonus cards start a step harder.
            easiest, hardest = 1, max(hardest, 2)
        elif settings.hardest == MIXED:
            easiest, hardest = _MIXED_LEVELS.get(deck, (1, 2))
        easy_enough = easiest <= card.difficulty <= hardest
        return for_kids and easy_enough and (settings.british or "uk" not in card.tags)


def _in_play(pack_name: str, cards: Sequence[Puzzle | Word]) -> Sequence[Puzzle | Word]:
    hidden = hidden_from_play(packs_folder(), pack_name)
    return [card for card in cards if card_key(card) not in hidden] if hidden else cards


def _cards(pack: Pack, deck: Deck) -> Sequence[Puzzle | Word]:
    if deck.endswith("drawable"):
        words = _cards(pack, "words" if deck == "drawable" else "easy")
        return [word for word in words if isinstance(word, Word) and drawable_prop(word)]
    if deck == "words":
        return pack.every_word
    if deck in ("easy", "pictured"):
        return [word for card in pack.words if (word := card.easy or card.hard)]
    kind = "regular" if deck in ("kids", "opening", "closing") else deck.removeprefix("kids-")
    return [puzzle for puzzle in pack.puzzles if deck == "own" or puzzle.kind == kind]
