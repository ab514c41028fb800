"""Running long work in another process, with progress and cancel.

A frozen program must call `multiprocessing.freeze_support()` before anything else.
"""

import logging
import multiprocessing
import signal
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, overload

from catchgames.work.steps import Failure, Result, Steps, Waiting

_REPORT_SECONDS = 0.05


@overload
def in_process(work: Callable[..., Iterator[Result]], *arguments: object) -> Steps[list[Result]]: ...
@overload
def in_process(work: Callable[..., Result], *arguments: object, outlasts: bool = False) -> Steps[Result]: ...
def in_process(work: Callable[..., object], *arguments: object, outlasts: bool = False) -> Steps[object]:
    """Call `work(*arguments, progress=...)`, and return its result or raise a Failure.

    A generator's results come back one a step, as a list, so that none takes long to unpickle.
    Dropping the steps stops the work at its next report. If it `outlasts` the window, quitting waits for it.
    """
    context = multiprocessing.get_context("spawn")
    try:
        pipe, theirs = context.Pipe()
        inbox, outbox = context.Pipe(duplex=False)
        with pipe:
            with theirs, inbox:
                context.Process(target=_run, args=(theirs, inbox), daemon=not outlasts).start()
            # Writing more than a pipe holds waits until the other process has started up and read it.
            threading.Thread(target=_send_work, args=(outbox, work, arguments), name="job").start()
            return (yield from _receive(pipe))
    except (EOFError, OSError) as error:
        raise Failure("the work stopped unexpectedly, perhaps for lack of memory") from error


def _receive(pipe: Connection) -> Steps[object]:
    parts, progress = [], Waiting()
    while True:
        while not pipe.poll():
            yield progress
        match pipe.recv():
            case "progress", done, total:
                progress = Waiting(done, total)
            case "part", part:
                parts.append(part)
            case ("last part",):
                return parts
            case "result", result:
                return result
            case "failure", reason:
                raise Failure(reason)
            case "bug", summary, details:
                logging.getLogger(__name__).error("A job failed:\n%s", details)
                raise Failure(f"Catch Games has a fault, which is noted in errors.log: {summary}")
        yield None


def _send_work(outbox: Connection, work: Callable[..., Any], arguments: tuple[object, ...]) -> None:
    with suppress(ConnectionError), outbox:
        outbox.send((work, arguments))


def _run(pipe: Connection, inbox: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    reported = 0.0

    def progress(done: int, total: int) -> None:
        nonlocal reported
        if time.monotonic() - reported > _REPORT_SECONDS:
            reported = time.monotonic()
            pipe.send(("progress", done, total))  # raises once the other end has cancelled, or died

    with suppress(ConnectionError), pipe:
        try:
            work, arguments = inbox.recv()
            if isinstance(result := work(*arguments, progress=progress), Iterator):
                for part in result:
                    pipe.send(("part", part))
                pipe.send(("last part",))
            else:
                pipe.send(("result", result))
        except (Failure, OSError) as error:
            pipe.send(("failure", str(error)))
        except MemoryError:
            pipe.send(("failure", "there isn't enough memory"))
        except Exception as error:
            pipe.send(("bug", repr(error), traceback.format_exc()))
