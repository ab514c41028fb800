"""Everything that a phone may say. Anything else ends its connection."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from catchgames.rules.marks import Mark, Milliseconds
from catchgames.rules.state import CardRef

LONGEST_MESSAGE = 32_000

Text = Annotated[str, Meta(max_length=200)]
Count = Annotated[int, Meta(ge=0, le=2**31)]
Instant = Annotated[float, Meta(ge=0, le=2**50)]
"""Milliseconds on the phone's own clock."""


class _Message(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    pass


class Hello(_Message, frozen=True):
    """The first message: a seat's token, the link's secret or the typed code."""

    token: Text = ""
    secret: Text = ""
    code: Text = ""
    browser: Text = ""
    """What the page calls itself, so that its wrong codes don't count against others at its address."""


class Pong(_Message, frozen=True):
    at: Instant


class Sit(_Message, frozen=True):
    place: Count


class AddName(_Message, frozen=True):
    name: Text


class Stand(_Message, frozen=True):
    """Give up a seat in the lobby, or a claim to one."""


class Pick(_Message, frozen=True):
    """A tap, on an offer's button or, for 0, on none."""

    offer: Count
    at: Instant
    seen: Instant | None = None
    """The stamp of the screen that was up a reaction time before. None if it wasn't aimed at a spot."""
    spot: tuple[float, float] | None = None
    text: Text = ""
    confirmed: bool = False


class Typing(_Message, frozen=True):
    pass


class BoardKey(Struct, frozen=True, array_like=True):
    match: int
    card: CardRef


class Ink(_Message, frozen=True):
    board: BoardKey
    after: Count
    """How many samples come before it on the board, so that sending it twice does no harm."""
    mark: Mark
    continues: bool = False


class Finish(_Message, frozen=True):
    """Done, at a time on the board's own clock. Sending it twice does no harm."""

    board: BoardKey
    ms: Milliseconds
    second: bool = False


class Sync(_Message, frozen=True):
    """What the phone holds of a board, some of which the game may have missed."""

    board: BoardKey
    samples: Count
    done: bool


Message = Hello | Pong | Sit | AddName | Stand | Pick | Typing | Ink | Finish | Sync
_decoder: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)


class BadMessage(Exception):
    pass


def parse(data: str | bytes) -> Message:
    try:
        return _decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise BadMessage(str(error)) from error
