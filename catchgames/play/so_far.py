"""What someone who had watched only the stage would remember of a match."""

from collections import deque
from collections.abc import Hashable
from typing import NamedTuple

from catchgames.play.views import StageView
from catchgames.rules.moves import PlayerId

_VIEWS_KEPT = 40
_A_WHILE = 3
"""How many cards make a wait, or a spell in last place, worth a mention."""


class Result(NamedTuple):
    card: Hashable
    winners: tuple[PlayerId, ...]


class SoFar:
    def __init__(self) -> None:
        self.views: deque[StageView] = deque(maxlen=_VIEWS_KEPT)
        """The latest, ending with the one on show."""
        self._results: list[Result] = []
        self._scores: list[dict[PlayerId, int]] = []

    def watch(self, view: StageView, result: Result | None) -> None:
        self.views.append(view)
        if not result:
            return
        # A card that ends again was undone or overruled, and takes with it whatever followed.
        at = next((at for at, old in enumerate(self._results) if old.card == result.card), len(self._results))
        self._results[at:] = [result]
        self._scores[at:] = [{seat.id: seat.score for seat in view.seats}]

    def streak(self, player: PlayerId) -> int:
        won = [player in result.winners for result in reversed(self._results)]
        return [*won, False].index(False)

    def took_the_lead(self, player: PlayerId) -> bool:
        """Whether the latest card put them alone in front, with somebody else there before."""
        leaders = [leader for scores in self._scores[:-1] if (leader := _leader(scores))]
        return bool(leaders) and leaders[-1] != player and _leader(self._scores[-1]) == player

    def came_back(self, player: PlayerId) -> bool:
        """Whether they took the lead after a spell alone in last place."""
        last = 0
        for scores in self._scores[:-1]:
            if _leader(scores) == player:
                last = 0
            last += _leader({id: -score for id, score in scores.items()}) == player
        return last >= _A_WHILE and self.took_the_lead(player)

    def scored_at_last(self, player: PlayerId) -> bool:
        return len(self._scores) > _A_WHILE and self._scores[-2].get(player) == 0


def _leader(scores: dict[PlayerId, int]) -> PlayerId | None:
    top = [id for id, score in scores.items() if score == max(scores.values())]
    return top[0] if len(top) == 1 else None
