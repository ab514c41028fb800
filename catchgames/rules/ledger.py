"""Scores are read from a list of wins, so that a verdict can be struck out."""

from msgspec.structs import replace

from catchgames.rules.state import Match, Win


def credit(match: Match, *wins: Win) -> Match:
    return replace(match, ledger=match.ledger + wins)


def revoke(match: Match, *kinds: str) -> Match:
    """Strike the latest win of each kind from the ledger."""
    for kind in kinds:
        at = max(index for index, win in enumerate(match.ledger) if win.kind == kind)
        player = match.ledger[at].player
        match = replace(match, ledger=match.ledger[:at] + match.ledger[at + 1 :])
        if (score := match.score(player)) < 0:  # a correction had taken it away already
            match = credit(match, Win(player, -score, "correction"))
    return match
