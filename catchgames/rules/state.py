"""The state of a match. It names cards but holds nothing of what is on them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal, Protocol

from msgspec import Struct
from msgspec.structs import replace

from catchgames.rules.marks import Mark
from catchgames.rules.moves import PlayerId
from catchgames.rules.settings import Settings

BLIP_AVATAR = "🤖"

Deck = Literal[
    "opening",
    "regular",
    "closing",
    "kids",
    "super",
    "kids-super",
    "bonus",
    "kids-bonus",
    "own",
    "words",
    "easy",
    "pictured",
    "drawable",
    "easy-drawable",
]


class State(Struct, frozen=True, tag=True, omit_defaults=True):
    pass


class CardRef(Struct, frozen=True, array_like=True):
    """The nth card that this match draws from a deck. The dealer remembers which, so undo never re-rolls."""

    deck: Deck
    number: int


class Submission(Struct, frozen=True, tag="submission"):
    """The last answer that a player handed in for a card."""

    text: str
    grade: Literal["right", "close", "wrong"]
    at_ms: int
    first_ms: int
    """When they first answered this card."""


class Facts(Protocol):
    """What the rules need to know that is kept outside the state."""

    def grade(self, card: CardRef, text: str, young: bool) -> Literal["right", "close", "wrong"]: ...

    def marks(self, card: CardRef, player: PlayerId) -> Sequence[Mark]: ...

    def submissions(self, card: CardRef) -> Mapping[PlayerId, Submission]: ...


class Player(Struct, frozen=True, omit_defaults=True):
    id: PlayerId
    name: str
    colour: int = 0
    avatar: str = "🦊"
    young: bool = False
    turns: int = 0
    """Games hosted, or turns as the guesser."""
    presence: Literal["playing", "arriving", "leaving", "left"] = "playing"
    key: int = 0
    """Set only for a latecomer who takes over a leaver's number."""
    is_bot: bool = False

    @property
    def number(self) -> int:
        """The key that pays this player. It stays with them when others come and go."""
        return self.key or self.id


class Win(Struct, frozen=True, array_like=True):
    """A line of the ledger. Scores and awards are both read from it."""

    player: PlayerId
    amount: int
    kind: str
    measure: int = 0
    """What an award for this kind of win goes by, such as milliseconds taken."""


class Feat(Struct, frozen=True):
    """Something done outside the standings, to be beaten on another evening."""

    name: str
    level: int
    ms: int = 0

    @property
    def merit(self) -> tuple[int, int]:
        return self.level, -self.ms


class Try(Struct, frozen=True, array_like=True):
    """A wrong answer. `text` is empty if it was spoken."""

    player: PlayerId
    text: str = ""
    at_ms: int = 0


class Play(State, frozen=True):
    """What is being played. Each game has its own subclass, with a `phase` if it has phases."""


class Finished(Play, frozen=True):
    pass


class LastMove(Struct, frozen=True, array_like=True):
    """The move that led to a state, so that Undo can say what it takes back."""

    kind: str
    player: PlayerId | None = None


class Match(Struct, frozen=True, omit_defaults=True):
    settings: Settings
    seed: int
    players: tuple[Player, ...]
    """In their seats, clockwise."""
    order: tuple[PlayerId, ...]
    """The order of hosting or guessing."""
    play: Play
    step: int = 0
    completed: int = 0
    """Games or turns."""
    encores: int = 0
    drawn: tuple[CardRef, ...] = ()
    """The latest card from each deck."""
    ledger: tuple[Win, ...] = ()
    last: LastMove | None = None
    known: tuple[tuple[CardRef, tuple[PlayerId, ...]], ...] = ()
    """Cards that undo has put back, and who has read them."""

    def player(self, id: PlayerId) -> Player:
        return next(player for player in self.players if player.id == id)

    def score(self, id: PlayerId) -> int:
        return sum(win.amount for win in self.ledger if win.player == id)

    def scores(self) -> Counter[PlayerId]:
        """Return everyone's score, from one reading of the ledger."""
        totals = Counter(dict.fromkeys((player.id for player in self.players), 0))
        for win in self.ledger:
            totals[win.player] += win.amount
        return totals

    @property
    def seated(self) -> tuple[Player, ...]:
        """Those who are in the card or turn being played."""
        return tuple(player for player in self.players if player.presence in ("playing", "leaving"))

    @property
    def present(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player.presence != "left")

    @property
    def phase(self) -> object:
        return getattr(self.play, "phase", self.play)

    @property
    def is_over(self) -> bool:
        return isinstance(self.play, Finished)


def enter(match: Match, play: Play, phase: State) -> Match:
    return replace(match, play=replace(play, phase=phase))
