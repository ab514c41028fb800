"""The moments of the show that have a sound."""

from typing import Literal

from catchgames.rules.moves import Action, Answer, Buzz, Foul, Shout, Verdict
from catchgames.rules.state import (
    BonusGuess,
    BonusOver,
    CardOver,
    Drawing,
    Finished,
    Guessing,
    Match,
    Replay,
    TurnOver,
)

Cue = Literal["tick", "time-up", "buzz", "right", "wrong", "cover", "stop", "fanfare"]


def cue_for(before: Match, action: Action, after: Match) -> Cue | None:
    match after.phase, action:
        case _, Buzz() | Shout():
            return "buzz"
        case Guessing(retrying=True), Answer():
            return "cover"
        case phase, _ if phase == before.phase and not isinstance(action, Foul):
            return None
        case Finished(), _:
            return "fanfare"
        case CardOver(winner=int()) | BonusOver(winner=int()), _:
            return "right"
        case TurnOver(stars=stars), Verdict() | Answer() if stars:
            return "right"
        case (CardOver() | BonusOver(), _) | (_, Verdict() | Answer() | Foul()):
            return "wrong"
        case BonusGuess(), _:
            return "cover"
        case Replay(), _ if isinstance(before.phase, Drawing) and before.phase.live:
            return "stop"
    return None
