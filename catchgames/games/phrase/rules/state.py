"""The state of a game of Catch Phrase. Its class and field names are part of the saved format."""

from typing import Literal

from msgspec import Struct

from catchgames.rules.moves import Actor, PlayerId
from catchgames.rules.state import CardRef, Match, Play, State, Try


class Played(Struct, frozen=True, array_like=True):
    card: CardRef
    winner: PlayerId | None
    place: int
    """Its position among the round's cards."""


class Title(State, frozen=True):
    pass


class Ready(State, frozen=True):
    """The host reads the answer. The picture is still face down."""

    card: CardRef


class Guessing(State, frozen=True):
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


class Judging(State, frozen=True):
    """The robot has shown the answer, and the party says who got it."""

    guessing: Guessing
    at_ms: int


class CardOver(State, frozen=True):
    guessing: Guessing
    winner: PlayerId | None
    at_ms: int
    shouted: bool = False
    """Whether the robot showed the answer to check a shout."""
    overruled: bool = False


class BonusGuess(State, frozen=True):
    player: PlayerId


class BonusOver(State, frozen=True):
    winner: PlayerId | None
    overruled: bool = False


PhrasePhase = Title | Ready | Guessing | Judging | CardOver | BonusGuess | BonusOver


class PhraseGame(Play, frozen=True):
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
    level: tuple[PlayerId, ...] = ()
    """In a tie-break, the players who are level. It is played like round 2."""


class ClimbReady(State, frozen=True):
    pass


class Climbing(State, frozen=True):
    row: tuple[CardRef, ...]
    """The cards of this row that have been dealt so far."""
    place: int = 0
    typing: bool = False
    wrong: str = ""
    """What was last typed for this card."""
    retrying: bool = False
    was_close: bool = False
    """Whether this showing of the card has had the one more try that a close answer earns."""

    @property
    def card(self) -> CardRef:
        return self.row[self.place]


class ClimbOver(State, frozen=True):
    missed: CardRef | None = None
    """The card that was up when time ran out."""


class Cleared(Struct, frozen=True, array_like=True):
    """The card that cleared a row of the Star Final."""

    card: CardRef
    place: int
    at_ms: int


class StarFinal(Play, frozen=True):
    player: PlayerId
    judge: Actor | None
    phase: ClimbReady | Climbing | ClimbOver
    cleared: tuple[Cleared, ...] = ()


def game_of(match: Match) -> PhraseGame:
    assert isinstance(match.play, PhraseGame)
    return match.play
