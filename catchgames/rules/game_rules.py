"""What the engine asks of a game. Only `begin`, `feat` and the `extra` methods get a match that is over."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from types import UnionType
from typing import Literal, NamedTuple

from catchgames.rules.moves import Action, Actor, Join, Move, Option, PlayerId
from catchgames.rules.players import settle
from catchgames.rules.settings import Settings
from catchgames.rules.state import CardRef, Facts, Feat, Match, Play

BoardState = Literal["running", "stopped", "done", "closed"]
"""A board is on the clock, stopped but open to late ink, done with, or closed to ink that is then lost."""


class Clock(NamedTuple):
    """The clock of a phase, in milliseconds."""

    key: Hashable
    """A move that keeps the key keeps the clock going."""
    limit: int | None = None
    """Where it stops of itself."""
    end: int | None = None
    """What the last five ticks count down to."""
    rings: bool = True
    start: int = 0
    """It never restarts behind this."""
    moves: tuple[tuple[int, Action], ...] = ()
    """What the clock itself does, and at which readings."""
    changes: tuple[int, ...] = ()
    """The readings at which the legal moves change."""
    held: bool = False
    if_typing_stops: Action | None = None
    is_count_in: bool = False
    """Undo and redo pass over a count-in."""


class Rules(ABC):
    play_type: type[Play] | UnionType

    @abstractmethod
    def begin(self, match: Match) -> Match:
        """Begin the next game or turn, or finish the match."""

    @abstractmethod
    def options(self, match: Match, at_ms: int) -> Iterable[Option]: ...

    @abstractmethod
    def play(self, match: Match, move: Move, facts: Facts) -> Match:
        """Apply a move that `options` allows."""

    def extras(self, match: Match) -> Iterable[Action]:
        """Return the moves that the desk may open a finished match with."""
        return ()

    def begin_extra(self, match: Match, action: Action) -> Match:
        """Apply one of the `extras`."""
        raise NotImplementedError

    def feat(self, match: Match) -> Feat | None:
        """Return what History keeps of the match besides its scores."""
        return None

    def seat(self, settings: Settings, entries: Sequence[Join]) -> tuple[Settings, Sequence[Join]]:
        """Fit the settings to whoever has come, and add any bots."""
        return settings, entries

    def regroup(self, match: Match, now: bool) -> Match:
        """Let people come and go, if play allows. `now` voids what is under way."""
        return settle(match)

    def cut_short(self, match: Match) -> Match:
        """Count what has been played, so that it doesn't come round again if the party plays on."""
        return match

    def clock(self, match: Match, facts: Facts) -> Clock | None:
        return None

    def hosts(self, match: Match) -> tuple[Actor, ...]:
        """Return the person who has the desk's controls on their phone, if anyone does."""
        return ()

    def leader(self, match: Match) -> PlayerId | None:
        """Return whose game or turn it is. A newcomer gets as many of those as they have left."""
        return None

    def cards(self, match: Match) -> dict[CardRef, bool]:
        """Return the cards on show to anyone, the one in play first, and whether each one's answer is up."""
        return {}

    def readers(self, match: Match) -> dict[CardRef, tuple[Actor, ...]]:
        """Return the cards in play that some may have read in secret, and who."""
        return {}

    def keeps_step(self, match: Match, action: Action) -> bool:
        return action.keeps_step

    def allows_late(self, match: Match, move: Move) -> bool:
        """Whether a move that is no longer listed was made in time, on a link that was down."""
        return False

    def board_state(self, match: Match, card: CardRef, player: PlayerId, on_phone: bool) -> BoardState:
        return "closed"
