"""What the stage is told of Catch Sketch."""

from typing import Literal

from catchgames.play.views import Reveal, Scene, Seat, View
from catchgames.rules.marks import Mark
from catchgames.rules.state import CardRef


class Pen(View, frozen=True):
    seat: Seat
    state: Literal["waiting", "next", "drawing", "drawn"]
    token: int | None = None
    medium: Literal["pen", "phone", "paper", "bot"] = "pen"
    key: str = ""
    """The key that finishes, for someone on paper."""


class EarlierDrawing(View, frozen=True):
    card: CardRef
    seat: Seat
    word: str
    marks: tuple[Mark, ...]


class PenScene(Scene, frozen=True):
    guesser: Seat
    pens: tuple[Pen, ...]
    counting: bool = False
    rule: str = ""
    look_away: bool = False
    """Whether the guesser, and those still to draw, mustn't watch."""
    word: str = ""
    """It is here only for those on paper, while the guesser looks away."""
    prop: str | None = None
    earlier: tuple[EarlierDrawing, ...] = ()


class Lane(View, frozen=True):
    seat: Seat
    finished_ms: int | None
    token: int | None
    """None where the race is for a star."""


class RaceScene(Scene, frozen=True):
    lanes: tuple[Lane, ...]
    cut_off_ms: int | None
    outcome: str
    """It is held back until the replay reaches STOP."""
    live: bool = False
    """Whether STOP has just been called, and needs no replay."""


class ShownBoard(View, frozen=True):
    seat: Seat
    token: int
    state: Literal["down", "shown", "missed", "right", "foul"]
    marks: tuple[Mark, ...] = ()
    caption: str = ""
    at_stop: float = 1
    """How much of `marks` had been drawn at STOP."""
    on_paper: bool = False


class BoardsScene(Scene, frozen=True):
    card: CardRef
    boards: tuple[ShownBoard, ...]
    current: int | None
    wrong: str = ""
    reveal: Reveal | None = None
    stars: int = 0
    drawing_seconds: float = 0
    """If the board on show is still being drawn, from its `at_stop`, how long that takes."""
