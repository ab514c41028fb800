"""A puzzle's picture in a frame, as large as fits."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from catchgames.art import theme
from catchgames.art.card_art import CardArt
from catchgames.art.timing import STILL
from catchgames.cards.scene import CARD_HEIGHT, Picture
from catchgames.ui.kit.shapes import inset, outline
from catchgames.work.runner import TaskRunner
from catchgames.work.steps import Steps

FRAME = 7


class CardView(QWidget):
    def __init__(self, unfolds: bool = False) -> None:
        super().__init__()
        self.picture = Picture("white", ())
        self.card_time, self._unfolds = STILL, unfolds
        self._art, self._runner = CardArt(self.picture, 3), TaskRunner(self)
        self.setMinimumSize(200, 150)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_picture(self, picture: Picture) -> None:
        self.picture = picture
        if self.isVisible() and not self._runner.task:
            self._runner.start_now(self._render())
        self.update()

    def card_rect(self) -> QRectF:
        room = inset(QRectF(self.rect()), FRAME)
        size = QSizeF(self.picture.width, CARD_HEIGHT).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        corner = room.center() - QPointF(size.width(), size.height()) / 2
        return QRectF(corner.toPoint(), size.toSize())

    def paintEvent(self, event: QPaintEvent) -> None:
        card = self.card_rect()
        if self._is_stale() and not self._runner.task:
            self._runner.start(self._render())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            colour = theme.GOLD if self.hasFocus() else theme.CREAM
            outline(painter, card, colour, 12 - FRAME, 2 * FRAME)  # its inner half lies under the picture
            painter.save()
            painter.translate(card.topLeft())
            painter.scale(card.width() / self._art.rect.width(), card.height() / self._art.rect.height())
            self._art.paint(painter, self.card_time)
            painter.restore()
            self.paint_over(painter)

    def _is_stale(self) -> bool:
        return (self._art.picture, self._art.rect.height()) != (self.picture, self._pixel_height())

    def _pixel_height(self) -> int:
        return round(self.card_rect().height() * self.devicePixelRatioF())

    def _render(self) -> Steps[None]:
        """Keep the last picture up until the next is ready, so that a drag never flickers."""
        while self._is_stale():
            yield from (art := CardArt(self.picture, self._pixel_height(), self._unfolds)).task
            self._art = art
            self.update()

    def paint_over(self, painter: QPainter) -> None:
        """Paint anything that lies on top of the card."""
