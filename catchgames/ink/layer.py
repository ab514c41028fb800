"""A board's marks, and their pixels at one size."""

from collections import deque
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import takewhile

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPolygonF, QTransform

from catchgames.ink.ribbon import Ribbon, known_shapes, stroke_shapes
from catchgames.rules.marks import (
    BOARD_HEIGHT,
    BOARD_WIDTH,
    ERASER,
    INKS,
    Mark,
    Point,
    Stroke,
    visible_strokes,
)
from catchgames.work.steps import Steps

PAPER = QColor("#ffffff")
BOARD = QRectF(0, 0, BOARD_WIDTH, BOARD_HEIGHT)
COLOURS = {ERASER: PAPER} | {ink: QColor(name) for ink, name in enumerate(INKS)}
PIECES_PER_SNAPSHOT = 350  # about as much as can be repainted in half a frame
SNAPSHOT_BYTES = 80 * 2**20


def board_transform(box: QRectF) -> QTransform:
    """Return the map from board coordinates to the largest 4:3 rectangle centred in a box."""
    scale = min(box.width() / BOARD_WIDTH, box.height() / BOARD_HEIGHT)
    corner = box.center() - BOARD.center() * scale
    return QTransform(scale, 0, 0, scale, corner.x(), corner.y())


def fill_shapes(painter: QPainter, shapes: Iterable[QPolygonF], ink: int) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(COLOURS[ink])
    for shape in shapes:
        painter.drawPolygon(shape, Qt.FillRule.WindingFill)


class _OpenStroke:
    """A stroke under way. Its tip changes with each point, so the pixels under the tip are kept."""

    def __init__(self, image: QImage, transform: QTransform, ink: int) -> None:
        self.ribbon, self._image, self._transform = Ribbon(ink), image, transform
        self.settled: list[QPolygonF] = []
        self._tip_area, self._under_tip = QRect(), QImage()

    def extend(self, points: Sequence[Point]) -> QRect:
        pieces, tip, changed = self.ribbon.extend(points), self.ribbon.tip(), self._tip_area
        self.settled += pieces
        with QPainter(self._image) as painter:
            painter.drawImage(changed.topLeft(), self._under_tip)
            painter.setTransform(self._transform)
            fill_shapes(painter, pieces, self.ribbon.ink)
            self._tip_area = self._pixels_of(tip)
            self._under_tip = self._image.copy(self._tip_area)
            fill_shapes(painter, [tip], self.ribbon.ink)
        return reduce(QRect.united, map(self._pixels_of, pieces), changed.united(self._tip_area))

    def _pixels_of(self, shape: QPolygonF) -> QRect:
        return self._transform.mapRect(shape.boundingRect()).toAlignedRect().adjusted(-1, -1, 1, 1)


class InkLayer:
    """Owns a board's marks. `image` shows their first few strokes, and perhaps part of the next."""

    def __init__(self, marks: Iterable[Mark], size: QSize, undoes: bool = False) -> None:
        """One that `undoes` keeps snapshots, so that going back a few strokes is quick."""
        self.marks, self._undoes = tuple(marks), undoes
        self._painted = self._pieces_since_snapshot = 0
        self._is_midway = False
        self.resize(size)

    def resize(self, size: QSize) -> None:
        """Start again with a blank image."""
        self._open: _OpenStroke | None = None
        self.image = QImage(size.expandedTo(QSize(1, 1)), QImage.Format.Format_RGB32)
        self._transform = board_transform(QRectF(self.image.rect()))
        room = max(2, SNAPSHOT_BYTES // self.image.sizeInBytes()) if self._undoes else 0
        self._snapshots: deque[tuple[int, QImage]] = deque(maxlen=room)
        self._go_back_to(0)

    def set_marks(self, marks: Iterable[Mark]) -> None:
        """Change the marks, and unpaint any strokes that have gone. `catch_up` paints the new ones."""
        before, self.marks = visible_strokes(self.marks), tuple(marks)
        pairs = zip(before, visible_strokes(self.marks), strict=False)
        shared = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
        if shared < self._painted:
            self._go_back_to(shared)

    def catch_up(self, count: int | None = None) -> Steps[None]:
        """Make the image show every visible stroke, or exactly the first `count`."""
        strokes = visible_strokes(self.marks)[:count]
        if self._is_midway or len(strokes) < self._painted:
            self._go_back_to(min(len(strokes), self._painted))
        for stroke in strokes[self._painted :]:
            self._is_midway = True
            for shapes in stroke_shapes(stroke):
                with QPainter(self.image) as painter:
                    painter.setTransform(self._transform)
                    fill_shapes(painter, shapes, stroke.ink)
                yield None
            self.close_stroke(stroke)

    def extend(self, points: Sequence[Point], ink: int) -> QRect:
        """Begin or continue painting the next stroke, and return the pixels that changed."""
        self._open, self._is_midway = self._open or _OpenStroke(self.image, self._transform, ink), True
        return self._open.extend(points)

    def close_stroke(self, stroke: Stroke) -> None:
        """Note that the next of the marks' strokes has now been painted whole."""
        if self._open:
            known_shapes(stroke)[:] = *self._open.settled, self._open.ribbon.tip()
        self._open, self._is_midway = None, False
        self._painted += 1
        self._pieces_since_snapshot += len(known_shapes(stroke))
        if self._undoes and self._pieces_since_snapshot >= PIECES_PER_SNAPSHOT:
            self._snapshots.append((self._painted, self.image.copy()))
            self._pieces_since_snapshot = 0

    def _go_back_to(self, count: int) -> None:
        """Restore the latest snapshot of at most this many strokes, or else blank paper."""
        self._open, self._is_midway = None, False
        self._painted = self._pieces_since_snapshot = 0
        while self._snapshots and self._snapshots[-1][0] > count:
            self._snapshots.pop()
        if self._snapshots:
            self._painted, snapshot = self._snapshots[-1]
            with QPainter(self.image) as painter:
                painter.drawImage(0, 0, snapshot)
        else:
            self.image.fill(PAPER)
