"""Taking in one phone's strokes, at times that the game's own clock allows."""

from collections.abc import Sequence

from msgspec.structs import replace

from catchgames.phones.messages import Ink
from catchgames.phones.replies import Board
from catchgames.play.model import GameModel
from catchgames.play.views import Easel
from catchgames.rules.marks import Mark, Stroke, end_ms

MOST_SAMPLES = 30_000
GRACE_MS = 1000
"""How long after STOP the ink that was already on its way is still taken."""
LATEST_MS = 2000
"""Ink that arrives later than this counts as having been drawn this long ago."""


def count_samples(marks: Sequence[Mark]) -> int:
    return sum(len(mark.points) if isinstance(mark, Stroke) else 1 for mark in marks)


class Pad:
    """One spell of drawing: from the word appearing, or a pause ending, until the pen must stop."""

    def __init__(self, model: GameModel, easel: Easel) -> None:
        self._model, self.card, self._player = model, easel.card, easel.seat.id
        self._key = f"{model.record.id}:{easel.card.deck}:{easel.card.number}:{easel.seat.id}"
        self.started = model.now() - model.clock_ms
        """When the clock would have read 0. The model's own clock starts again at STOP."""
        self.closed_at: int | None = None

    @property
    def marks(self) -> Sequence[Mark]:
        return self._model.record.marks(self.card, self._player)

    def board(self) -> Board:
        return Board(self._key, tuple(self.marks), self._model.clock_ms)

    def close(self) -> None:
        if self.closed_at is None:
            self.closed_at = self._model.now()

    def take(self, ink: Ink) -> None:
        now, marks = self._model.now(), self.marks
        if ink.board != self._key or (self.closed_at is not None and now > self.closed_at + GRACE_MS):
            return
        have = count_samples(marks)
        repeated = have - ink.after
        if not 0 <= repeated < count_samples([ink.mark]) or have >= MOST_SAMPLES:
            return
        latest = (now if self.closed_at is None else self.closed_at) - self.started
        earliest = max(end_ms(marks[-1]) if marks else 0, latest - LATEST_MS)

        def allowed(ms: int) -> int:
            return max(earliest, min(ms, latest))

        if not isinstance(ink.mark, Stroke):
            if self.closed_at is None or ink.mark.ms <= latest:
                self._model.add_mark(self.card, self._player, type(ink.mark)(allowed(ink.mark.ms)))
            return
        points = []
        for point in ink.mark.points[repeated : repeated + MOST_SAMPLES - have]:
            if self.closed_at is not None and point.ms > latest:
                break
            earliest = allowed(point.ms)
            points.append(replace(point, ms=earliest))
        if points:
            stroke = Stroke(tuple(points), ink.mark.ink)
            self._model.add_mark(self.card, self._player, stroke, ink.continues or repeated > 0)
