"""What the stage is told of Catch Sketch."""

from typing import Literal

from catchgames.play.views import Reveal, Scene, Seat, View
from catchgames.rules.marks import Mark
from catchgames.rules.state import CardRef


class Pen(View, frozen=True):
    seat: Seat
    state: Literal["waiting", "next", "drawing", "drawn"]
    token: int | None = None


class PenScene(Scene, frozen=True):
    guesser: Seat
    pens: tuple[Pen, ...]
    counting: bool = False


class Lane(View, frozen=True):
    seat: Seat
    finished_ms: int | None
    token: int


class RaceScene(Scene, frozen=True):
    lanes: tuple[Lane, ...]
    cut_off_ms: int | None
    stopper: Seat | None


class ShownBoard(View, frozen=True):
    seat: Seat
    token: int
    state: Literal["down", "shown", "missed", "right", "foul"]
    marks: tuple[Mark, ...] = ()
    caption: str = ""
    at_stop: float = 1
    """How much of `marks` had been drawn at STOP."""


class BoardsScene(Scene, frozen=True):
    card: CardRef
    boards: tuple[ShownBoard, ...]
    current: int | None
    wrong: str = ""
    reveal: Reveal | None = None
    stars: int = 0
