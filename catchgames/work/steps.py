"""Slow work as a generator that pauses often. A window runs a slice at a time; a command runs it through."""

import math
import time
from collections.abc import Generator, Iterator
from typing import Generic, NamedTuple, TypeVar

Result = TypeVar("Result")
SLICE_MS = 4.0


class Waiting(NamedTuple):
    """Yielded while a thread or another process has the work, with how far that has got."""

    done: int = 0
    total: int = 0


Steps = Generator[Waiting | None, None, Result]


class Failure(Exception):
    """Work that couldn't be done, for a reason that the user can act on."""


class Task(Generic[Result]):
    """Steps under way. Several callers may share one, and dropping the last of them cancels it."""

    def __init__(self, steps: Steps[Result]) -> None:
        self._steps = steps
        self._error: Exception | None = None
        self.has_ended = False

    @property
    def result(self) -> Result:
        """What the steps returned. If they failed, every caller gets their exception."""
        if self._error:
            raise self._error
        return self._result

    def advance(self, until: float) -> bool:
        """Work until a deadline, or until there is something to wait for. Return whether it has ended."""
        for waiting in self:
            if waiting or time.perf_counter() >= until:
                break
        return self.has_ended

    def finish(self) -> Result:
        while not self.advance(math.inf):
            time.sleep(0.0005)
        return self.result

    def __iter__(self) -> Iterator[Waiting | None]:
        return self

    def __next__(self) -> Waiting | None:
        if not self.has_ended:
            try:
                return next(self._steps)
            except StopIteration as end:
                self._result: Result = end.value
            except Exception as error:
                self._error = error
            self.has_ended = True
        raise StopIteration(self.result)


def deadline(slices: int = 1) -> float:
    """Return when a slice of work that starts now should end."""
    return time.perf_counter() + slices * SLICE_MS / 1000


def finish(steps: Steps[Result]) -> Result:
    return Task(steps).finish()
