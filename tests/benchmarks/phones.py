"""Phones on loopback: how soon a buzz reaches the stage, how fairly, and what streamed ink costs a frame."""

import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from itertools import pairwise
from multiprocessing import get_context
from statistics import median
from types import SimpleNamespace

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from catchgames.games.sketch.rules.state import Drawing
from catchgames.rules.marks import count_points
from catchgames.rules.moves import Next
from catchgames.ui.kit.application import start_application
from tests.benchmarks.timing import p95
from tests.phones.handset import Handset, own_clock
from tests.phones.party import open_party, until
from tests.rules.table import BO, NAMES

FLUSHES_A_SECOND, STREAM_SECONDS = 25, 4
phones = []
"""These, and the functions down to `table`, are in a process of their own."""


def join(authority, secret, lags):
    room = SimpleNamespace(server=SimpleNamespace(authority=authority))
    phones.extend(Handset(room, lag, secret=secret).sit(name) for name, lag in zip(NAMES, lags, strict=False))
    until(lambda: all(phone.pongs > 4 for phone in phones))


def buzz(seat):
    offer = phones[seat].offer("Buzz")
    phones[seat].send("pick", **offer, at=(start := own_clock()))
    return start


def buzz_through_lag():
    _, slow, quick = phones
    offers, start = {phone: phone.offer("Buzz") for phone in (slow, quick)}, own_clock()
    for phone, pressed, arrives in ((quick, 80, 80), (slow, 0, 150)):
        time.sleep(max(0, start + arrives - own_clock()) / 1000)
        phone.send("pick", **offers[phone], at=start + pressed)


def stream(batch):
    start = time.monotonic()
    for flush in range(STREAM_SECONDS * FLUSHES_A_SECOND if batch else 0):
        time.sleep(max(0, start + flush / FLUSHES_A_SECOND - time.monotonic()))
        times = [flush * 1000 // FLUSHES_A_SECOND] * batch
        for drawer in phones[1:]:
            drawer.draw(*times, after=flush * batch, continues=flush % FLUSHES_A_SECOND > 0)


@contextmanager
def table(lags, **how):
    with open_party() as party, ProcessPoolExecutor(1, get_context("spawn")) as elsewhere:
        party.window.resize(1920, 1080)
        room = party.begin(len(lags), **how)
        until((joining := elsewhere.submit(join, room.server.authority, room.admission.secret, lags)).done)
        joining.result()
        yield party, elsewhere.submit


def play_for(ms, or_until=None):
    loop = QEventLoop()
    QTimer.singleShot(ms, loop, loop.quit)
    if or_until:
        or_until.connect(loop.quit)
    loop.exec()


def buzzing(party, submit, *how):
    """Open the buzzers, have the phones press, and return what they report once the stage knows."""
    if party.phase.buzzed:
        party.do("undo", "pause")
    play_for(150)
    pressing = submit(*how)
    play_for(5000, or_until=party.model.stage_changed)
    return pressing


def buzzes(count):
    with table([0] * count, own_cards=1, seconds=120) as (party, submit):
        party.do(Next(), Next())
        play_for(1500)
        reached, painted, changes = [], [], []
        party.model.stage_changed.connect(lambda view: changes.append(own_clock()))
        for number in range(60):
            pressing = buzzing(party, submit, buzz, 1 + number % (count - 1))
            QApplication.processEvents()
            painted.append(own_clock() - pressing.result())
            reached.append(changes[-1] - pressing.result())
    yield f"{count} phones: median from a buzz to the stage", median(reached), "ms"
    yield f"{count} phones: p95 from a buzz to the stage", p95(reached), "ms"
    yield f"{count} phones: p95 from a buzz to the stage repainted at 1080p", p95(painted), "ms"


def fairness(rounds=20):
    with table([0, 0.15, 0], own_cards=1, seconds=120) as (party, submit):
        party.do(Next(), Next())
        wins = 0
        for _ in range(rounds):
            buzzing(party, submit, buzz_through_lag).result()
            play_for(300)
            wins += party.phase.buzzed == BO
    yield "a press 80 ms earlier wins through 150 ms more lag", 100 * wins / rounds, "%"


def streaming(rate):
    with table([0] * 6, game="sketch") as (party, submit):
        party.click("Start the race")
        party.reach(Drawing)
        stage, frames = party.window.match.stage_desk.stage, []

        def frame():
            stage.refresh()
            frames.append(own_clock())

        play_for(1000)
        ticker = QTimer(interval=16, timerType=Qt.TimerType.PreciseTimer, timeout=frame)
        ticker.start()
        submit(stream, rate // FLUSHES_A_SECOND)
        busy = time.process_time()
        play_for(STREAM_SECONDS * 1000)
        busy = time.process_time() - busy
        ticker.stop()
        until(
            lambda: all(count_points(party.marks(id)) == rate * STREAM_SECONDS for id in party.play.drawers)
        )
    what = f"5 boards at {rate} points a second"
    yield f"{what}: game and server's work for each frame", 1000 * busy / len(frames), "ms"
    yield f"{what}: p95 gap between frames due every 16 ms", p95([b - a for a, b in pairwise(frames)]), "ms"


def run(samples):
    start_application()
    for count in (3, 8):
        yield from buzzes(count)
    yield from fairness()
    for rate in (0, 125, 1250):
        yield from streaming(rate)
