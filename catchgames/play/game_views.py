"""What the model asks of a game, to make its views."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from catchgames.play.context import ViewContext
from catchgames.play.views import Offer, PrivateView, StageView
from catchgames.rules.marks import Mark
from catchgames.rules.moves import Action, Actor, PlayerId
from catchgames.rules.state import Match
from catchgames.work.steps import Steps


class BotMove(NamedTuple):
    wait_ms: int
    offer: Offer
    text: str = ""


class Views(ABC):
    """Only `extra_offers`, `awards` and `unranked` are ever given a match that is over."""

    shows_live_ink = False
    """Whether the stage must hear of each mark as it is made."""
    podium_size: int | None = None
    """How many places the end of a match shows, if not all."""

    @abstractmethod
    def stage(self, context: ViewContext) -> StageView: ...

    @abstractmethod
    def offers(self, context: ViewContext, actor: Actor) -> Iterable[Offer]: ...

    def extra_offers(self, context: ViewContext) -> Iterable[Offer]:
        """Offer the rules' `extras`. During the `build_up`, they must be the same whatever the result."""
        return ()

    def private(self, context: ViewContext, view: PrivateView, actor: Actor, is_private: bool) -> PrivateView:
        """Add what only this viewer may know. `is_private` says that the room can't see their screen."""
        return view

    def is_spoiled(self, context: ViewContext) -> bool:
        """Whether undo has gone back onto a card whose answer the room was shown."""
        card, is_up = next(iter(context.game.rules.cards(context.match).items()), (None, True))
        return not is_up and context.was_shown(card)

    def cue(self, before: Match, action: Action, after: Match) -> str | None:
        """Name the sound of a move."""
        return None

    def move_names(self, match: Match) -> dict[str, str]:
        """Name the game's own moves for Undo, by class. `{name}` stands for the move's player."""
        return {}

    def awards(self, match: Match) -> Iterable[tuple[str, str, PlayerId, str]]:
        """Yield each award's prop, title, winner and detail."""
        return ()

    def unranked(self, match: Match) -> PlayerId | None:
        return None

    def bot_drawing(self, view: PrivateView, seed: int) -> Steps[Sequence[Mark]] | None:
        """Return the work of making a bot's whole drawing, each stroke with its time, for its empty board."""
        return None

    def bot_move(self, view: PrivateView, player: PlayerId) -> BotMove | None:
        """Choose what a player who is a program does, from their own view alone."""
        return None
