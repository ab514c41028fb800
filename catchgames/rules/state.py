"""The state of a match. It names cards but holds nothing of what is on them."""

from collections.abc import Sequence
from typing import Literal, Protocol

from msgspec import Struct

from catchgames.rules.marks import Mark
from catchgames.rules.moves import Actor, PlayerId
from catchgames.rules.race import Race, Run
from catchgames.rules.settings import Settings

Deck = Literal[
    "regular", "kids", "super", "kids-super", "bonus", "kids-bonus", "own", "words", "easy", "pictured"
]


class _State(Struct, frozen=True, tag=True, omit_defaults=True):
    pass


class CardRef(Struct, frozen=True, array_like=True):
    """The nth card that this match draws from a deck. The dealer remembers which, so undo never re-rolls."""

    deck: Deck
    number: int


class Facts(Protocol):
    """What the rules need to know that is kept outside the state."""

    def grade(self, card: CardRef, text: str, young: bool) -> Literal["right", "close", "wrong"]: ...

    def marks(self, card: CardRef, player: PlayerId) -> Sequence[Mark]: ...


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

    @property
    def number(self) -> int:
        """The key that pays this player. It stays with them when others come and go."""
        return self.key or self.id


class Win(Struct, frozen=True, array_like=True):
    """A line of the ledger. Scores and awards are both read from it."""

    player: PlayerId
    amount: int
    kind: Literal["card", "bonus", "guess", "drawing", "pen", "correction"]
    measure: int = 0
    """Milliseconds taken or, for a bonus, covers off."""


class Try(Struct, frozen=True, array_like=True):
    """A wrong answer. `text` is empty if it was spoken."""

    player: PlayerId
    text: str = ""
    at_ms: int = 0


class Played(Struct, frozen=True, array_like=True):
    card: CardRef
    winner: PlayerId | None
    place: int
    """Its position among the round's cards."""


class Title(_State, frozen=True):
    pass


class Ready(_State, frozen=True):
    """The host reads the answer. The picture is still face down."""

    card: CardRef


class Guessing(_State, frozen=True):
    card: CardRef
    passed: bool = False
    """Whether round 1's player on turn has given way to the others."""
    hint: bool = False
    buzzed: PlayerId | None = None
    tries: tuple[Try, ...] = ()
    passed_at_ms: int = 0
    close: tuple[PlayerId, ...] = ()
    """Who has had the one more try that a close answer earns."""
    retrying: bool = False


class Judging(_State, frozen=True):
    """The robot has shown the answer, and the table says who got it."""

    guessing: Guessing
    at_ms: int


class CardOver(_State, frozen=True):
    guessing: Guessing
    winner: PlayerId | None
    at_ms: int
    shouted: bool = False
    """Whether the robot showed the answer to check a shout."""
    overruled: bool = False


class BonusGuess(_State, frozen=True):
    player: PlayerId


class BonusOver(_State, frozen=True):
    winner: PlayerId | None
    overruled: bool = False


PhrasePhase = Title | Ready | Guessing | Judging | CardOver | BonusGuess | BonusOver


class PhraseGame(_State, frozen=True):
    host: PlayerId | None
    """None when a quizmaster or the robot hosts."""
    round: Literal[1, 2, 3]
    turn: PlayerId
    bonus: CardRef | None
    phase: PhrasePhase
    covers_off: int = 0
    bonus_tries: tuple[Try, ...] = ()
    played: tuple[Played, ...] = ()
    """The finished cards of this round."""
    others_only: bool = False
    """Whether the player on turn shouted wrongly, so that this card is the others' chance."""


class HandOver(_State, frozen=True):
    pass


class CountIn(_State, frozen=True):
    heat: tuple[PlayerId, ...]
    phones: bool


class Drawing(_State, frozen=True):
    heat: tuple[PlayerId, ...]
    phones: bool
    live: bool
    """Whether everyone started together, so that STOP can be called as it happens."""


class Replay(_State, frozen=True):
    race: Race


class Guess(_State, frozen=True):
    race: Race
    board: int = 0
    """The board on show, counting in token order."""
    misses: int = 0
    """Guesses used on that board."""


class TurnOver(_State, frozen=True):
    race: Race
    board: int
    """The last board that the guesser saw."""
    stars: int


SketchPhase = HandOver | CountIn | Drawing | Replay | Guess | TurnOver


class SketchTurn(_State, frozen=True):
    guesser: PlayerId
    drawers: tuple[PlayerId, ...]
    """Clockwise from the guesser."""
    card: CardRef
    phase: SketchPhase
    runs: tuple[Run, ...] = ()
    fouls: tuple[PlayerId, ...] = ()
    tries: tuple[Try, ...] = ()
    moved: tuple[tuple[PlayerId, int], ...] = ()
    """Who has left their phone for the desktop, and what their clock read."""
    asked_by: Actor | None = None
    """Who asked for this word in place of another."""
    marked_by: Actor | None = None
    """Who gave the latest verdict."""


class Finished(_State, frozen=True):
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
    play: PhraseGame | SketchTurn | Finished
    step: int = 0
    completed: int = 0
    """Games of Catch Phrase, or turns of Catch Sketch."""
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

    @property
    def seated(self) -> tuple[Player, ...]:
        """Those who are in the card or turn being played."""
        return tuple(player for player in self.players if player.presence in ("playing", "leaving"))

    @property
    def present(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player.presence != "left")

    @property
    def phase(self) -> PhrasePhase | SketchPhase | Finished:
        return self.play if isinstance(self.play, Finished) else self.play.phase
