"""What the benchmarks share."""

import time
from collections.abc import Callable, Iterable
from itertools import pairwise
from statistics import quantiles

from PySide6.QtCore import QCoreApplication, QEventLoop, QTimer


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    """Time some work and the repainting that follows it."""
    start = time.perf_counter()
    work(*arguments)
    QCoreApplication.processEvents()
    return (time.perf_counter() - start) * 1000


def wait(ms: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(ms, loop.quit)
    loop.exec()


def p95(times: list[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


def step_times(begin: Callable[..., Iterable[object]], *arguments: object) -> list[float]:
    """Time each step of some work that is done a little at a time."""
    stamps = [time.perf_counter()]
    steps = begin(*arguments)
    stamps.append(time.perf_counter())
    stamps += (time.perf_counter() for _ in steps)
    return [(after - before) * 1000 for before, after in pairwise(stamps)]
