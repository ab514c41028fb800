"""Drawn words: Blip's, which unfold with the clock, and a volunteer's, which grow as they draw."""

from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from catchgames.art import theme
from catchgames.art.sketcher import draw_prop_in_steps
from catchgames.games.quiz.views.scenes import Sketch
from catchgames.ink.layer import InkLayer
from catchgames.ink.painting import Playback
from catchgames.ink.ribbon import HANDFUL
from catchgames.play.views import Timer
from catchgames.rules.marks import Mark, Stroke, visible_strokes
from catchgames.ui.kit.animated import FRAME_SECONDS
from catchgames.ui.stage.scene_view import SceneView
from catchgames.work.steps import Steps, Task

_DRAWING_SHARE = 0.6
"""Blip has finished when this much of the clock has gone."""


class _GrowingInk:
    """Keeps its last picture up until the next is ready."""

    def __init__(self, size: QSize) -> None:
        self._size, self.image = size, QImage()
        self.shown: tuple[Sketch, float] | None = None
        self._playback: Playback | None = None
        self._layer: InkLayer | None = None
        self._strokes: list[Stroke] = []
        self._task: Task[None] | None = None

    def work_towards(self, sketch: Sketch, share: float) -> Task[None]:
        if not self._task or (self._task.has_ended and self.shown != (sketch, share)):
            self._task = Task(self._paint(sketch, share))
        return self._task

    def _paint(self, sketch: Sketch, share: float) -> Steps[None]:
        if sketch.prop:
            if not self._playback:
                marks: tuple[Mark, ...] = yield from draw_prop_in_steps(sketch.prop, sketch.seed, "easy")
                self._playback = Playback(marks, self._size)
            yield from self._playback.seek(share)
            self.image = self._playback.image
        else:
            yield from self._draw_on(visible_strokes(sketch.marks))
        self.shown = sketch, share

    def _draw_on(self, strokes: list[Stroke]) -> Steps[None]:
        """Paint only the new points, unless some have been taken back. The last stroke is left open."""
        painted, self._strokes = self._strokes, strokes
        if not (self._layer and len(painted) <= len(strokes) and all(map(_begins, painted, strokes))):
            self._layer, painted = InkLayer((), self._size), []
        for at, stroke in enumerate(strokes):
            if at >= max(1, len(painted)):
                self._layer.close_stroke(strokes[at - 1])
            for start in range(len(painted[at].points) if painted[at:] else 0, len(stroke.points), HANDFUL):
                self._layer.extend(stroke.points[start : start + HANDFUL], stroke.ink)
                yield None
        self.image = self._layer.image


def _begins(start: Stroke, whole: Stroke) -> bool:
    return start.points == whole.points[: len(start.points)]


def put_sketch(stage: SceneView, box: QRectF, sketch: Sketch, played: Timer | None = None) -> None:
    share, size = 1.0, (box.size() * stage.unit).toSize()
    if played and sketch.prop:
        share = min(1, (1 - stage.left_ms(played) / played.limit_ms) / _DRAWING_SHARE)
    ink = stage.keep(("sketch", sketch.card), size, partial(_GrowingInk, size))
    stage.work_on(ink.work_towards(sketch, share))
    if ink.shown != (sketch, share) or (played and played.running and share < 1):
        stage.wake_in(FRAME_SECONDS)

    def paint(painter: QPainter, pixels: QRectF) -> None:
        painter.fillRect(pixels, theme.WHITE)
        painter.drawImage(0, 0, ink.image)

    stage.put_live((sketch.card, ink.shown), box, paint, opaque=True)
