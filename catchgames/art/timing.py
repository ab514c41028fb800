"""A time in a picture's life, and the cues that say how a thing shows at each one."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtGui import QPainterPath, QTransform

from catchgames.cards.scene import Beat


class CardTime(NamedTuple):
    """All that a frame depends on, besides its picture."""

    story: float | None = None
    """Seconds into the story, or None for the whole picture."""
    loop: float | None = None
    """Seconds into the gentle loop, or None for no loop."""
    reduced: bool = False
    """Whether each beat happens at once, with no movement."""

    def progress(self, beat: Beat, gradual: bool = False) -> float:
        """Return 0 before a beat and 1 after it. With reduced motion, a gradual one takes a step a second."""
        if self.story is None or self.story >= beat.end:
            return 1
        if self.story < beat.start:
            return 0
        if not self.reduced:
            return (self.story - beat.start) / (beat.end - beat.start)
        steps = math.ceil(beat.end - beat.start)
        return (int(self.story - beat.start) + 1) / steps if gradual else 1

    def is_during(self, beats: Sequence[Beat]) -> bool:
        return self.story is not None and any(beat.start <= self.story < beat.end for beat in beats)


STILL = CardTime()


class Showing(NamedTuple):
    """One appearance of a thing, or of a piece of it. The clip moves with it."""

    transform: QTransform | None = None
    opacity: float = 1
    clip: QPainterPath | None = None


HIDDEN: Sequence[Showing] = ()
AT_REST: Sequence[Showing] = (Showing(),)


class Cue(NamedTuple):
    beats: Sequence[Beat]
    """Outside these, nothing about it changes."""
    show: Callable[[CardTime], Sequence[Showing]]
