"""What phones sit down at: the lobby's list of names, or a match."""

from typing import NamedTuple, Protocol

from catchgames.phones.replies import Person
from catchgames.play.inputs import Inputs
from catchgames.rules.settings import Settings


class Place(NamedTuple):
    key: int
    """It outlasts a change of name. In a match it is the actor, and anywhere 0 is the quizmaster."""
    person: Person


class NoSeat(Exception):
    """A name can't be added. The argument says why, in words for a player."""


class SeatList(Protocol):
    id: str

    @property
    def inputs(self) -> Inputs | None:
        """The way in to the match. The lobby has none."""

    @property
    def settings(self) -> Settings: ...

    def places(self) -> list[Place]: ...

    def remove(self, key: int) -> None:
        """Take a name off the list."""

    def add(self, name: str) -> int:
        """Seat a newcomer and return the key of their place, or raise NoSeat."""
