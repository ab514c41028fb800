"""The moves that games share. A game adds its own as further subclasses of Action."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct

PlayerId = int
Actor = int
"""A player's id, or one of the three below."""
QUIZMASTER = 0
DESK = -1
CLOCK = -2
MOST_CORRECTION_MS = 350
"""The most that a move is dated back, for its time on the way from a phone."""


class Action(Struct, frozen=True, tag=True):
    keeps_step: ClassVar[bool] = False
    """Whether it leaves the step open, so that a move which crosses with it still counts."""

    def as_listed(self) -> "Action":
        """Return it as the legal moves list it, without the details that its maker fills in."""
        return self


class Next(Action, frozen=True):
    """Go on to the next step. It is never a verdict."""


class Skip(Action, frozen=True):
    """Swap the card for another."""


class Buzz(Action, frozen=True):
    keeps_step = True
    player: PlayerId


class Answer(Action, frozen=True):
    player: PlayerId
    text: Annotated[str, Meta(max_length=200)] = ""

    def as_listed(self) -> Action:
        return Answer(self.player)


class Submit(Action, frozen=True):
    """Hand in an answer of one's own, in place of any before it. It is kept beside the state, as ink is."""

    text: Annotated[str, Meta(max_length=200)] = ""

    def as_listed(self) -> Action:
        return Submit()


class Verdict(Action, frozen=True):
    right: bool


class Done(Action, frozen=True):
    """Finish one's board."""

    keeps_step = True
    player: PlayerId
    second: bool = False
    """Whether the drawer would take token No. 2 if they turn out to be first."""


class Correct(Action, frozen=True):
    player: PlayerId
    change: int


class Join(Action, frozen=True, omit_defaults=True):
    name: str
    colour: int = 0
    avatar: str = "🦊"
    young: bool = False
    is_bot: bool = False


class Leave(Action, frozen=True):
    player: PlayerId
    now: bool = False
    """Whether to void the card or turn in play rather than wait for its end."""


class Rename(Action, frozen=True):
    player: PlayerId
    name: str


class EndMatch(Action, frozen=True):
    pass


class PlayOn(Action, frozen=True):
    """Add another round to a short match."""


ManageAction = Correct | Join | Leave | Rename | EndMatch
"""What the desk can do at any time."""
Option = tuple[Action, tuple[Actor, ...]]
"""A legal action, and who may take it besides the desk."""


class Move(Struct, frozen=True):
    action: Action
    step: int
    """The step of the match that it answers."""
    actor: Actor = DESK
    at_ms: int = 0
    """The reading of the phase's clock."""
