"""The state of a turn of Catch Sketch. Its tags and field names are part of the saved format."""

from catchgames.games.sketch.rules.race import Race, Run
from catchgames.rules.moves import Actor, PlayerId
from catchgames.rules.state import CardRef, Match, Play, State, Try


class HandOver(State, frozen=True):
    pass


class CountIn(State, frozen=True):
    heat: tuple[PlayerId, ...]
    phones: bool
    """Whether they draw together, rather than one at the desk."""


class Drawing(State, frozen=True):
    heat: tuple[PlayerId, ...]
    phones: bool
    live: bool
    """Whether everyone started together, so that STOP can be called as it happens."""


class RaceReplay(State, frozen=True, tag="Replay"):
    race: Race


class Guess(State, frozen=True):
    race: Race
    board: int = 0
    """The board on show, counting in token order."""
    misses: int = 0
    """Guesses used on that board."""


class TurnOver(State, frozen=True):
    race: Race
    board: int
    """The last board that the guesser saw."""
    stars: int
    word_out: bool = False
    """Whether a foul gave the word away, so that nobody is paid, not even Blip."""


SketchPhase = HandOver | CountIn | Drawing | RaceReplay | Guess | TurnOver


class SketchTurn(Play, frozen=True):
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
    paper: tuple[PlayerId, ...] = ()
    pen: PlayerId | None = None
    """Who has the desk's pen while the others draw on phones or paper."""
    last_pen: PlayerId | None = None
    peek_at_ms: int | None = None
    """When those on paper last asked to see the word again."""


def turn_of(match: Match) -> SketchTurn:
    assert isinstance(match.play, SketchTurn)
    return match.play
