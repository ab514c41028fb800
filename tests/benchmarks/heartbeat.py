"""Timing what a person does, and how long the UI thread is held up by it and by whatever follows."""

from collections import defaultdict
from time import perf_counter

from PySide6.QtCore import QEventLoop, Qt, QTimer

from tests.benchmarks.timing import milliseconds, p95


class Heartbeat:
    def __init__(self):
        self.effects, self.blocks, self.waits = (defaultdict(list) for _ in range(3))
        self.area = ""

    def do(self, what, act, *arguments, ms=120, until=lambda: True):
        """Act, then run the event loop for some time and `until` something is true."""
        effect = milliseconds(act, *arguments)
        self.effects[self.area].append(effect)
        self.blocks[self.area].append((effect, what))
        if not until():
            self.waits[what].append(effect + milliseconds(self.wait, f"waiting for {what}", 0, until))
        self.wait(f"after {what}", ms)

    def wait(self, what, ms, until=lambda: True):
        loop, timer = QEventLoop(), QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
        began = last = perf_counter()
        longest = 0

        def beat():
            nonlocal last, longest
            longest = max(longest, perf_counter() - last)
            if (last := perf_counter()) - began > ms / 1000 and (until() or last - began > 120):
                loop.quit()

        timer.timeout.connect(beat)
        timer.start()
        loop.exec()
        timer.stop()
        assert until(), f"{self.area}: stuck {what}"
        self.blocks[self.area].append((longest * 1000, what))

    def results(self, worst=1):
        for area, effects in self.effects.items():
            yield f"{area}: {len(effects)} keys and clicks, p95", p95(effects), "ms"
            for ms, what in sorted(self.blocks[area], reverse=True)[:worst]:
                yield f"{area}: longest block ({what})", ms, "ms"
        for what, waits in self.waits.items():
            yield f"longest wait for {what}", max(waits), "ms"
        everything = [ms for effects in self.effects.values() for ms in effects]
        yield f"all {len(everything)} keys and clicks, p95", p95(everything), "ms"
