"""What drawing costs: each pen event, undo and wind-back on a crowded board, and replay on the stage."""

import json
import math
import random
from collections.abc import Iterator
from functools import cache
from itertools import chain, cycle, islice
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtTest import QTest

from catchgames.ink.artwork import Artwork
from catchgames.ink.canvas import InkCanvas
from catchgames.ink.painting import Playback
from catchgames.ink.ribbon import known_shapes
from catchgames.rules.marks import BOARD_HEIGHT, BOARD_WIDTH, Point, Stroke, end_ms, marks_until
from catchgames.ui.kit.application import start_application
from tests.benchmarks.timing import milliseconds, p95
from tests.ink.boards import board_image

BOARD, STAGE = QSize(1280, 960), QSize(1040, 780)


@cache
def sample_drawings(samples: Path | None) -> list[Artwork]:
    """Read Quick, Draw! style .ndjson files anywhere under a folder, or else make up some scribbles."""
    files = sorted(samples.rglob("*.ndjson")) if samples else []
    records = [json.loads(line) for file in files for line in file.read_text("utf-8").splitlines()]
    records = records or [{"word": "scribble", "drawing": _scribble(random.Random(n))} for n in range(150)]
    return [Artwork(r["word"], "Ann", n, _fitted(r["drawing"])) for n, r in enumerate(records)]


def _scribble(dice: random.Random) -> list:
    arcs = [[dice.uniform(20, 200) for _ in range(4)] for _ in range(6)]
    steps = range(45)
    return [
        [
            [x + a * math.cos(i / 9) for i in steps],
            [y + b * math.sin(i / 7) for i in steps],
            [12 * i for i in steps],
        ]
        for x, y, a, b in arcs
    ]


def _fitted(strokes: list) -> tuple[Stroke, ...]:
    xs, ys = (list(chain.from_iterable(stroke[axis] for stroke in strokes)) for axis in (0, 1))
    left, top, width, height = min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    scale = 0.85 * min(BOARD_WIDTH / width, BOARD_HEIGHT / height)

    def point(x: float, y: float, ms: float, pressure: float = 0.55) -> Point:
        x, y = (x - left - width / 2) * scale, (y - top - height / 2) * scale
        return Point(x + BOARD_WIDTH / 2, y + BOARD_HEIGHT / 2, int(ms), pressure)

    return tuple(Stroke(tuple(map(point, *stroke))) for stroke in strokes)


def _crowded_board(drawings: list[Artwork], count: int) -> list[Stroke]:
    strokes = islice(cycle(chain.from_iterable(drawing.marks for drawing in drawings)), count)
    return [
        Stroke(tuple(replace(point, ms=1000 * n + min(i, 999)) for i, point in enumerate(stroke.points)))
        for n, stroke in enumerate(strokes)
    ]


def _replay(canvas: InkCanvas, strokes: list[Stroke]) -> Iterator[float]:
    for stroke in strokes:
        first, *rest = (canvas.from_board(QPointF(point.x, point.y)).toPoint() for point in stroke.points)
        QTest.mousePress(canvas, Qt.MouseButton.LeftButton, pos=first)
        for position in rest:
            QTest.qSleep(3)  # any sooner and the canvas would let two events share a frame
            yield milliseconds(QTest.mouseMove, canvas, position)
        QTest.mouseRelease(canvas, Qt.MouseButton.LeftButton, pos=(rest or [first])[-1])


def run(samples: Path | None) -> Iterator[tuple[str, float, str]]:
    start_application()
    drawings = sample_drawings(samples)
    canvas = InkCanvas()
    canvas.resize(BOARD)
    canvas.show()
    for count in (30, 300):
        strokes, board = _crowded_board(drawings, count), f"{count} strokes"
        known_shapes.cache_clear()
        yield f"paint {board} from nothing", milliseconds(board_image, strokes, STAGE), "ms"
        canvas.begin(strokes, int)
        yield f"pen event to paint, over {board}, p95", p95(list(_replay(canvas, strokes[:12]))), "ms"
        undos = [milliseconds(canvas.take_back) for _ in range(count)]
        yield f"undo, {board}, p95", p95(undos), "ms"
        winds = []
        for step in range(40):
            milliseconds(canvas.begin, strokes, int)
            winds.append(
                milliseconds(canvas.begin, marks_until(strokes, end_ms(strokes[-1]) * step // 40), int)
            )
        yield f"wind back, {board}, p95", p95(winds), "ms"
        playback = Playback(strokes, STAGE)
        frames = [milliseconds(playback.seek(frame / 180).finish) for frame in range(181)]
        yield f"frame of a 3 s replay, {board}, p95", p95(frames), "ms"
    canvas.stop()
    canvas.close()
