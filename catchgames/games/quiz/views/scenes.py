"""What the stage shows of a quiz."""

from catchgames.play.views import Face, Joining, Reveal, Scene, Seat, Timer, View
from catchgames.rules.marks import Mark
from catchgames.rules.state import CardRef


class Sketch(View, frozen=True):
    """A drawn word: a volunteer's marks so far, or the prop that Blip draws and how."""

    card: CardRef
    marks: tuple[Mark, ...] = ()
    prop: str | None = None
    seed: int = 0


class VolunteerScene(Scene, frozen=True):
    seat: Seat
    instruction: str


class GatheringScene(Scene, frozen=True):
    players: tuple[Seat, ...]
    """Those who have a phone are lit, and a team's role lists its members."""
    joining: Joining | None


class QuestionScene(Scene, frozen=True):
    face: Face | Sketch | None
    """None while paused."""
    number: int
    played: Timer | None = None
    """How far the picture has unfolded. None if it is whole."""
    count: int | None = None
    """How many have answered or, with the answer up, were right. None where nobody is counted."""
    out_of: int = 0
    reveal: Reveal | None = None
    featured: str = ""
    """An answer that the quizmaster has picked to show."""


class OverviewScene(Scene, frozen=True):
    faces: tuple[tuple[int, Face | Sketch], ...]
    answers: tuple[str, ...] = ()


class Rank(View, frozen=True):
    seat: Seat
    place: int
    gain: int
    row_before: int


class LeaderboardScene(Scene, frozen=True):
    ranks: tuple[Rank, ...]
