"""Strokes are the data; a raster is their pixels at one size, kept up to date with little work."""

from collections import deque
from collections.abc import Iterable, Sequence

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPolygonF, QTransform

from catchgames.ink.ribbon import Ribbon, known_shapes, stroke_shapes
from catchgames.rules.marks import BOARD_HEIGHT, BOARD_WIDTH, ERASER, INKS, Point, Stroke
from catchgames.work.steps import Steps

PAPER = QColor("#ffffff")
BOARD = QRectF(0, 0, BOARD_WIDTH, BOARD_HEIGHT)
COLOURS = {ERASER: PAPER} | {ink: QColor(name) for ink, name in enumerate(INKS)}
PIECES_PER_SNAPSHOT = 350  # about as much as can be repainted in half a frame
SNAPSHOT_BYTES = 80 * 2**20
_WINDING = Qt.FillRule.WindingFill


def board_transform(box: QRectF) -> QTransform:
    """Return the map from board coordinates to the largest 4:3 rectangle centred in a box."""
    scale = min(box.width() / BOARD_WIDTH, box.height() / BOARD_HEIGHT)
    corner = box.center() - BOARD.center() * scale
    return QTransform(scale, 0, 0, scale, corner.x(), corner.y())


def _dip(painter: QPainter, ink: int) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(COLOURS[ink])


def fill_shapes(painter: QPainter, shapes: Iterable[QPolygonF], ink: int) -> None:
    _dip(painter, ink)
    for shape in shapes:
        painter.drawPolygon(shape, _WINDING)


class _WetStroke:
    """A stroke under way. Its painter stays open, since setting one up costs more than painting a tip."""

    def __init__(self, image: QImage, transform: QTransform, ink: int) -> None:
        self.ribbon, self._image, self._transform = Ribbon(ink), image, transform
        self.settled: list[QPolygonF] = []
        self._tip_area, self._under_tip = QRect(), QImage()
        self._painter = QPainter(image)
        _dip(self._painter, ink)

    def __del__(self) -> None:
        self._painter.end()  # before its image goes

    def extend(self, points: Sequence[Point]) -> QRect:
        painter, changed = self._painter, self._tip_area
        painter.resetTransform()
        painter.drawImage(changed.topLeft(), self._under_tip)
        painter.setTransform(self._transform)
        for piece in self.ribbon.extend(points):
            painter.drawPolygon(piece, _WINDING)
            changed = changed.united(self._pixels_of(piece))
            self.settled.append(piece)
        self._tip_area = self._pixels_of(tip := self.ribbon.tip())
        self._under_tip = self._image.copy(self._tip_area)
        painter.drawPolygon(tip, _WINDING)
        return changed.united(self._tip_area)

    def _pixels_of(self, shape: QPolygonF) -> QRect:
        return self._transform.mapRect(shape.boundingRect()).toAlignedRect().adjusted(-1, -1, 1, 1)


class Raster:
    """An image of some finished strokes, and of at most one that is under way."""

    def __init__(self, size: QSize, undoes: bool = False) -> None:
        """One that `undoes` keeps snapshots, so that going back a few strokes is quick."""
        self.image = QImage(size.expandedTo(QSize(1, 1)), QImage.Format.Format_RGB32)
        self.image.fill(PAPER)
        self._transform = board_transform(QRectF(self.image.rect()))
        self._strokes: list[Stroke] = []
        room = max(2, SNAPSHOT_BYTES // self.image.sizeInBytes()) if undoes else 0
        self._snapshots: deque[tuple[list[Stroke], QImage]] = deque(maxlen=room)
        self._pieces_since_snapshot = 0
        self._is_midway = False
        self._wet: _WetStroke | None = None

    def showing(self, strokes: list[Stroke]) -> Steps[None]:
        """Show just these strokes, starting from the nearest picture at hand."""
        usable = [each for each in self._snapshots if each[0] == strokes[: len(each[0])]]
        base, image = max(usable, key=lambda each: len(each[0]), default=([], None))
        leads_there = not self._is_midway and self._strokes == strokes[: len(self._strokes)]
        if not leads_there or len(base) > len(self._strokes):
            self._restore(base, image)
        for stroke in strokes[len(self._strokes) :]:
            self._is_midway = True
            for shapes in stroke_shapes(stroke):
                with QPainter(self.image) as painter:
                    painter.setTransform(self._transform)
                    fill_shapes(painter, shapes, stroke.ink)
                yield None
            self.finish(stroke)

    def extend(self, points: Sequence[Point], ink: int) -> QRect:
        """Begin or continue the stroke under way, and return the pixels that changed."""
        self._wet, self._is_midway = self._wet or _WetStroke(self.image, self._transform, ink), True
        return self._wet.extend(points)

    def finish(self, stroke: Stroke) -> None:
        """Keep the stroke that was under way."""
        if self._wet:
            known_shapes(stroke)[:] = *self._wet.settled, self._wet.ribbon.tip()
        self._wet, self._is_midway = None, False
        self._strokes.append(stroke)
        self._pieces_since_snapshot += len(known_shapes(stroke))
        if self._snapshots.maxlen and self._pieces_since_snapshot >= PIECES_PER_SNAPSHOT:
            self._snapshots.append((self._strokes.copy(), self.image.copy()))
            self._pieces_since_snapshot = 0

    def _restore(self, strokes: list[Stroke], image: QImage | None) -> None:
        self._wet, self._is_midway = None, False
        self._strokes, self._pieces_since_snapshot = strokes.copy(), 0
        if image is None:
            self.image.fill(PAPER)
        else:
            with QPainter(self.image) as painter:
                painter.drawImage(0, 0, image)
