"""What each window or phone is told. A secret that a viewer may not know is absent from their view."""

from typing import Literal

from msgspec import Struct

from catchgames.cards.scene import Picture
from catchgames.rules.marks import Mark
from catchgames.rules.moves import Action, PlayerId
from catchgames.rules.settings import Settings
from catchgames.rules.state import CardRef


class View(Struct, frozen=True, tag=True):
    pass


class Seat(View, frozen=True):
    id: PlayerId
    number: int
    """The key that pays this seat. 0 for someone who isn't playing just now."""
    name: str
    colour: int
    avatar: str
    score: int
    score_text: str
    young: bool = False
    role: str = ""
    lit: bool = False
    """Whether all eyes are on this player."""


class Timer(View, frozen=True):
    limit_ms: int
    elapsed_ms: int
    """As it stood when the view was made."""
    running: bool


class Face(View, frozen=True):
    card: CardRef
    picture: Picture


class Reveal(View, frozen=True):
    answer: str
    explanation: str = ""


class Scene(View, frozen=True):
    """What fills the stage. Each game has its own, besides these two."""


class TitleScene(Scene, frozen=True):
    kicker: str
    heading: str
    rule: str
    round: int = 1
    """It chooses the lights and the entrance."""
    standings: tuple[tuple[int, Seat], ...] = ()
    """Each player's place, if a game has just ended."""
    new_host: Seat | None = None
    topic: str = "round"
    """Which of Blip's lines announce it."""


class FinalScene(Scene, frozen=True):
    places: tuple[tuple[int, Seat], ...]
    awards: tuple[tuple[str, str, str], ...]
    """Each is a prop, a title, and who earned it."""
    host: Seat | None = None
    """Whoever hosted every game, and so is thanked instead of ranked."""
    verdict: str = ""
    """Who won. It becomes the view's prompt when the build-up ends."""
    build_up: Timer | None = None
    """None once the winner is out."""


class Notices(View, frozen=True):
    """Lines that take turns in a place of their own."""

    standing: tuple[str, ...] = ()
    """What is true for now, the most pressing first."""
    news: tuple[str, ...] = ()
    """What has just happened. Each is shown once, ahead of the standing ones."""
    news_elapsed_ms: int = 0
    invitation: str = ""
    """How to join by phone. It has a place beside them."""


class Joining(View, frozen=True):
    """How a phone gets in."""

    link: str
    address: str
    code: str
    names_wait: bool = False
    """Whether any names that were typed on phones have yet to be approved."""


class StageView(View, frozen=True):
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

    @property
    def lit_seats(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.lit]

    @property
    def on_turn(self) -> Seat | None:
        """The player that all eyes are on, if there is only one."""
        return lit[0] if len(lit := self.lit_seats) == 1 else None

    @property
    def seat_with_role(self) -> Seat | None:
        """Such as the host, or the guesser."""
        return next((seat for seat in self.seats if seat.role), None)


Control = Literal["pause", "undo", "redo", "claim"]
"""`claim` says that the host has the desk's private screen."""
Request = Literal["menu", "submenu", "gallery", "rematch", "lobby", "phones", "names"]
"""What the desk's window is asked to open."""


class Tool(View, frozen=True):
    """A request for one of the game's own sheets."""

    name: str


Command = Action | Control
ANY_KEY = "any"
"""The key of an offer that takes whichever keys no other offer has."""
Look = Literal[
    "player", "main", "step", "right", "wrong", "done", "buzz", "plain", "second", "undo", "menu",
    "type", "rare", "submenu", "key",
]  # fmt: skip
Zone = Literal["seats", "step", "extras", "undo", "menu", "hidden"]
_ZONES: dict[Look, Zone] = {
    "player": "seats",
    **dict.fromkeys(("main", "step", "right", "wrong", "done", "buzz"), "step"),
    **dict.fromkeys(("plain", "second"), "extras"),
    "undo": "undo",
    "menu": "menu",
}


class Offer(View, frozen=True):
    """Something that a viewer can do now: a button, a key, or both.

    `rare` and `submenu` offers are in menus, `key` offers have no button, and `type` wants text.
    """

    command: Command | Request | Tool
    label: str
    key: str = ""
    look: Look = "plain"
    seat: Seat | None = None
    enabled: bool = True
    """A disabled offer keeps its neighbours in their places. With no label, it is a gap."""
    question: str = ""
    """What to ask before acting."""
    heading: tuple[str, ...] = ()
    """The title of the submenu that it opens, and any lines beneath that."""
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

    @property
    def starts_typing(self) -> bool:
        """Whether its key is the first letter of an answer."""
        return self.key == ANY_KEY and self.seat is not None


class Secret(View, frozen=True):
    answer: str
    accept: tuple[str, ...] = ()
    hint: str = ""
    face: Face | None = None
    filtered: bool = False
    """Whether it is a Super answer, to be read through the red filter."""
    covered: bool = False
    """Whether it takes a tap or a peek to see, as someone who mustn't know may be looking."""


class OwnBoard(View, frozen=True):
    """A drawer's own board. The word is absent during the count-in and while paused."""

    seat: Seat
    card: CardRef
    word: str = ""
    prop: str | None = None
    marks: tuple[Mark, ...] = ()
    timer: Timer | None = None
    counting: bool = False


class PrivateView(View, frozen=True):
    """What the desk, or one player's phone, may see and do."""

    stage: StageView
    step: int
    offers: tuple[Offer, ...]
    secret: Secret | None = None
    bonus: Secret | None = None
    can_peek: bool = False
    board: OwnBoard | None = None
    must_read: bool = False
    """Whether there is a card for the host to read: in their own window, or by peeking."""
    line: tuple[str, str] | None = None
    """What a phone says in place of the stage's prompt, and a prop to go with it."""
    note: str = ""
    """A line for this viewer alone."""
    score: str = ""
    """A player's own score, where the stage doesn't show it."""

    @property
    def peek_key(self) -> str:
        return "F2" if any(offer.look == "type" for offer in self.offers) else "A"
