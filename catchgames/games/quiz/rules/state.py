"""Where a quiz has got to. The answers themselves are kept beside the state."""

from catchgames.rules.moves import PlayerId
from catchgames.rules.state import CardRef, Match, Play, State

ROUND = 10
"""On paper, this many pictures are shown before any is marked."""


class Gathering(State, frozen=True):
    teams: tuple[tuple[PlayerId, tuple[str, ...]], ...] = ()
    """Who has been dealt into each team."""


class Choosing(State, frozen=True):
    """A volunteer comes up to draw."""

    volunteer: PlayerId


class Asking(State, frozen=True):
    pass


class Asked(State, frozen=True):
    """On paper: the clock has stopped, and the picture stays up."""


class Overview(State, frozen=True):
    """On paper: the round's pictures, all together."""


class Checking(State, frozen=True):
    """The quizmaster looks over the answers."""

    overruled: tuple[PlayerId, ...] = ()
    """Those for whom the judge's verdict is reversed."""
    featured: PlayerId | None = None
    """Whose answer the room is shown."""


class Revealed(State, frozen=True):
    featured: PlayerId | None = None


class Marking(State, frozen=True):
    """On paper: the round's marks are being entered."""

    entered: bool = False


class Leaderboard(State, frozen=True):
    pass


Phase = Gathering | Choosing | Asking | Asked | Overview | Checking | Revealed | Marking | Leaderboard


class Artist(State, frozen=True):
    player: PlayerId
    audience: int
    """How many others were playing."""


class Quiz(Play, frozen=True):
    phase: Phase
    cards: tuple[CardRef, ...] = ()
    """Those shown so far, less any that were skipped."""
    at: int = 0
    """The position among them of the card in play."""
    on_paper: bool = False
    artists: tuple[Artist, ...] = ()
    """Who drew each card, if volunteers do."""
    asked: int = 0
    """How many could answer the latest card. Whoever arrived during it is not among them."""

    def artist(self, at: int) -> PlayerId | None:
        return self.artists[at].player if self.artists else None

    @property
    def card(self) -> CardRef:
        return self.cards[self.at]

    @property
    def round(self) -> range:
        """The positions of the cards that are scored together with this one."""
        first = self.at - self.at % ROUND if self.on_paper else self.at
        return range(first, len(self.cards))


def quiz_of(match: Match) -> Quiz:
    assert isinstance(match.play, Quiz)
    return match.play
