"""Choosing a match's cards, and remembering them so that undo and resume meet the same ones."""

import hashlib
import random
import time
from collections.abc import Iterator
from functools import cached_property

import msgspec

from catchgames.cards.card import Puzzle, Word, card_key
from catchgames.cards.limits import PackError
from catchgames.cards.pack import BUILTIN, Pack
from catchgames.cards.scene import Picture
from catchgames.cards.word_props import word_prop
from catchgames.play.supply import CardSupply, Pile
from catchgames.rules.matching import plain
from catchgames.rules.state import CardRef, Deck, Match
from catchgames.storage.database import Database


class Card(msgspec.Struct, frozen=True, omit_defaults=True):
    """A puzzle or a word as it was dealt. It is whole, so a match outlives the pack that it came from."""

    answer: str
    accept: tuple[str, ...] = ()
    hint: str = ""
    explanation: str = ""
    picture: Picture | None = None
    covers: tuple[int, ...] = ()
    prop: str | None = None
    category: str = ""
    exact: bool = False
    """Whether a typed answer must be spelt right."""
    id: str = ""
    """Its pack and id, if it was picked or is one of the pictures of "Just my cards"."""


_Source = tuple[Pack, Puzzle | Word]


class Dealer:
    def __init__(self, database: Database, match_id: int, match: Match) -> None:
        self._database, self._id = database, match_id
        self._settings, self._seed = match.settings, match.seed
        self._queues: dict[Deck, tuple[dict[str, _Source], Iterator[tuple[str, _Source]]]] = {}
        """For each deck, the cards that have been put in order so far, by answer, and the rest."""
        self._dealt: dict[CardRef, Card] = {}
        """In the order of dealing."""
        self._seen: set[CardRef] = set()
        self.spoiled: set[CardRef] = set()
        """Cards whose answer the room has been shown."""
        query = "SELECT deck, number, content, spoiled FROM deals JOIN cards USING (digest) WHERE match = ?"
        for deck, number, content, spoiled in database.read(f"{query} ORDER BY deals.rowid", match_id):
            self._dealt[CardRef(deck, number)] = msgspec.msgpack.decode(content, type=Card)
            if spoiled:
                self.spoiled.add(CardRef(deck, number))

    def card(self, ref: CardRef) -> Card:
        if ref not in self._dealt:
            self._dealt[ref] = self._deal_own() if ref.deck == "own" else self._deal(ref.deck)
            self._write_deal(ref)
        return self._dealt[ref]

    @property
    def missing_packs(self) -> list[str]:
        return [] if self._settings.packs == (BUILTIN,) else self._supply.missing

    @property
    def has_own_cards(self) -> bool:
        return any(card.id for card in self._dealt.values()) or bool(self._own)

    def count_own_cards(self) -> int:
        """Count the pictures of "Just my cards" afresh, since its packs may have been edited."""
        return sum(ref.deck == "own" for ref in self._dealt) + sum(1 for _ in self._own_to_come())

    def see(self, ref: CardRef) -> None:
        if ref not in self._seen:
            self._seen.add(ref)
            answer = plain(self.card(ref).answer)
            self._database.write("INSERT OR REPLACE INTO seen VALUES (?, ?)", answer, time.time())

    def spoil(self, ref: CardRef) -> None:
        if ref not in self.spoiled:
            self.see(ref)
            self.spoiled.add(ref)
            sql = "UPDATE deals SET spoiled = 1 WHERE match = ? AND deck = ? AND number = ?"
            self._database.write(sql, self._id, ref.deck, ref.number)

    def write_all(self) -> None:
        """Write this match's cards again, into a new file."""
        self._seen.clear()
        for ref in self._dealt:
            self._write_deal(ref)
            self.see(ref)

    def _write_deal(self, ref: CardRef) -> None:
        content = msgspec.msgpack.encode(self._dealt[ref])
        digest = hashlib.sha256(content).digest()
        self._database.write("INSERT OR IGNORE INTO cards VALUES (?, ?)", digest, content)
        sql = "INSERT OR REPLACE INTO deals VALUES (?, ?, ?, ?, ?)"
        self._database.write(sql, self._id, ref.deck, ref.number, digest, ref in self.spoiled)

    @cached_property
    def _supply(self) -> CardSupply:
        return CardSupply(self._settings)

    def _deal(self, deck: Deck) -> Card:
        queue, rest = self._queues.setdefault(deck, ({}, self._in_order(deck)))
        # Decks overlap, so another may have dealt an answer. When all have been dealt, the oldest is next.
        last_dealt = {plain(card.answer): at for at, card in enumerate(self._dealt.values())}
        while True:
            for answer, source in rest:
                queue.setdefault(answer, source)
                if answer not in last_dealt:
                    break
            answer = min(queue, key=lambda answer: last_dealt.get(answer, -1))
            if card := _whole(*queue[answer]):
                return card
            del queue[answer]

    def _deal_own(self) -> Card:
        for id, source in self._own_to_come():
            if card := _whole(*source):
                return msgspec.structs.replace(card, id=id)
        return self._deal("regular")

    def _own_to_come(self) -> Iterator[tuple[str, _Source]]:
        dealt = {card.id or card.answer for ref, card in self._dealt.items() if ref.deck == "own"}
        return ((id, source) for id, source in self._own if dealt.isdisjoint((id, _answer(source[1]))))

    @cached_property
    def _own(self) -> list[tuple[str, _Source]]:
        piles = self._supply.picked("own", "words") if self._settings.picked else self._supply.piles("own")
        own: list[tuple[str, _Source]] = [
            (f"{pile.name}/{card_key(card)}", (pile.pack, card))
            for pile in piles
            if not pile.tops_up
            for card in pile.cards
        ]
        if self._settings.shuffled:
            random.Random(f"{self._seed}:own").shuffle(own)
        return own

    def _in_order(self, deck: Deck) -> Iterator[tuple[str, _Source]]:
        """Yield a deck's cards and their answers: unseen first, then the longest unseen, the top-up last."""
        dice = random.Random(f"{self._seed}:{deck}")
        seen = dict(self._database.read("SELECT answer, at FROM seen"))
        piles = self._supply.piles(deck)
        for tops_up in (False, True):
            familiar = []
            for pack, card in _shuffled([pile for pile in piles if pile.tops_up == tops_up], dice):
                if (answer := plain(_answer(card))) in seen:
                    familiar.append((answer, (pack, card)))
                else:
                    yield answer, (pack, card)
            yield from sorted(familiar, key=lambda entry: seen[entry[0]])


def _shuffled(piles: list[Pile], dice: random.Random) -> Iterator[_Source]:
    """Draw from each pack at the same pace, so that a small one isn't lost in a large one."""
    left = [(pile.pack, list(pile.cards)) for pile in piles]
    while left := [(pack, cards) for pack, cards in left if cards]:
        pack, cards = dice.choice(left)
        yield pack, cards.pop(dice.randrange(len(cards)))


def _answer(card: Puzzle | Word) -> str:
    return card.word if isinstance(card, Word) else card.answer


def _whole(pack: Pack, card: Puzzle | Word) -> Card | None:
    """Return None if the card's picture file has gone since its pack was opened."""
    if isinstance(card, Word):
        return Card(
            card.word, card.accept, explanation=card.meaning, prop=word_prop(card), exact=pack.exact_spelling
        )
    try:
        picture = pack.picture(card)
    except (PackError, OSError):
        return None
    details = card.accept, card.hint, card.explanation, picture, card.covers
    return Card(card.answer, *details, category=card.category, exact=pack.exact_spelling)
