"""What a game gives Blip to say, and the band to play. It is given only what the stage shows."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from catchgames.play.so_far import Result, SoFar
from catchgames.play.views import FinalScene, Seat, StageView, Timer
from catchgames.play.wording import listed

_STREAK = 3
_LONGEST_LIST = 36


@dataclass(frozen=True)
class Remark:
    """Something to say. It is said once, however many views in a row call for it."""

    topic: str
    """Its list in `resources/lines`."""
    words: Mapping[str, object] = field(default_factory=dict)
    urgent: bool = False
    """Whether it cuts in on the line before."""
    cue: str = field(default="", compare=False)
    """A cue of the stage's that it must wait for, so as not to get ahead of an animation."""
    sting: str = ""
    """Music that leads into it."""
    about: Hashable = None
    """What tells it from the same remark in the view before."""


class Music(NamedTuple):
    """A loop in `resources/music`. With a timer, NAME-hurry takes over for the last seconds."""

    name: str = ""
    timer: Timer | None = None


class Commentary:
    lines: tuple[str, ...] = ()
    """The game's own files in `resources/lines`."""

    def remarks(self, view: StageView, so_far: SoFar) -> Iterator[Remark]:
        """Yield what there is to say about one of the game's own scenes."""
        yield Remark("plain", {"text": view.prompt})

    def music(self, view: StageView) -> Music:
        return Music("lobby")

    def result(self, view: StageView) -> Result | None:
        """Say who won the card on show, once it is over."""
        return None

    def welcome(self, view: StageView) -> Iterator[Remark]:
        yield Remark("welcome", {"names": addressed(view.seats)})

    def winner(self, view: StageView, winners: list[Seat]) -> Remark:
        words = {"name": listed([seat.name for seat in winners]), "score": winners[0].score_text}
        assert isinstance(view.scene, FinalScene)
        if len(view.scene.places) == 1:
            return Remark("played-alone", words)
        return Remark("winner" if len(winners) == 1 else "shared-win", words)


def addressed(seats: Sequence[Seat]) -> str:
    """Call players by name, unless there are too many to fit the bubble."""
    names = listed([seat.name for seat in seats])
    return "everyone" if len(seats) > 2 and len(names) > _LONGEST_LIST else names


def scorer_remarks(so_far: SoFar, seat: Seat) -> Iterator[Remark]:
    """Yield the one thing most worth saying about how a player who has just scored is doing."""
    words, streak = {"name": seat.name}, so_far.streak(seat.id)
    if so_far.came_back(seat.id):
        yield Remark("comeback", words)
    elif streak >= _STREAK and streak % 2:
        yield Remark("streak", words | {"count": str(streak)})
    elif so_far.took_the_lead(seat.id):
        yield Remark("new-leader", words)
    elif so_far.scored_at_last(seat.id):
        yield Remark("first-score", words)
