"""The screen of whoever holds the pen: their word, their clock and their board."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from catchgames.art import theme
from catchgames.play import views
from catchgames.play.model import INK_EVERY_MS
from catchgames.rules.marks import Mark
from catchgames.storage.preferences import load_preferences, update_preferences
from catchgames.ui.drawing.area import DrawingArea
from catchgames.ui.host.buttons import OfferButton
from catchgames.ui.kit.shapes import centred
from catchgames.ui.kit.text import LEFT, text_width
from catchgames.ui.stage.pieces import put_avatar, put_count, put_prop, put_text, put_timer
from catchgames.ui.stage.scene_view import SceneView

_BUTTON_SIZES = ((4.2, 16), *[(11, 42)] * 4)
"""What the height is divided by, for each button and for its lettering. Done comes first."""


class WordBar(SceneView):
    def __init__(self) -> None:
        super().__init__()
        self.board: views.OwnBoard | None = None
        self.notice = ""

    def compose(self) -> None:
        self.span = self.fit(1300, 120)
        if not (board := self.board):
            return
        put_avatar(self, centred(70, 60, 90, 90), board.seat)
        put_text(self, QRectF(128, 10, 230, 100), board.seat.name, 44, align=LEFT)
        if board.counting and board.timer:
            put_text(self, centred(self.middle - 70, 60, 380, 100), self.tr("Your word in"), 52)
            put_count(self, centred(self.middle + 160, 60, 104, 104), board.timer)
            return
        width = min(text_width(board.word, 88) + 4, self.span - 740 - 120 * bool(board.prop))
        x = self.middle + 60 * bool(board.prop)
        put_text(self, centred(x, 56, width, 110), board.word, 88, theme.GOLD)
        if board.prop:
            put_prop(self, centred(x - width / 2 - 70, 60, 104, 104), board.prop)
        if board.timer:
            put_timer(self, centred(self.span - 74, 58, 104, 104), board.timer)
        put_text(
            self, centred(self.span - 255, 60, 230, 110), self.notice, 28, theme.RED.lighter(125), wrap=True
        )


class DrawingDesk(QWidget):
    marked = Signal(object, object, object)
    """The card, the drawer and their mark."""
    pen_touching = Signal(int, bool)
    stroke_grew = Signal(object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._clock_ms: Callable[[], int] = int
        self._drawing: views.OwnBoard | None = None
        self.setAutoFillBackground(True)
        self.bar = WordBar()
        self.area = DrawingArea()
        self.area.canvas.marked.connect(self._save)
        self.area.canvas.pen_touching.connect(self._note_pen)
        self._stroke_timer = QTimer(self, interval=INK_EVERY_MS)
        self._stroke_timer.timeout.connect(self._share_stroke)
        self.area.side_changed.connect(self._remember_side)
        self.buttons = [OfferButton() for _ in _BUTTON_SIZES]
        for button in self.buttons:
            self.area.add_action(button)
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 4, 12, 12)
        column.addWidget(self.bar)
        column.addWidget(self.area, 1)

    def keep_time(self, now: Callable[[], int], clock_ms: Callable[[], int]) -> None:
        self.bar.now, self._clock_ms = now, clock_ms

    def show_board(self, board: views.OwnBoard | None, offers: Sequence[views.Offer]) -> None:
        """Show a drawer's board or, for None, put the word and the board away."""
        if not (board or self.bar.board):
            return
        drawing = board if board and board.word else None
        if _whose_board(drawing) != _whose_board(self._drawing):
            self.area.canvas.stop()
            self._drawing, self.bar.notice = drawing, ""
            if drawing:
                self.area.canvas.begin(drawing.marks, self._clock_ms)
            else:
                self.area.canvas.reset()
        if board:
            self.area.set_left_handed(board.seat.name in load_preferences().left_handed)
        self.bar.board = board
        self.bar.setAccessibleName(board.word if board else "")
        self.bar.view_arrived()
        self.area.give_up_keys({offer.key for offer in offers if offer.zone == "seats" and offer.key})
        shown = [offer for offer in offers if offer.zone in ("step", "extras")]
        for index, button in enumerate(self.buttons):
            button.show_offer(shown[index] if drawing and index < len(shown) else None, keep_place=True)

    def lift_pen(self) -> None:
        """Save a stroke under way, before the move that follows it."""
        self.area.canvas.lift_pen()

    def take_back(self) -> None:
        self.area.canvas.take_back()

    def say(self, notice: str) -> None:
        self.bar.notice = notice
        self.bar.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        height = self.height()
        self.bar.setFixedHeight(height // 8)
        for button, (tall, pixels) in zip(self.buttons, _BUTTON_SIZES, strict=True):
            button.setFixedSize(round(min(height / 3.6, self.width() / 6.4)), max(44, round(height / tall)))
            button.pixels = max(14, height // pixels)

    def _note_pen(self, touching: bool) -> None:
        if touching:
            self._stroke_timer.start()
        else:
            self._stroke_timer.stop()
        if self._drawing:
            self.pen_touching.emit(self._drawing.seat.id, touching)

    def _share_stroke(self) -> None:
        self.stroke_grew.emit(self.area.canvas.stroke_under_way)

    def _save(self, mark: Mark) -> None:
        if self._drawing:
            self.marked.emit(self._drawing.card, self._drawing.seat.id, mark)
            self.say("")

    def _remember_side(self, left: bool) -> None:
        if board := self.bar.board:
            others = tuple(name for name in load_preferences().left_handed if name != board.seat.name)
            update_preferences(left_handed=(*others, board.seat.name) if left else others)


def _whose_board(board: views.OwnBoard | None) -> object:
    return board and (board.card, board.seat.id)
