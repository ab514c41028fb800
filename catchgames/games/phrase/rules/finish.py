"""What can follow the standings: a tie-break, and the Star Final."""

from collections.abc import Iterator

from msgspec.structs import replace

from catchgames.games.phrase.rules import rounds
from catchgames.games.phrase.rules.moves import StartStarFinal, StartTieBreak
from catchgames.games.phrase.rules.settings import takes_turns
from catchgames.games.phrase.rules.star_final import CLIMB
from catchgames.games.phrase.rules.state import ClimbReady, PhraseGame, StarFinal, Title
from catchgames.rules.moves import QUIZMASTER, Action, Actor, PlayerId
from catchgames.rules.standings import standings
from catchgames.rules.state import Match


def winners(match: Match) -> tuple[PlayerId, ...]:
    """Return those in first place who are still here."""
    top = (id for id, place in standings(match, rounds.only_host(match)) if place == 1)
    return tuple(id for id in top if match.player(id) in match.seated)


def next_climber(match: Match) -> PlayerId | None:
    """Each winner has one climb."""
    climbed = {win.player for win in match.ledger if win.kind == CLIMB}
    return next((id for id in winners(match) if id not in climbed), None)


def possible_judges(match: Match) -> list[Actor]:
    """Return them in order of choice: a quizmaster, then the players, the young ones last."""
    climber = next_climber(match)
    others = sorted((player for player in match.seated if player.id != climber), key=lambda p: p.young)
    return [QUIZMASTER] * match.settings.has_quizmaster + [player.id for player in others]


def extras(match: Match) -> Iterator[Action]:
    if len(winners(match)) > 1:
        yield StartTieBreak()
    if next_climber(match):
        yield from (StartStarFinal(judge) for judge in (None, *possible_judges(match)))


def begin_extra(match: Match, action: Action) -> Match:
    if isinstance(action, StartStarFinal):
        climber = next_climber(match)
        assert climber
        return replace(match, play=StarFinal(climber, action.judge, ClimbReady()))
    level = winners(match)
    # If everyone who could host is level, Blip does.
    hosts = rounds.possible_hosts(match) if takes_turns(match.settings) else ()
    host = next((p.id for p in hosts if p.id not in level), None)
    return replace(match, play=PhraseGame(host, 2, level[0], None, Title(), level=level))
