"""The visible half of the canvas: the paper, letterboxed in a widget, and the cursor on it."""

from collections.abc import Iterable
from time import perf_counter

from PySide6.QtCore import QMargins, QPointF, QRect, QRectF, QSize, QSizeF, Qt, QTimer
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPaintEvent, QResizeEvent, QTransform
from PySide6.QtWidgets import QWidget

from catchgames.ink.cursor import Ring
from catchgames.ink.layer import InkLayer, board_transform
from catchgames.ink.recorder import Recorder
from catchgames.rules.marks import Mark, Stroke
from catchgames.work.runner import TaskRunner

CORNER = 14
CROWDED_MS, SHARED_FRAME_MS = 3.5, 8
"""Points this close in time, as from a gaming mouse, share frames. No display would keep up with them."""


class PaperView(QWidget):
    """Shows marks and the stroke under way, pixel for pixel on any display."""

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(240, 180)
        self._layer = InkLayer((), QSize(), undoes=True)
        self._recorder: Recorder | None = None
        self._runner = TaskRunner(self)
        self._runner.advanced.connect(self._show_progress)
        # Worked out once for each size, since every call into Qt adds to the wait for ink.
        self._ratio, self._paper, self._middle = 0.0, QRectF(), QRect()
        self._to_board = self._from_pixels = QTransform()
        self._underlay = QImage()
        self._ring: Ring | None = None
        self._points_shown, self._last_point_at = 0, 0.0
        self._next_frame = QTimer(self, singleShot=True, interval=SHARED_FRAME_MS)
        self._next_frame.setTimerType(Qt.TimerType.PreciseTimer)
        self._next_frame.timeout.connect(self._show_stroke)

    @property
    def marks(self) -> tuple[Mark, ...]:
        return self._layer.marks

    @property
    def stroke_under_way(self) -> Stroke | None:
        return self._recorder.stroke() if self._recorder else None

    @property
    def _has_ink(self) -> bool:
        return bool(self.marks or self._recorder)

    def set_underlay(self, image: QImage) -> None:
        """Show a pale picture to draw over, which is no part of the drawing."""
        self._underlay = image
        self.update()

    def board_rect(self) -> QRectF:
        """Return where the paper lies: on whole pixels of the display, so nothing is resampled."""
        if self._ratio != (ratio := self.devicePixelRatioF()):
            unit = max(1, int(min(self.width() / 4, self.height() / 3) * ratio))
            size = QSize(4 * unit, 3 * unit)
            spare = (self.size() * ratio - size) / 2
            self._paper = QRectF(QPointF(spare.width(), spare.height()) / ratio, QSizeF(size) / ratio)
            self._ratio = ratio
            self._middle = self._paper.toRect() - (QMargins() + CORNER + 1)
            self._to_board = board_transform(self._paper).inverted()[0]
            self._from_pixels = QTransform(1 / ratio, 0, 0, 1 / ratio, self._paper.x(), self._paper.y())
            if size != self._layer.image.size():
                self._layer.resize(size)
                self._points_shown = 0
                if self._has_ink:
                    self._runner.start(self._layer.catch_up())
        return self._paper

    def to_board(self, position: QPointF) -> QPointF:
        self.board_rect()
        return self._to_board.map(position)

    def from_board(self, place: QPointF) -> QPointF:
        return board_transform(self.board_rect()).map(place)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._ratio = 0.0
        if self._has_ink:  # Blank paper can wait for the layout to settle.
            self._show_marks(self.marks)

    def paintEvent(self, event: QPaintEvent) -> None:
        paper = self.board_rect()
        with QPainter(self) as painter:
            painter.setTransform(self._from_pixels)
            painter.drawImage(0, 0, self._layer.image)
            painter.resetTransform()
            if not self._underlay.isNull():
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
                painter.drawImage(paper, self._underlay)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            if self._ring:
                self._ring.paint(painter)
            if not self._middle.contains(event.rect()):
                surround = QPainterPath()
                surround.addRect(self.rect().adjusted(-1, -1, 1, 1))
                surround.addRoundedRect(paper, CORNER, CORNER)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.fillPath(surround, self.palette().window())

    def _show_marks(self, marks: Iterable[Mark]) -> None:
        self.board_rect()
        self._layer.set_marks(marks)
        self._points_shown = 0
        self._runner.start_now(self._layer.catch_up())

    def _show_progress(self) -> None:
        self._show_stroke()
        self.update()

    def _keep_stroke(self, stroke: Stroke) -> None:
        """Add the stroke that was under way to the marks."""
        if self._runner.task:
            self._show_marks((*self.marks, stroke))
        else:
            self._layer.set_marks((*self.marks, stroke))
            self._layer.close_stroke(stroke)

    def _show_stroke_soon(self) -> None:
        before, self._last_point_at = self._last_point_at, perf_counter()
        if 1000 * (self._last_point_at - before) >= CROWDED_MS:
            self._show_stroke()
        elif not self._next_frame.isActive():
            self._next_frame.start()

    def _show_stroke(self) -> None:
        """Bring the stroke under way up to its latest point, once the strokes beneath it are there."""
        self._next_frame.stop()
        recorder = self._recorder
        if self._runner.task or not recorder or not (points := recorder.points[self._points_shown :]):
            return
        self._points_shown = len(recorder.points)
        pixels = self._layer.extend(points, recorder.ink)
        self.update(self._from_pixels.mapRect(pixels.toRectF()).toAlignedRect())

    def _show_ring(self, ring: Ring | None) -> None:
        for each in filter(None, (self._ring, ring)):
            self.update(each.box)
        self._ring = ring
