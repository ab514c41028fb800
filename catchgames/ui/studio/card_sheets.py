"""Two sheets about a card: how it will play on stage, and the order of its covers."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QElapsedTimer, Qt, QTimer
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from catchgames.art import theme
from catchgames.art.covers import least_revealing_first, window_rect
from catchgames.art.timing import CardTime
from catchgames.cards.scene import Picture
from catchgames.cards.story import story_length
from catchgames.translation import tr
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.shapes import inset, slab
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.kit.text import label, paint_text
from catchgames.ui.kit.zoom import zoom_for
from catchgames.ui.studio.card_view import CardView

_COVER_SECONDS, _PAUSE_COVERS, _PAUSE_SECONDS = 0.9, 4, 5


def _height_left(over: QWidget, taken: int) -> int:
    """Return the room for a card, beside a sheet's title and buttons, which grow with the window."""
    return over.window().height() - round(taken * zoom_for(over.window()))


class _AnimatedCard(CardView):
    def __init__(self, picture: Picture, covers: tuple[int, ...]) -> None:
        super().__init__(unfolds=True)
        self.show_picture(picture)
        self.card_time, self._period = CardTime(0), story_length(picture) + _PAUSE_SECONDS
        self._covers = covers if picture.square else ()
        self._clock = QElapsedTimer()
        self._clock.start()
        self._timer = QTimer(self, interval=33)
        self._timer.timeout.connect(self._tick)
        self._timer.start()

    def _tick(self) -> None:
        seconds = self._clock.elapsed() / 1000
        self.card_time = CardTime(seconds % self._period, seconds)
        self.update()

    def paint_over(self, painter: QPainter) -> None:
        off = int((self.card_time.loop or 0) / _COVER_SECONDS) % (len(self._covers) + _PAUSE_COVERS)
        for window, number in enumerate(self._covers):
            if number > off:
                pane = window_rect(self.card_rect(), window)
                painter.fillRect(inset(pane, -0.5), theme.NIGHT)
                slab(painter, inset(pane, 2), theme.VIOLET, 8)
                paint_text(painter, pane, str(number), pane.height() * 0.45)


class StagePreview(Sheet):
    def __init__(self, over: QWidget, title: str, picture: Picture, covers: tuple[int, ...]) -> None:
        height = _height_left(over, 210)
        super().__init__(over, title, round(height * 4 / 3 / zoom_for(over.window())) + 60)
        card = _AnimatedCard(picture, covers)
        card.setMinimumHeight(height)
        self.column.addWidget(card)
        self.add_button(self.tr("Close"), main=True)


class _CoverButtons(CardView):
    """A button on each window. Pressing two swaps their numbers."""

    def __init__(self, picture: Picture, covers: tuple[int, ...]) -> None:
        super().__init__()
        self.show_picture(picture)
        self.buttons = [BigButton(colour=theme.VIOLET, parent=self) for _ in covers]
        for window, each in enumerate(self.buttons):
            each.setCheckable(True)
            each.clicked.connect(partial(self._swap, window))
        self.show_numbers(covers)

    def show_numbers(self, covers: tuple[int, ...]) -> None:
        self.covers = covers
        for each, number in zip(self.buttons, covers, strict=True):
            each.relabel(str(number))
            each.setChecked(False)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for window, each in enumerate(self.buttons):
            corner, side = window_rect(self.card_rect(), window).topLeft().toPoint(), each.sizeHint().height()
            each.setGeometry(corner.x(), corner.y(), side, side)

    def paint_over(self, painter: QPainter) -> None:
        painter.setPen(theme.NIGHT)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for window in range(len(self.buttons)):
            painter.drawRect(window_rect(self.card_rect(), window))

    def _swap(self, window: int) -> None:
        for other, each in enumerate(self.buttons):
            if other != window and each.isChecked():
                covers = list(self.covers)
                covers[window], covers[other] = covers[other], covers[window]
                self.show_numbers(tuple(covers))


class CoverOrder(Sheet):
    def __init__(
        self,
        over: QWidget,
        picture: Picture,
        covers: tuple[int, ...],
        then: Callable[[tuple[int, ...]], object],
    ) -> None:
        super().__init__(over, tr("Covers come off from 1 to 9"), 560)
        self.column.addWidget(label(self.tr("Press two numbers to swap them."), 17, theme.LILAC))
        self.card = card = _CoverButtons(picture, covers)
        card.setMinimumHeight(_height_left(over, 260))
        self.column.addWidget(card)
        automatic = self.add_button(
            self.tr("Automatic"), lambda: card.show_numbers(least_revealing_first(picture))
        )
        automatic.clicked.disconnect(self.dismiss)
        self.add_button(self.tr("Done"), main=True)
        self.dismissed.connect(lambda: then(card.covers))
