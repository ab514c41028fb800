"""Who won, and who earned an award."""

from collections import Counter
from typing import NamedTuple

from catchgames.rules.moves import PlayerId
from catchgames.rules.state import Match

TIE_BREAK = "tie-break"
"""The kind of a win that pays nothing, and splits those who are level. Its measure is their total."""


class Standing(NamedTuple):
    player: PlayerId
    place: int
    """Equal totals share a place, unless a tie-break has split them."""


def tie_break_winner(match: Match) -> PlayerId | None:
    """Return who won the latest tie-break, for as long as their total is the one that it was played for."""
    won = next((win for win in reversed(match.ledger) if win.kind == TIE_BREAK), None)
    return won.player if won and won.measure == match.score(won.player) else None


def standings(match: Match, unranked: PlayerId | None = None) -> list[Standing]:
    ahead = tie_break_winner(match)
    merits = {id: (score, id == ahead) for id, score in match.scores().items() if id != unranked}
    places: dict[tuple[int, bool], int] = {}
    ranked = sorted(merits, key=merits.__getitem__, reverse=True)
    return [Standing(id, places.setdefault(merits[id], place)) for place, id in enumerate(ranked, 1)]


def best_win(match: Match, kind: str) -> tuple[PlayerId, int] | None:
    """Return who has the win of this kind with the lowest measure, and that measure."""
    best = min((win for win in match.ledger if win.kind == kind), key=lambda win: win.measure, default=None)
    return (best.player, best.measure) if best else None


def most_wins(match: Match, kind: str) -> tuple[PlayerId, int] | None:
    """Return who has more wins of this kind than anyone else, and how many."""
    top = Counter(win.player for win in match.ledger if win.kind == kind).most_common(2)
    return top[0] if len(top) == 1 or (top and top[0][1] > top[1][1]) else None
