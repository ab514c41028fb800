"""The moves that only Catch Phrase has."""

from catchgames.rules.moves import Action, PlayerId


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
