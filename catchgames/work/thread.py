"""Handing a call to a thread. It pays only for one that frees the GIL: decoding a photo, or disk work."""

from concurrent.futures import Future, ThreadPoolExecutor

from catchgames.work.steps import Result, Steps, Waiting

in_thread = ThreadPoolExecutor(1, "work").submit
"""There is one thread, so writes reach the disk in the order that they were asked for."""


def result_of(future: Future[Result]) -> Steps[Result]:
    while not future.done():
        yield Waiting()
    return future.result()
