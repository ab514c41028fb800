"""One drawing, large, drawing itself again."""

from PySide6.QtCore import QRectF, QSizeF, Qt, QVariantAnimation
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from catchgames.ink.artwork import Artwork
from catchgames.ink.painting import Playback
from catchgames.ui.gallery.cards import CARD_HEIGHT, paint_card, paper_rect
from catchgames.ui.gallery.exports import replay_ms
from catchgames.work.runner import TaskRunner


class ReplayView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumSize(240, 240)
        self._drawing: Artwork | None = None
        self._playback: Playback | None = None
        self._runner = TaskRunner(self)
        self._runner.advanced.connect(self._update_paper)
        self.animation = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.animation.valueChanged.connect(self._seek)

    def play(self, drawing: Artwork) -> None:
        self._drawing, self._playback = drawing, None
        self.setAccessibleName(self.tr("{0} by {1}").format(drawing.word, drawing.artist))
        self.animation.stop()
        self.animation.setDuration(replay_ms(drawing))
        self.animation.start()
        self._seek()
        self.update()

    def hideEvent(self, event: QHideEvent) -> None:
        self.animation.setCurrentTime(self.animation.duration())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._seek()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._drawing and self._playback:
            with QPainter(self) as painter:
                paint_card(painter, self._card(), self._drawing, self._playback.image)

    def _seek(self) -> None:
        if self._drawing:
            pixels = paper_rect(self._card()).size() * self.devicePixelRatioF()
            if not self._playback or self._playback.image.size() != pixels:
                self._playback = Playback(self._drawing.marks, pixels)
            self._runner.start_now(self._playback.seek(self.animation.currentValue()))

    def _card(self) -> QRectF:
        card = QRectF()
        card.setSize(QSizeF(1, CARD_HEIGHT).scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio))
        card.moveCenter(QRectF(self.rect()).center())
        return card

    def _update_paper(self) -> None:
        self.update(paper_rect(self._card()))
