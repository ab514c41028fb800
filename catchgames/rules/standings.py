"""Who won, and who earned an award."""

from collections import Counter
from typing import Literal, NamedTuple

from catchgames.rules.moves import PlayerId
from catchgames.rules.state import Match


class Standing(NamedTuple):
    player: PlayerId
    place: int
    """Equal totals share a place."""


class Award(NamedTuple):
    kind: Literal["card", "bonus", "pen", "drawing", "guess"]
    player: PlayerId
    measure: int


def only_host(match: Match) -> PlayerId | None:
    """Return whoever hosted every game that was played, and so never had a chance to score."""
    takes_turns = match.settings.game == "phrase" and match.settings.hosting == "rotation"
    hosts = [player.id for player in match.players if player.turns]
    return hosts[0] if takes_turns and len(hosts) == 1 else None


def standings(match: Match) -> list[Standing]:
    scores = {player.id: match.score(player.id) for player in match.players if player.id != only_host(match)}
    ranked = sorted(scores, key=lambda id: -scores[id])
    return [Standing(id, 1 + sum(score > scores[id] for score in scores.values())) for id in ranked]


def awards(match: Match) -> list[Award]:
    """Return the fastest answer, earliest bonus and quickest pen, and any clear best artist and guesser."""
    earned = []
    for kind in ("card", "bonus", "pen"):
        if wins := [win for win in match.ledger if win.kind == kind]:
            best = min(wins, key=lambda win: win.measure)
            earned.append(Award(kind, best.player, best.measure))
    for counted in ("drawing", "guess"):
        top = Counter(win.player for win in match.ledger if win.kind == counted).most_common(2)
        if len(top) == 1 or (top and top[0][1] > top[1][1]):
            earned.append(Award(counted, *top[0]))
    return earned
