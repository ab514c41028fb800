"""The widget that scenes are composed on: its measurements, its clock and its cards' pictures."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from catchgames.art.card_art import CardArt
from catchgames.cards.scene import CARD_HEIGHT
from catchgames.play.views import Face, Timer
from catchgames.ui.kit.animated import FRAME_SECONDS
from catchgames.ui.kit.sprites import SpriteView

WIDTH, HEIGHT = 1440, 900
"""The least room, in units. A wider screen gives more width."""
TOP, BOTTOM = 92, 760
"""The band between the heading and the podiums."""


class SceneView(SpriteView):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.span = float(WIDTH)
        self.paused = False
        self._view_at = 0

    @property
    def middle(self) -> float:
        return self.span / 2

    @property
    def area(self) -> QRectF:
        """The room for a scene. It stops widening on a very wide screen."""
        width = min(self.span - 56, 1720)
        return QRectF(self.middle - width / 2, TOP, width, BOTTOM - TOP)

    def view_arrived(self) -> None:
        self._view_at = self.now()
        self.refresh()

    def left_ms(self, timer: Timer) -> int:
        return max(0, timer.limit_ms - timer.elapsed_ms - (self.now() - self._view_at) * timer.running)

    def put_picture(self, face: Face, box: QRectF, still: bool = False) -> None:
        """Put a card's picture in the middle of a box, as large as fits."""
        height = min(box.height(), box.width() * CARD_HEIGHT / face.picture.width)
        tall = max(3, round(height * self.unit))
        art = self.keep(("art", face.card), QSize(tall * 4 // 3, tall), partial(CardArt, face.picture, tall))
        seconds = None
        is_ready = self.work_on(art.task)
        if art.moves and self.animates and not (still or self.paused):
            seconds = self.age(face.card)
            self.wake_in(FRAME_SECONDS)

        def paint(painter: QPainter, pixels: QRectF) -> None:
            art.paint(painter, seconds)

        exact = QRectF(QPointF(), art.rect.size().toSizeF() / self.unit)
        exact.moveCenter(box.center())
        pixels = self.put_live((face.card, is_ready, seconds is None), exact, paint, opaque=True)
        if seconds is not None:
            self.put_change(seconds, art.moving_area(seconds).translated(pixels.topLeft()))
