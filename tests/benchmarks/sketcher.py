"""Blip's drawings of every built-in word: the work of making them, and races against real drawing times."""

import json
import time
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from statistics import mean, median

from PySide6.QtGui import QGuiApplication

from catchgames.art.sketcher import draw_prop_in_steps
from catchgames.art.sketcher.timing import USUAL_MS
from catchgames.cards.drawable import drawable_prop
from catchgames.cards.pack import BUILTIN, load_pack
from catchgames.rules.marks import end_ms
from catchgames.work.steps import Task


def run(samples: Path | None) -> Iterator[tuple[str, float, str]]:
    _application = QGuiApplication([])
    props = list(filter(None, map(drawable_prop, load_pack(BUILTIN).every_word)))
    totals, longest, finishes, counts = [], 0.0, [], []
    for seed, prop in enumerate(props):
        task = Task(draw_prop_in_steps(prop, seed, "middle"))
        times = [time.thread_time(), *(time.thread_time() for _ in task), time.thread_time()]
        totals.append(1000 * (times[-1] - times[0]))
        longest = max(longest, *(1000 * (b - a) for a, b in pairwise(times)))
        finishes.append(end_ms(task.result[-1]))
        counts.append(len(task.result))
    yield f"{len(props)} words: median work for a drawing", median(totals), "ms"
    yield "most work for a drawing", max(totals), "ms"
    yield "longest step", longest, "ms"
    yield "median strokes", median(counts), ""
    if samples:
        rows = (samples / "strokes" / "quickdraw.ndjson").read_text("utf-8").splitlines()
        people = [json.loads(row)["drawing"][-1][2][-1] for row in rows]
        for pace, usual in USUAL_MS.items():
            times = [finish * usual / USUAL_MS["middle"] for finish in finishes]
            yield f"{pace}: median time", median(times) / 1000, "s"
            yield f"{pace}: finishes first", 100 * mean(a < b for a in times for b in people), "%"
