"""A Picture Quiz with 10 and 100 phones on loopback, all answering within a second, and then restarted."""

import asyncio
import json
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing import get_context
from unittest.mock import patch

from PySide6.QtCore import QEventLoop, QTimer
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from catchgames.games.quiz.rules.moves import Begin
from catchgames.games.registry import GAMES
from catchgames.phones.room import Room
from catchgames.phones.seated_phone import SeatedPhone
from catchgames.rules.engine import new_match
from catchgames.rules.matching import load_dictionary
from catchgames.rules.moves import Join
from catchgames.ui.kit.application import start_application
from catchgames.ui.stage.stage import Stage
from tests.benchmarks.timing import p95, wait
from tests.phones.party import open_party

QUIZ = GAMES["quiz"]
SETTLE_SECONDS, RETRY_SECONDS = 2, 0.5


class Pupil:
    """It runs in the other process, and redials as the page does."""

    def __init__(self, authority, secret, place, delay):
        self.authority, self.hello, self.place, self.delay = authority, {"secret": secret}, place, delay
        self.sent = self.waited = self.answering = None
        self.bytes = 0

    async def play(self):
        url, origin = f"ws://{self.authority}/play", f"http://{self.authority}"
        for visit in range(2):
            while True:
                with suppress(OSError, WebSocketException):
                    self.socket = await connect(url, origin=origin, proxy=None)
                    break
                await asyncio.sleep(RETRY_SECONDS)
            await self.send("hello", **self.hello)
            with suppress(WebSocketException):
                async for text in self.socket:
                    await self.hear(json.loads(text), len(text), visit)
        return self.waited, self.bytes

    async def hear(self, reply, size, visit):
        kind = reply["type"]
        if kind == "ping":
            await self.send("pong", at=time.perf_counter() * 1000)
        elif kind == "welcome" and reply["token"]:
            self.hello = {"token": reply["token"]}
        elif kind == "welcome":
            await self.send("sit", place=self.place)
        elif kind == "heard":
            self.waited = (time.perf_counter() - self.sent) * 1000
        elif reply.get("buttons") and not self.answering:
            self.answering = asyncio.create_task(self.answer(reply["buttons"][0]["offer"]))
        self.bytes += size * bool(self.sent and kind != "ping" and not visit)

    async def answer(self, offer):
        await asyncio.sleep(SETTLE_SECONDS + self.delay)
        self.sent = time.perf_counter()
        await self.send("pick", offer=offer, at=self.sent * 1000, text=f"raining cats and {self.place} dogs")

    async def send(self, kind, **fields):
        await self.socket.send(json.dumps({"type": kind, **fields}))


def be_a_class(authority, secret, count):
    async def play():
        return await asyncio.gather(
            *(Pupil(authority, secret, at + 1, at / count).play() for at in range(count))
        )

    return asyncio.run(play())


def until(condition):
    """Run the real event loop, which adds no delay of its own."""
    loop, timer = QEventLoop(), QTimer(interval=5)
    timer.timeout.connect(lambda: condition() and loop.quit())
    timer.start()
    loop.exec()


def measure(count):
    with open_party() as party, ProcessPoolExecutor(1, get_context("spawn")) as elsewhere:
        party.window.resize(1920, 1080)
        party.window.start(new_match(QUIZ.rules, QUIZ.settings(), [Join(f"Pupil {n}") for n in range(count)]))
        room = party.turn_on()
        pupils = elsewhere.submit(be_a_class, room.server.authority, room.admission.secret, count)
        until(lambda: len(room.seating.connected) == count)
        party.model.do(Begin(False))
        card, id, work, frames = party.model.match.play.card, party.record.id, [], []
        until(lambda: party.model.clock_ms > SETTLE_SECONDS * 1000 - 100)
        with (
            timed(Room, "_answer_taps", work),
            timed(SeatedPhone, "hear", work),
            timed(Stage, "compose", frames),
        ):
            start, cpu = time.perf_counter(), time.thread_time()
            until(lambda: len(party.record.submissions(card)) == count)
            rate = len(frames) / (time.perf_counter() - start)
            busy = (time.thread_time() - cpu) * 1000
        wait(500)
        start = time.perf_counter()
        party.quit()
        party.launch()
        party.window.resume(id)
        until(lambda: party.window.match and party.room and len(party.room.seating.connected) == count)
        back = time.perf_counter() - start
        kept = len(party.record.submissions(card))
        party.window.phones.stop()
        waits, sizes = zip(*pupils.result(), strict=True)
    yield f"{count} phones: answers kept through a restart", kept, ""
    yield f"{count} phones: until an answer is acknowledged, p95", p95(waits), "ms"
    yield f"{count} phones: CPU for an answer", sum(work) / count, "ms"
    yield f"{count} phones: sent to phones for an answer", sum(sizes) / count, "B"
    yield f"{count} phones: frames a second meanwhile", rate, ""
    yield f"{count} phones: all CPU of the UI thread meanwhile", busy, "ms"
    yield f"{count} phones: until all are back after a restart", back, "s"


@contextmanager
def timed(owner, name, times):
    method = getattr(owner, name)

    def call(*arguments):
        start = time.thread_time()
        method(*arguments)
        times.append((time.thread_time() - start) * 1000)

    with patch.object(owner, name, call):
        yield


def run(samples):
    start_application()
    load_dictionary()
    for count in (10, 100):
        yield from measure(count)
