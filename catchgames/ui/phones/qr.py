"""A link, as a QR code."""

from functools import lru_cache

import segno
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from catchgames.art import theme
from catchgames.ui.kit.shapes import slab


class QrCode(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("QR code to scan with a phone"))
        self._link = ""

    def show_link(self, link: str) -> None:
        if link != self._link:
            self._link = link
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_qr(painter, QRectF(self.rect()), self._link)


def paint_qr(painter: QPainter, room: QRectF, link: str) -> None:
    """Paint it on a white square. The painter's units must be pixels."""
    image = _modules(link)
    side = (int(room.width()) - 8) // image.width() * image.width()  # so that every module is the same size
    box = QRect(0, 0, side, side)
    box.moveCenter(room.toRect().center())
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    slab(painter, room, theme.WHITE, 14)
    painter.drawImage(box, image)


@lru_cache(maxsize=1)
def _modules(link: str) -> QImage:
    rows = list(segno.make_qr(link, error="m").matrix_iter(border=4))
    shades, side = bytes(0 if dark else 255 for row in rows for dark in row), len(rows)
    return QImage(shades, side, side, side, QImage.Format.Format_Grayscale8).copy()
