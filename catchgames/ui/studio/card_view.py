"""A puzzle's picture in a frame, as large as fits."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from catchgames.art import theme
from catchgames.art.card_art import CardArt
from catchgames.cards.scene import CARD_HEIGHT, Picture
from catchgames.ui.kit.shapes import outline
from catchgames.work.steps import deadline

FRAME = 7


class CardView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.picture = Picture("white", ())
        self.seconds: float | None = None
        self._art = self._coming = CardArt(self.picture, 3)
        self.setMinimumSize(280, 210)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_picture(self, picture: Picture) -> None:
        if picture != self.picture:
            self.picture = picture
        self.update()

    def card_rect(self) -> QRectF:
        room = QRectF(self.rect()).adjusted(FRAME, FRAME, -FRAME, -FRAME)
        size = QSizeF(self.picture.width, CARD_HEIGHT).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        corner = room.center() - QPointF(size.width(), size.height()) / 2
        return QRectF(corner.toPoint(), size.toSize())

    def paintEvent(self, event: QPaintEvent) -> None:
        card, ratio = self.card_rect(), self.devicePixelRatioF()
        self._bake(round(card.height() * ratio))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            colour = theme.GOLD if self.hasFocus() else theme.CREAM
            outline(painter, card, colour, 12 - FRAME, 2 * FRAME)  # its inner half lies under the picture
            painter.save()
            painter.translate(card.topLeft())
            painter.scale(1 / ratio, 1 / ratio)
            self._art.paint(painter, self.seconds)
            painter.restore()
            self.paint_over(painter)

    def _bake(self, height: int) -> None:
        """Keep the last picture up until the next is ready, so that a drag never flickers."""
        coming = self._coming
        is_reshaped = (coming.rect.height(), coming.picture.square) != (height, self.picture.square)
        if is_reshaped or (coming.picture is not self.picture and coming.task.has_ended):
            self._coming = coming = CardArt(self.picture, height)
        if coming.task.advance(deadline()) or is_reshaped:
            self._art = coming
        if not coming.task.has_ended or coming.picture is not self.picture:
            QTimer.singleShot(1, self, self.update)

    def paint_over(self, painter: QPainter) -> None:
        """Paint anything that lies on top of the card."""

    def window_rect(self, window: int) -> QRectF:
        """Return one of a bonus card's nine windows, counted row by row."""
        card = self.card_rect()
        side = card.width() / 3
        return QRectF(card.x() + window % 3 * side, card.y() + window // 3 * side, side, side)
