"""The moves that only Catch Phrase has."""

from catchgames.rules.moves import Action, Actor, Next, PlayerId


class Pass(Action, frozen=True):
    """Open the card to the other players or, if there are none left to try, give it up."""


class Pay(Action, frozen=True):
    player: PlayerId


class Hint(Action, frozen=True):
    keeps_step = True


class EndRound(Action, frozen=True):
    pass


class Shout(Action, frozen=True):
    """Stop the clock and have the robot show the answer."""


class NextAtOnce(Next, frozen=True):
    """Go on to Rapid Fire's next card and show it, with no stop for the host to read it."""


class StartTieBreak(Action, frozen=True):
    pass


class StartStarFinal(Action, frozen=True):
    judge: Actor | None = None
    """With no judge, answers are typed."""
