"""Everything that a phone is told."""

from msgspec import Struct

from catchgames.phones.messages import BoardKey
from catchgames.play.views import Timer
from catchgames.rules.marks import Mark


class Reply(Struct, frozen=True, tag=str.lower):
    pass


class Ping(Reply, frozen=True):
    lag: int
    """How long a message takes to reach this phone."""


class Refused(Reply, frozen=True):
    """The phone isn't let in, or no longer is. It forgets how it came."""

    words: str


class Replaced(Reply, frozen=True):
    """The same seat has been opened in another tab."""


class Welcome(Reply, frozen=True):
    """What to say hello with next time."""

    token: str = ""
    secret: str = ""


class Note(Reply, frozen=True):
    words: str


class Heard(Reply, frozen=True):
    """A Pick has been dealt with."""


class Ask(Reply, frozen=True):
    offer: int
    question: str


class Person(Struct, frozen=True):
    name: str
    colour: int
    avatar: str


class SeatChoice(Struct, frozen=True):
    place: int
    person: Person
    taken: bool


class Seats(Reply, frozen=True):
    choices: tuple[SeatChoice, ...]
    waiting: str = ""
    """What the phone is waiting for the desk to allow, in words."""


class Button(Struct, frozen=True):
    offer: int
    label: str
    look: str
    zone: str
    enabled: bool
    person: Person | None = None


class AnswerCard(Struct, frozen=True):
    heading: str
    answer: str
    accept: tuple[str, ...] = ()
    hint: str = ""
    covered: bool = False
    """Whether it takes a tap to see, as the guesser may be looking."""


class WordToDraw(Struct, frozen=True):
    """A drawer's word. It is empty during the count-in."""

    text: str
    prop: str | None


class Screen(Reply, frozen=True):
    me: Person
    title: str
    prompt: str
    prop: str
    score: str = ""
    lit: bool = False
    stamp: int = 0
    buttons: tuple[Button, ...] = ()
    cards: tuple[AnswerCard, ...] = ()
    timer: Timer | None = None
    word: WordToDraw | None = None
    may_stand: bool = False
    note: str = ""
    typed: bool = False
    """Whether a buzz that wins is followed by typing."""


class OpenBoard(Reply, frozen=True, tag="board"):
    """A drawer's own board as the game has it, sent whenever they may start or go on drawing."""

    key: BoardKey
    marks: tuple[Mark, ...]
    clock_ms: int


class FinishHeard(Reply, frozen=True, tag="finished"):
    """A Finish has been dealt with."""

    board: BoardKey


class Saved(Reply, frozen=True):
    """The answer to a Sync: how many samples the game has or, for None, that it takes no more."""

    board: BoardKey
    samples: int | None


class Thumbnail(Reply, frozen=True):
    """The picture on the host's card, as a data URL. Empty when there is none."""

    url: str
