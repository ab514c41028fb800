"""A widget whose frames are a function of the time, and come only when something changes."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from catchgames.play.clock import monotonic_ms
from catchgames.storage.preferences import load_preferences

FRAME_SECONDS = 0.016


class AnimatedView(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.now: Callable[[], int] = monotonic_ms
        self.animates = True
        """Whether the frame being composed may move: not with reduced motion."""
        self._born: dict[Hashable, float] = {}
        self._alive: dict[Hashable, float] = {}
        self._seconds, self._wait = 0.0, math.inf
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.refresh)

    def refresh(self) -> None:
        raise NotImplementedError

    def age(self, key: Hashable) -> float:
        """Return the seconds for which every frame has asked about this key."""
        return self._seconds - self._alive.setdefault(key, self._born.get(key, self._seconds))

    def is_new(self, key: Hashable) -> bool:
        """Whether this is the first frame in a row to ask about this key."""
        self.age(key)
        return key not in self._born

    def progress(self, key: Hashable, seconds: float, delay: float = 0) -> float:
        """Return how far a one-off animation has got, from 0 to 1, and keep frames coming until it ends."""
        age = self.age(("once", key)) - delay
        if not self.animates or age >= seconds:
            return 1
        self.wake_in(-age)
        return max(0, age / seconds)

    def wake_in(self, seconds: float) -> None:
        self._wait = min(self._wait, max(FRAME_SECONDS, seconds))

    def cut_short(self) -> None:
        """Jump every one-off animation to its end."""
        for key in self._born:
            if isinstance(key, tuple) and key[0] == "once":
                self._born[key] = -math.inf
        self._timer.start(0)  # not now: the key that was pressed may bring a new view first

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    @contextmanager
    def frame_for_now(self) -> Iterator[None]:
        self._alive, self._wait = {}, math.inf
        self._seconds, self.animates = self.now() / 1000, not load_preferences().reduced_motion
        yield
        self._born = self._alive
        if self._wait < math.inf:
            self._timer.start(round(self._wait * 1000))
