"""Who won, and who earned an award."""

from collections import Counter
from typing import NamedTuple

from catchgames.rules.moves import PlayerId
from catchgames.rules.state import Match


class Standing(NamedTuple):
    player: PlayerId
    place: int
    """Equal totals share a place."""


def standings(match: Match, unranked: PlayerId | None = None) -> list[Standing]:
    scores = {player.id: match.score(player.id) for player in match.players if player.id != unranked}
    ranked = sorted(scores, key=lambda id: -scores[id])
    return [Standing(id, 1 + sum(score > scores[id] for score in scores.values())) for id in ranked]


def best_win(match: Match, kind: str) -> tuple[PlayerId, int] | None:
    """Return who has the win of this kind with the lowest measure, and that measure."""
    best = min((win for win in match.ledger if win.kind == kind), key=lambda win: win.measure, default=None)
    return (best.player, best.measure) if best else None


def most_wins(match: Match, kind: str) -> tuple[PlayerId, int] | None:
    """Return who has more wins of this kind than anyone else, and how many."""
    top = Counter(win.player for win in match.ledger if win.kind == kind).most_common(2)
    return top[0] if len(top) == 1 or (top and top[0][1] > top[1][1]) else None
