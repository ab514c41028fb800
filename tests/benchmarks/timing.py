"""What the benchmarks share."""

import os
import time
from collections.abc import Callable
from statistics import quantiles

from PySide6.QtCore import QCoreApplication, QEventLoop, QTimer

clock = time.thread_time if os.environ.get("CATCHGAMES_CPU_TIME") else time.perf_counter


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    """Time some work and the repainting that follows it."""
    start = clock()
    work(*arguments)
    QCoreApplication.processEvents()
    return (clock() - start) * 1000


def wait(ms: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(ms, loop.quit)
    loop.exec()


def p95(times: list[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]
