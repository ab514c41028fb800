"""How much a pack may hold. docs/making-cards.md states these figures."""

from collections.abc import Iterator
from contextlib import contextmanager

from catchgames.work.steps import Failure

MAX_PUZZLES = 5_000
MAX_WORDS = 50_000
MAX_UNPACKED_BYTES = 1_000_000_000
MAX_TOML_BYTES = 64_000_000
MAX_PICTURE_BYTES = 32_000_000
MAX_PIXELS = 120_000_000
MAX_FRAMES = 500


class PackError(Failure):
    """A pack can't be used. The message names the file and the cause."""


@contextmanager
def errors_about(subject: object) -> Iterator[None]:
    """Put the name of a file or a card before the message of any error from the block."""
    try:
        yield
    except (PackError, OSError) as error:
        raise PackError(f"{subject}: {error}") from error


def check_counts(puzzles: int, words: int) -> None:
    for count, most, things in ((puzzles, MAX_PUZZLES, "puzzles"), (words, MAX_WORDS, "words")):
        if count > most:
            raise PackError(f"a pack holds up to {most:,} {things}, and this would have {count:,}")


def check_size(size: int, most: int, what: str) -> None:
    if size > most:
        raise PackError(f"{what} would take {size / 1e6:,.0f} MB, and the limit is {most / 1e6:,.0f} MB")
