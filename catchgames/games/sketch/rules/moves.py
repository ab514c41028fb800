"""The moves that only Catch Sketch has."""

from catchgames.rules.moves import Action, PlayerId


class StartHeat(Action, frozen=True):
    """Count these drawers in together."""

    heat: tuple[PlayerId, ...] = ()
    phones: bool = False
    paper: tuple[PlayerId, ...] = ()
    pen: PlayerId | None = None

    def as_listed(self) -> Action:
        return StartHeat()


class StopDrawing(Action, frozen=True):
    """Stop drawing without finishing: the time is up, or the drawer gives up."""

    player: PlayerId


class ToDesktop(Action, frozen=True):
    """Leave this heat, to go on drawing in a later one."""

    player: PlayerId


class Foul(Action, frozen=True):
    player: PlayerId
    word_out: bool = False


class ShowWord(Action, frozen=True):
    """Put the word on the stage again for those on paper, once the guesser has looked away."""


class TakeSecond(Action, frozen=True):
    """The first to finish, on paper, takes token No. 2 instead."""

    player: PlayerId
