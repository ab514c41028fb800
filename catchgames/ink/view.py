"""The visible half of the canvas: the paper, letterboxed in a widget, and the cursor on it."""

from time import perf_counter

from PySide6.QtCore import QMargins, QPointF, QRect, QRectF, QSize, QSizeF, Qt, QTimer
from PySide6.QtGui import (
    QCursor,
    QImage,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from catchgames.ink.raster import COLOURS, PAPER, Raster, board_transform
from catchgames.ink.recorder import Recorder
from catchgames.ink.ribbon import ERASER_RADIUS
from catchgames.rules.marks import BOARD_WIDTH, ERASER, Mark, Stroke, visible_strokes
from catchgames.work.runner import TaskRunner

CORNER = 14
CROWDED_MS, SHARED_FRAME_MS = 3.5, 8
"""Points this close in time, as from a gaming mouse, share frames. No display would keep up with them."""
UNDO_SLICES = 3  # enough for an undo to be whole in its first frame
MOUSE_RING, BOLD_RING, RING_EDGE = 9, 20, 5


class BoardView(QWidget):
    """Shows marks and the stroke under way, pixel for pixel on any display."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(240, 180)
        self._marks: list[Mark] = []
        self._recorder: Recorder | None = None
        self._cached: Raster | None = None
        self._repainting = TaskRunner(self)
        self._repainting.advanced.connect(self._show_progress)
        # Worked out once for each size, since every call into Qt adds to the wait for ink.
        self._ratio, self._paper, self._middle = 0.0, QRectF(), QRect()
        self._to_board = self._from_pixels = QTransform()
        self.underlay = QImage()
        """A pale picture to draw over, which is no part of the drawing."""
        self._ring: tuple[QPointF, int] | None = None
        self._points_shown, self._last_point_at = 0, 0.0
        self._next_frame = QTimer(self, singleShot=True, interval=SHARED_FRAME_MS)
        self._next_frame.setTimerType(Qt.TimerType.PreciseTimer)
        self._next_frame.timeout.connect(self._show_stroke)

    @property
    def marks(self) -> tuple[Mark, ...]:
        return tuple(self._marks)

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
            if self._cached and self._cached.image.size() != size:
                self._cached = None
        return self._paper

    def to_board(self, position: QPointF) -> QPointF:
        self.board_rect()
        return self._to_board.map(position)

    def from_board(self, place: QPointF) -> QPointF:
        return board_transform(self.board_rect()).map(place)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._ratio = 0.0

    def paintEvent(self, event: QPaintEvent) -> None:
        image, paper = self._raster().image, self._paper
        with QPainter(self) as painter:
            painter.setTransform(self._from_pixels)
            painter.drawImage(0, 0, image)
            painter.resetTransform()
            if not self.underlay.isNull():
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
                painter.drawImage(paper, self.underlay)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            if self._ring:
                _paint_ring(painter, *self._ring, self._ring_radius(self._ring[1], BOLD_RING))
            if not self._middle.contains(event.rect()):
                surround = QPainterPath()
                surround.addRect(self.rect().adjusted(-1, -1, 1, 1))
                surround.addRoundedRect(paper, CORNER, CORNER)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.fillPath(surround, self.palette().window())

    def _raster(self) -> Raster:
        """Return the pixels, painting them afresh after a change of size or screen."""
        paper = self.board_rect()
        if self._cached is None:
            self._cached = Raster((paper.size() * self._ratio).toSize(), undoes=True)
            self._show_marks()
        return self._cached

    def _show_marks(self) -> None:
        if self._cached:
            self._points_shown = 0
            self._repainting.start_now(self._cached.showing(visible_strokes(self._marks)), UNDO_SLICES)

    def _show_progress(self) -> None:
        self._show_stroke()
        self.update()

    def _keep_stroke(self, stroke: Stroke) -> None:
        """Add the stroke that was under way to the marks."""
        raster = self._raster()
        self._marks.append(stroke)
        if self._repainting.task:
            self._show_marks()
        else:
            raster.finish(stroke)

    def _show_stroke_soon(self) -> None:
        before, self._last_point_at = self._last_point_at, perf_counter()
        if 1000 * (self._last_point_at - before) >= CROWDED_MS:
            self._show_stroke()
        elif not self._next_frame.isActive():
            self._next_frame.start()

    def _show_stroke(self) -> None:
        """Bring the stroke under way up to its latest point, once the strokes beneath it are there."""
        self._next_frame.stop()
        raster, recorder = self._raster(), self._recorder
        if self._repainting.task or not recorder or not (points := recorder.points[self._points_shown :]):
            return
        self._points_shown = len(recorder.points)
        pixels = raster.extend(points, recorder.ink)
        self.update(self._from_pixels.mapRect(pixels.toRectF()).toAlignedRect())

    def _show_ring(self, ring: tuple[QPointF, int] | None) -> None:
        """Move the bold cursor of a hovering pen, or of the keyboard, to a position with an ink."""
        for position, ink in filter(None, (self._ring, ring)):
            reach = round(self._ring_radius(ink, BOLD_RING)) + RING_EDGE
            self.update(QRect(position.toPoint(), QSize(1, 1)).adjusted(-reach, -reach, reach, reach))
        self._ring = ring

    def _ring_radius(self, ink: int, usual: float) -> float:
        return ERASER_RADIUS * self.board_rect().width() / BOARD_WIDTH if ink == ERASER else usual

    def _mouse_cursor(self, ink: int) -> QCursor:
        """The system moves this one, so it costs a stroke nothing."""
        radius, ratio = self._ring_radius(ink, MOUSE_RING), self.devicePixelRatioF()
        reach = round(radius) + RING_EDGE
        picture = QPixmap(QSize(2 * reach, 2 * reach) * ratio)
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            _paint_ring(painter, QPointF(reach, reach), ink, radius)
        return QCursor(picture, reach, reach)


def _paint_ring(painter: QPainter, centre: QPointF, ink: int, radius: float) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for colour, width in ((PAPER, 6), (COLOURS[max(ink, 0)], 3)):
        painter.setPen(QPen(colour, width))
        painter.drawEllipse(centre, radius, radius)
        if ink != ERASER:
            painter.drawEllipse(centre, 1, 1)
