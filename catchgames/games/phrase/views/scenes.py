"""What the stage is told of Catch Phrase."""

from typing import Literal

from catchgames.play.views import Face, Reveal, Scene, Seat, Timer, View


class Frame(View, frozen=True):
    face: Face | None
    """None until a cover is off."""
    covers: tuple[int, ...]
    covers_off: int


class Slot(View, frozen=True):
    """A place for a card in the rapid-fire row or the Super pyramid."""

    state: Literal["waiting", "current", "played", "closed"]
    face: Face | None = None
    winner: Seat | None = None


class CardScene(Scene, frozen=True):
    round: int
    face: Face | None
    """None while the card is face down."""
    prize: int
    frame: Frame | None = None
    slots: tuple[Slot, ...] = ()
    hint: str = ""
    wrong: str = ""
    buzzed: Seat | None = None
    reveal: Reveal | None = None
    over: bool = False
    winner: Seat | None = None
    category: str = ""
    played: Timer | None = None
    """How long the card has been played, which is how far its picture has unfolded. None if it is whole."""
    breaks_a_tie: bool = False


class BonusScene(Scene, frozen=True):
    frame: Frame
    player: Seat | None
    """Who is guessing or, once it is over, who won."""
    flips_from: int
    """The lowest cover that has only just come off."""
    wrong: str = ""
    reveal: Reveal | None = None
    category: str = ""


class ClimbScene(Scene, frozen=True):
    climber: Seat
    rows: tuple[tuple[Slot, ...], ...]
    """From the bottom."""
    cleared: int
    face: Face | None = None
    """None before the climb, and while it is paused."""
    lines: tuple[str, ...] = ()
    """The rules, before the climb."""
    record: str = ""
    """The climb to beat or, afterwards, word that it has been beaten."""
    solved: str = ""
    """The answer that cleared the row below."""
    wrong: str = ""
    reveal: Reveal | None = None
    """Once the climb is over, the answer of its last card."""
