"""Finding some of a pack's cards, and taking them out as a pack of their own."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property

from catchgames.cards.card import Kind, Puzzle, Word, WordCard, card_key
from catchgames.cards.pack import Pack

_ACCENTS_AND_APOSTROPHES = re.compile("[\u0300-\u036f'\u2019]")


@dataclass(frozen=True)
class Query:
    """What a card must match. Kind, difficulty and tag apply to puzzles only."""

    text: str = ""
    kind: Kind | None = None
    difficulty: int | None = None
    tag: str | None = None
    among: Set[str] | None = None
    """If given, only the cards with these keys."""


class CardSearch:
    """Each search returns positions in the pack."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack

    def puzzles(self, query: Query) -> Sequence[int]:
        puzzles = self.pack.puzzles
        rows = _with_text(self._puzzle_texts, query.text) if query.text else range(len(puzzles))
        return rows if query == Query(query.text) else [row for row in rows if _fits(puzzles[row], query)]

    def words(self, query: Query) -> Sequence[int]:
        cards = self.pack.words
        rows = _with_text(self._word_texts, query.text) if query.text else range(len(cards))
        if (among := query.among) is None:
            return rows
        return [row for row in rows if not among.isdisjoint(map(card_key, cards[row].words))]

    @cached_property
    def _puzzle_texts(self) -> list[str]:
        return [_fold(" ".join((p.answer, p.category, *p.accept, *p.tags))) for p in self.pack.puzzles]

    @cached_property
    def _word_texts(self) -> list[str]:
        # Folded as one text, which for the longest list takes half the time.
        texts = [(_text_of(card.easy) + _text_of(card.hard)).replace("\n", " ") for card in self.pack.words]
        return _fold("\n".join(texts)).split("\n") if texts else []


def _text_of(word: Word | None) -> str:
    return f"{word.word} {word.meaning} {' '.join(word.accept)} " if word else ""


def _fold(text: str) -> str:
    return _ACCENTS_AND_APOSTROPHES.sub("", unicodedata.normalize("NFKD", text).casefold())


def _with_text(texts: list[str], wanted: str) -> Sequence[int]:
    rows: Sequence[int] = range(len(texts))
    for term in _fold(wanted).split():
        rows = [row for row in rows if term in texts[row]]
    return rows


def _fits(puzzle: Puzzle, query: Query) -> bool:
    return (
        query.kind in (None, puzzle.kind)
        and query.difficulty in (None, puzzle.difficulty)
        and (query.tag is None or query.tag in puzzle.tags)
        and (query.among is None or card_key(puzzle) in query.among)
    )


def select_cards(pack: Pack, keys: Iterable[str]) -> Pack:
    """Return the puzzles and words with these keys, in the keys' order. A pair stays on one card."""
    order = {key: place for place, key in enumerate(keys)}
    puzzles = sorted((p for p in pack.puzzles if card_key(p) in order), key=lambda p: order[card_key(p)])
    words = sorted(
        keep_words(pack.words, order.__contains__),
        key=lambda card: min(order[card_key(w)] for w in card.words),
    )
    return replace(pack, puzzles=tuple(puzzles), words=tuple(words))


def keep_words(cards: Iterable[WordCard], wanted: Callable[[str], bool]) -> Iterator[WordCard]:
    """Yield the cards with only the words whose keys are wanted, leaving out any that would be empty."""
    for card in cards:
        easy = card.easy if card.easy and wanted(card_key(card.easy)) else None
        hard = card.hard if card.hard and wanted(card_key(card.hard)) else None
        if easy or hard:
            yield WordCard(easy, hard)
