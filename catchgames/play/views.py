"""What each window or phone is told. A secret that a viewer may not know is absent from their view."""

from typing import Literal

from msgspec import Struct

from catchgames.cards.scene import Picture
from catchgames.rules.marks import Mark
from catchgames.rules.moves import Action, PlayerId
from catchgames.rules.settings import Settings
from catchgames.rules.state import CardRef


class _View(Struct, frozen=True, tag=True):
    pass


class Seat(_View, frozen=True):
    id: PlayerId
    number: int
    """The key that pays this seat. 0 for someone who isn't playing just now."""
    name: str
    colour: int
    avatar: str
    score: int
    young: bool = False
    role: str = ""
    lit: bool = False
    """Whether all eyes are on this player."""


class Timer(_View, frozen=True):
    limit_ms: int
    elapsed_ms: int
    """As it stood when the view was made."""
    running: bool


class Face(_View, frozen=True):
    card: CardRef
    picture: Picture


class Reveal(_View, frozen=True):
    answer: str
    explanation: str = ""


class Frame(_View, frozen=True):
    face: Face | None
    """None until a cover is off."""
    covers: tuple[int, ...]
    covers_off: int


class Slot(_View, frozen=True):
    """A place for a card in the rapid-fire row or the Super pyramid."""

    state: Literal["waiting", "current", "played", "closed"]
    face: Face | None = None
    winner: Seat | None = None


class TitleScene(_View, frozen=True):
    kicker: str
    heading: str
    rule: str


class CardScene(_View, frozen=True):
    round: int
    face: Face | None
    """None while the card is face down."""
    prize: int
    frame: Frame | None = None
    slots: tuple[Slot, ...] = ()
    hint: str = ""
    wrong: str = ""
    buzzed: Seat | None = None
    reveal: Reveal | None = None
    over: bool = False
    winner: Seat | None = None
    category: str = ""


class BonusScene(_View, frozen=True):
    frame: Frame
    player: Seat | None
    """Who is guessing or, once it is over, who won."""
    flips_from: int
    """The lowest cover that has only just come off."""
    wrong: str = ""
    reveal: Reveal | None = None
    category: str = ""


class Pen(_View, frozen=True):
    seat: Seat
    state: Literal["waiting", "next", "drawing", "drawn"]
    token: int | None = None


class PenScene(_View, frozen=True):
    guesser: Seat
    pens: tuple[Pen, ...]
    counting: bool = False


class Lane(_View, frozen=True):
    seat: Seat
    finished_ms: int | None
    token: int


class RaceScene(_View, frozen=True):
    lanes: tuple[Lane, ...]
    cut_off_ms: int | None
    stopper: Seat | None


class Board(_View, frozen=True):
    seat: Seat
    token: int
    state: Literal["down", "shown", "missed", "right", "foul"]
    marks: tuple[Mark, ...] = ()
    caption: str = ""
    at_stop: float = 1
    """How much of `marks` had been drawn at STOP."""


class BoardsScene(_View, frozen=True):
    card: CardRef
    boards: tuple[Board, ...]
    current: int | None
    wrong: str = ""
    reveal: Reveal | None = None
    stars: int = 0


class FinalScene(_View, frozen=True):
    places: tuple[tuple[int, Seat], ...]
    awards: tuple[tuple[str, str, str], ...]
    """Each is a prop, a title, and who earned it."""
    host: Seat | None = None
    """Whoever hosted every game, and so is thanked instead of ranked."""


Scene = TitleScene | CardScene | BonusScene | PenScene | RaceScene | BoardsScene | FinalScene


class Notices(_View, frozen=True):
    """Lines that take turns in a place of their own."""

    standing: tuple[str, ...] = ()
    """What is true for now, the most pressing first."""
    news: tuple[str, ...] = ()
    """What has just happened. Each is shown once, ahead of the standing ones."""
    news_elapsed_ms: int = 0
    invitation: str = ""
    """How to join by phone. It has a place beside them."""


class StageView(_View, frozen=True):
    """What the whole room may see."""

    settings: Settings
    title: str
    prompt: str
    """Who does what next."""
    scene: Scene
    seats: tuple[Seat, ...]
    timer: Timer | None = None
    paused: bool = False
    latest: str = ""
    """Who did what just now, for every screen."""
    notices: Notices = Notices()


Control = Literal["pause", "undo", "redo", "claim"]
"""`claim` says that the host has the desk's private screen."""
Request = Literal["menu", "fouls", "overrules", "gallery", "rematch", "lobby"]
"""What the desk's window is asked to open."""
Command = Action | Control
Look = Literal[
    "player", "main", "step", "right", "wrong", "done", "buzz", "plain", "second", "undo", "menu",
    "type", "rare", "foul", "overrule", "key",
]  # fmt: skip
Zone = Literal["seats", "step", "extras", "undo", "menu", "hidden"]
_ZONES: dict[Look, Zone] = {
    "player": "seats",
    **dict.fromkeys(("main", "step", "right", "wrong", "done", "buzz"), "step"),
    **dict.fromkeys(("plain", "second"), "extras"),
    "undo": "undo",
    "menu": "menu",
}


class Offer(_View, frozen=True):
    """Something that a viewer can do now: a button, a key, or both.

    `rare`, `foul` and `overrule` offers are in menus, `key` offers have no button, and `type` wants text.
    """

    command: Command | Request
    label: str
    key: str = ""
    look: Look = "plain"
    seat: Seat | None = None
    enabled: bool = True
    """A disabled offer keeps its neighbours in their places. With no label, it is a gap."""
    question: str = ""
    """What to ask before acting."""
    contested: bool = False
    """Whether people sharing one screen may go for it together, so that no change there is one's own."""
    races: bool = False
    """Whether the earliest press wins, whichever arrives first."""
    step: int = 0
    """The step of the match that it answers."""
    id: int = 0
    """It lasts for as long as the offer means the same and stays in its place."""

    @property
    def zone(self) -> Zone:
        """The part of a screen that its button is in. Zones don't move while anything in them is on offer."""
        return _ZONES.get(self.look, "hidden")


class Secret(_View, frozen=True):
    answer: str
    accept: tuple[str, ...] = ()
    hint: str = ""
    face: Face | None = None
    filtered: bool = False
    """Whether it is a Super answer, to be read through the red filter."""


class Easel(_View, frozen=True):
    """A drawer's own board. The word is absent during the count-in and while paused."""

    seat: Seat
    card: CardRef
    word: str = ""
    prop: str | None = None
    marks: tuple[Mark, ...] = ()
    timer: Timer | None = None
    counting: bool = False


class PrivateView(_View, frozen=True):
    """What the desk, or one player's phone, may see and do."""

    stage: StageView
    step: int
    offers: tuple[Offer, ...]
    secret: Secret | None = None
    bonus: Secret | None = None
    can_peek: bool = False
    easel: Easel | None = None
    note: str = ""
    """A line for this viewer alone."""

    @property
    def peek_key(self) -> str:
        return "F2" if any(offer.look == "type" for offer in self.offers) else "A"
