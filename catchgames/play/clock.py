"""The stopwatch behind every countdown."""

import time
from collections.abc import Callable


def monotonic_ms() -> int:
    # On Windows before Python 3.13, time.monotonic ticks only every 15.6 ms, which would blur a race.
    return time.perf_counter_ns() // 1_000_000


class Stopwatch:
    def __init__(self, now: Callable[[], int]) -> None:
        self._now = now
        self._banked = 0
        self._since: int | None = None
        self._stopped_at = 0

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def ms(self) -> int:
        return self._banked + (0 if self._since is None else self._now() - self._since)

    def ms_ago(self, ago: int) -> int:
        """Return the reading a moment ago. Time spent stopped is not wound back."""
        stopped_for = 0 if self.running else self._now() - self._stopped_at
        return self.ms - max(0, ago - stopped_for)

    def set(self, ms: int) -> None:
        self._banked, self._since = ms, None

    def run(self, running: bool) -> None:
        if running != self.running:
            self._banked, self._since = self.ms, self._now() if running else None
            self._stopped_at = self._now()
