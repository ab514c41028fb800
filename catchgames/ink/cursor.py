"""The ring that shows where ink will land, and in what colour."""

from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QCursor, QPainter, QPen, QPixmap

from catchgames.ink.layer import COLOURS, PAPER
from catchgames.rules.marks import ERASER

_EDGE = 5


class Ring(NamedTuple):
    centre: QPointF
    ink: int
    radius: float

    @property
    def box(self) -> QRect:
        reach = round(self.radius) + _EDGE
        return QRect(self.centre.toPoint() - QPoint(reach, reach), QSize(2 * reach + 1, 2 * reach + 1))

    def paint(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for colour, width in ((PAPER, 6), (COLOURS[max(self.ink, 0)], 3)):
            painter.setPen(QPen(colour, width))
            painter.drawEllipse(self.centre, self.radius, self.radius)
            if self.ink != ERASER:
                painter.drawEllipse(self.centre, 1, 1)

    def as_cursor(self, ratio: float) -> QCursor:
        picture = QPixmap(self.box.size() * ratio)
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.translate(-self.box.topLeft())
            self.paint(painter)
        return QCursor(picture)
