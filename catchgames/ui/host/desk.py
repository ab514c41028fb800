"""The desk: controls under either the stage or the host's card, giving way to a drawer's board."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QStackedLayout, QVBoxLayout, QWidget

from catchgames.play.gate import Press
from catchgames.play.views import PrivateView
from catchgames.ui.host.controls import Controls
from catchgames.ui.host.drawing_desk import DrawingDesk
from catchgames.ui.host.secrets import HostCard
from catchgames.ui.stage.scenes import Scenes
from catchgames.ui.stage.stage import Stage


class Desk(QWidget):
    """A `slim` desk shares the room's window. The other sort has a window to itself. It sees only views."""

    chosen = Signal(object)
    """A Press of one of its buttons."""

    def __init__(self, parent: QWidget, scenes: Scenes, slim: bool) -> None:
        super().__init__(parent)
        self.stage, self.card = Stage(scenes), HostCard(scenes)
        self.controls = Controls(slim)
        self._slim = slim
        self._tops = QStackedLayout()
        self._stage_page = QWidget(self)
        column = QVBoxLayout(self._stage_page)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(self._tops, 1)
        # Only now: a stack shows its first page at once, and with no parent that would be a window.
        self._tops.addWidget(self.stage)
        self._tops.addWidget(self.card)
        column.addWidget(self.controls)
        self.controls.hide()
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._stage_page)
        self.drawing = DrawingDesk(self)
        self._pages.addWidget(self.drawing)
        self.controls.chosen.connect(self.chosen)
        for button in self.drawing.buttons:
            button.chosen.connect(self.chosen)

    @property
    def is_drawing(self) -> bool:
        return self._pages.currentWidget() is self.drawing

    def keep_time(self, now: Callable[[], int], clock_ms: Callable[[], int]) -> None:
        self.stage.now = self.card.now = now
        self.drawing.keep_time(now, clock_ms)

    def show_view(self, view: PrivateView | None) -> None:
        """Show the desk's view or, for None, nothing but the stage."""
        board = view.board if view and not view.stage.paused else None
        was_drawing = self.is_drawing
        self._pages.setCurrentWidget(self.drawing if board else self._stage_page)
        self.controls.setVisible(view is not None)
        if was_drawing and not board:
            self.window().setFocus()
        self.card.show_view(view)
        if not view:
            self.controls.put_secrets_away()
        else:
            self.controls.show_view(view)
            reads = view.secret or view.note or view.must_read
            self._tops.setCurrentWidget(self.card if reads and not self._slim else self.stage)
        self.drawing.show_board(board, view.offers if view else ())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """It may have been meant for a button that has only just gone."""
        if not self.is_drawing:  # There it is more likely a palm, which mustn't lift the pen.
            self.chosen.emit(Press(spot=(event.globalPosition().x(), event.globalPosition().y())))
        event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.controls.fit(self.width(), self.height())
