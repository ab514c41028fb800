"""Measuring a phone's delay, to tell when something was really pressed."""

from collections import deque
from statistics import median_low
from typing import NamedTuple

from catchgames.rules.moves import MOST_CORRECTION_MS

SAMPLES = 8
_ROUNDING_MS = 20


class _Sample(NamedTuple):
    trip: int
    offset: float
    """Our clock, less the phone's."""


class Delay(NamedTuple):
    offset: float | None = None
    lag: int = 0
    """One way, at best."""
    allowance: int = 0
    """The most that this phone's presses are ever dated back."""

    def claimed_age(self, at: float, arrived: int) -> int:
        """Return how long before its arrival the phone says that it made a message."""
        return 0 if self.offset is None else max(0, round(arrived - at - self.offset))

    def pressed(self, at: float, arrived: int) -> int:
        return arrived - min(self.claimed_age(at, arrived), self.allowance)


class DelayMeter:
    def __init__(self) -> None:
        self._samples: deque[_Sample] = deque(maxlen=SAMPLES)

    def add(self, sent: int, answered_at: float, arrived: int) -> Delay:
        """Take in one round trip, and return the delay as it now stands."""
        new = _Sample(arrived - sent, (sent + arrived) / 2 - answered_at)
        best = min(self._samples, default=new)
        if abs(new.offset - best.offset) > (new.trip + best.trip) / 2 + _ROUNDING_MS:
            self._samples.clear()  # A phone's clock stands still while it sleeps.
        self._samples.append(new)
        best = min(self._samples)
        # The whole trip, as all of the delay may lie one way. The usual trip, so that hiccups hold nobody up.
        usual = median_low(sample.trip for sample in self._samples)
        return Delay(best.offset, best.trip // 2, min(usual, MOST_CORRECTION_MS))
