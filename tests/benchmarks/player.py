"""Plays whole matches through the real window, a key at a time, skipping the time in between."""

import random
import time
from itertools import cycle, islice

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from catchgames.games.registry import GAMES
from catchgames.play import clock
from catchgames.play.newcomers import newcomer
from catchgames.rules.engine import new_match
from catchgames.rules.marks import Point, Stroke
from catchgames.rules.moves import DESK, Join
from catchgames.rules.state import Finished
from tests.benchmarks.ink import sample_drawings

_KEYS = {"Space": Qt.Key.Key_Space, "Enter": Qt.Key.Key_Return}


def table(count):
    players: list[Join] = []
    for name in ("Ann", "Bo", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal")[:count]:
        players.append(newcomer(name, players))
    return players


class HurriedTime:
    """The real time, plus whatever players have skipped."""

    skipped_ms = 0

    @classmethod
    def perf_counter_ns(cls):
        return time.perf_counter_ns() + cls.skipped_ms * 1_000_000


class Player:
    """Takes over the match in a window. Each board gets `crowding` drawings, one on top of another."""

    def __init__(self, window, samples, crowding=1):
        clock.time = HurriedTime
        self.window, self.model, self._crowding = window, window.match.model, crowding
        self._dice = random.Random(len(self.model.match.players))
        self._drawings = cycle(sample_drawings(samples))

    @classmethod
    def starting(cls, window, settings, players, samples):
        window.show()
        window.start(new_match(GAMES[settings.game].rules, settings, table(players), seed=players))
        QApplication.processEvents()
        return cls(window, samples)

    def presses(self):
        """Yield the name of each key to press, until the match is over."""
        for _ in range(5000):
            if isinstance(self.model.match.play, Finished):
                return
            self._skip(3000)
            if easel := self.model.view_for(DESK).board:
                self._draw(easel)
            usual = ("main", "player", "right", "wrong", "wrong", "done")
            offers = self.model.view_for(DESK).offers
            choices = [offer for look in usual for offer in offers if offer.look == look and offer.enabled]
            yield self._dice.choice(choices).key
        raise RuntimeError("The match is stuck")

    def _draw(self, easel):
        """Add strokes as a phone would, all within ten seconds."""
        strokes = [mark for drawing in islice(self._drawings, self._crowding) for mark in drawing.marks]
        for number, stroke in enumerate(strokes):
            ms = 10_000 * number // len(strokes)
            points = tuple(Point(point.x, point.y, ms, point.pressure) for point in stroke.points)
            self.model.add_mark(easel.card, easel.seat.id, Stroke(points))
        self._skip(10_000 + self._dice.randrange(5000))

    def _skip(self, ms):
        """In stages, or the model would take it that the computer had slept."""
        for _ in range(0, ms, 3000):
            HurriedTime.skipped_ms += 3000
            self.model.tick()

    def press(self, name):
        modifiers = Qt.KeyboardModifier.ControlModifier if "Ctrl+" in name else Qt.KeyboardModifier.NoModifier
        QApplication.sendEvent(
            self.window, QKeyEvent(QEvent.Type.KeyPress, _KEYS.get(name, ord(name[-1])), modifiers)
        )
