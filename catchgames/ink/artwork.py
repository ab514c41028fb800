"""A finished drawing, as the gallery keeps it."""

from dataclasses import dataclass
from functools import partial

import msgspec

from catchgames.rules.marks import Mark


@dataclass(frozen=True)
class Artwork:
    word: str
    artist: str
    colour: int
    """The artist's player colour, as an index into the theme's."""
    marks: tuple[Mark, ...]

    def __reduce__(self) -> tuple[object, ...]:
        # Pickling the points one by one would hold up the window while a poster is sent to be saved.
        return partial(msgspec.msgpack.decode, type=Artwork), (msgspec.msgpack.encode(self),)
