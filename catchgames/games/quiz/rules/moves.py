"""Picture Quiz's own moves."""

from catchgames.rules.moves import Action, PlayerId


class Begin(Action, frozen=True):
    on_paper: bool


class Close(Action, frozen=True):
    """Take no more answers to this card."""


class Volunteer(Action, frozen=True):
    player: PlayerId


class NameTeams(Action, frozen=True):
    teams: tuple[tuple[PlayerId, tuple[str, ...]], ...] = ()

    def as_listed(self) -> Action:
        return NameTeams()


class Judge(Action, frozen=True):
    """Count some players' answers as right, or as wrong."""

    keeps_step = True
    players: tuple[PlayerId, ...] = ()
    right: bool = True

    def as_listed(self) -> Action:
        return Judge()


class Feature(Action, frozen=True):
    """Show the room a player's answer, or nobody's."""

    keeps_step = True
    author: PlayerId | None = None

    def as_listed(self) -> Action:
        return Feature()


class EnterMarks(Action, frozen=True):
    """Replace the round's paper marks. Each is a player, and the position of a card that they got right."""

    marks: tuple[tuple[PlayerId, int], ...] = ()

    def as_listed(self) -> Action:
        return EnterMarks()
