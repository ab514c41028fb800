"""Timing what a person does, and how long the UI thread is held up by it and by whatever follows."""

from collections import defaultdict
from itertools import pairwise
from time import perf_counter

from PySide6.QtCore import QCoreApplication, QEventLoop, Qt, QTimer

from tests.benchmarks.timing import clock, p95

P95_LIMIT_MS, BLOCK_LIMIT_MS = 25, 100


class Heartbeat:
    def __init__(self):
        self.effects, self.blocks, self.waits = (defaultdict(list) for _ in range(3))
        self.area = ""
        self._timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
        self._timer.start()

    def is_ready(self):
        return True

    def do(self, what, act, *arguments, ms=120):
        """Act, then run the event loop until the program is ready for more, and for some time after."""
        began = clock()
        act(*arguments)
        QCoreApplication.sendPostedEvents()  # laying out
        QCoreApplication.sendPostedEvents()  # painting
        if waits := not self.is_ready():
            self.wait(what, 0, self.is_ready, since=began)
            QCoreApplication.sendPostedEvents()
            self.waits[what].append((clock() - began) * 1000)
        self.effects[self.area].append(((clock() - began) * 1000, what))
        self.wait(what, ms, since=None if waits else began)

    def wait(self, what, ms, until=lambda: True, since=None):
        loop, beats, began = QEventLoop(), [since or clock()], perf_counter()

        def beat():
            beats.append(clock())
            if (taken := perf_counter() - began) > ms / 1000 and (until() or taken > 120):
                loop.quit()

        self._timer.timeout.connect(beat)
        loop.exec()
        self._timer.timeout.disconnect(beat)
        assert until(), f"{self.area}: stuck at {what}"
        self.blocks[self.area].append((max(b - a for a, b in pairwise(beats)) * 1000, what))

    def results(self):
        for area, effects in self.effects.items():
            yield f"{area}: {len(effects)} keys and clicks, p95", p95([ms for ms, _ in effects]), "ms"
            for name, times in (("slowest to show", effects), ("longest block", self.blocks[area])):
                ms, what = max(times)
                yield f"{area}: {name} ({what})", ms, "ms"
        everything = [ms for effects in self.effects.values() for ms, _ in effects]
        yield f"all {len(everything)} keys and clicks, p95 (limit {P95_LIMIT_MS})", p95(everything), "ms"
        ms, what = max(max(blocks) for blocks in self.blocks.values())
        yield f"longest block of all (limit {BLOCK_LIMIT_MS}; {what})", ms, "ms"
        for what, waits in self.waits.items():
            yield f"longest wait for {what}", max(waits), "ms"
