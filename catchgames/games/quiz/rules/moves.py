"""Picture Quiz's own moves."""

from catchgames.rules.moves import Action, PlayerId


class Begin(Action, frozen=True):
    on_paper: bool


class Close(Action, frozen=True):
    """Take no more answers to this card."""


class Volunteer(Action, frozen=True):
    player: PlayerId


class _FilledIn(Action, frozen=True):
    """A move that is listed blank."""

    def as_listed(self) -> Action:
        return type(self)()


class NameTeams(_FilledIn, frozen=True):
    teams: tuple[tuple[PlayerId, tuple[str, ...]], ...] = ()


class Judge(_FilledIn, frozen=True):
    """Count some players' answers as right, or as wrong."""

    keeps_step = True
    players: tuple[PlayerId, ...] = ()
    right: bool = True


class Feature(_FilledIn, frozen=True):
    """Show the room a player's answer, or nobody's."""

    keeps_step = True
    author: PlayerId | None = None


class EnterMarks(_FilledIn, frozen=True):
    """Replace the round's paper marks. Each is a player, and the position of a card that they got right."""

    marks: tuple[tuple[PlayerId, int], ...] = ()
