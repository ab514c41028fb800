"""10 and 100 phones on loopback all answer within a second. Then the quiz is killed, and relaunched."""

import asyncio
import json
import time
from concurrent.futures import ThreadPoolExecutor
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
from catchgames.storage.database import read_only
from catchgames.storage.folders import data_folder
from catchgames.ui.kit.application import start_application
from catchgames.ui.shell import launch
from catchgames.ui.stage.stage import Stage
from tests.benchmarks.timing import p95, wait
from tests.phones.party import open_party

QUIZ = GAMES["quiz"]
SETTLE_SECONDS, RETRY_SECONDS = 2, 0.5


class Pupil:
    """It redials as the page does, and leaves once it is back in its seat."""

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
                    await self.hear(reply := json.loads(text), len(text), visit)
                    if visit and reply["type"] == "screen":
                        return self.waited, self.bytes, time.perf_counter()
        raise AssertionError("A phone lost its seat")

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


def host(count, report):
    """Play one card in a process of its own, and wait to be killed."""
    start_application()
    load_dictionary()
    with open_party() as party:
        party.window.resize(1920, 1080)
        party.window.start(new_match(QUIZ.rules, QUIZ.settings(), [Join(f"Pupil {n}") for n in range(count)]))
        room = party.turn_on()
        report.put((room.server.authority, room.admission.secret))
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
        report.put((id, work, rate, busy))
        until(lambda: False)


def resume(id):
    launch.run(GAMES, lambda window: window.resume(id))


@contextmanager
def until_killed(target, *arguments):
    process = get_context("spawn").Process(target=target, args=arguments)
    process.start()
    try:
        yield
    finally:
        process.kill()
        process.join()


def measure(count):
    report = get_context("spawn").Queue()
    with ThreadPoolExecutor(1) as classroom:
        with until_killed(host, count, report):
            pupils = classroom.submit(be_a_class, *report.get(timeout=60), count)
            id, work, rate, busy = report.get(timeout=60)
        killed = time.perf_counter()
        with until_killed(resume, id):
            waits, sizes, returns = zip(*pupils.result(), strict=True)
    ((kept,),) = read_only(data_folder(), f"SELECT count(*) FROM marks WHERE match = {id}")
    yield f"{count} phones: answers kept through a kill", kept, ""
    yield f"{count} phones: until an answer is acknowledged, p95", p95(waits), "ms"
    yield f"{count} phones: CPU for an answer", sum(work) / count, "ms"
    yield f"{count} phones: sent to phones for an answer", sum(sizes) / count, "B"
    yield f"{count} phones: frames a second meanwhile", rate, ""
    yield f"{count} phones: all CPU of the UI thread meanwhile", busy, "ms"
    yield f"{count} phones: until all are back, from the kill", max(returns) - killed, "s"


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
    for count in (10, 100):
        yield from measure(count)
