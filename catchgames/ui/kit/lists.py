"""Setting up a list or a grid: frameless, and scrolled by our own bar or with a finger."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QFrame, QScroller

from catchgames.ui.kit import style
from catchgames.ui.kit.palm import is_by_finger

OPEN_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_TOUCH = QScroller.ScrollerGestureType.TouchGesture
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


def set_up_list(view: QAbstractItemView) -> None:
    view.setFrameShape(QFrame.Shape.NoFrame)
    view.verticalScrollBar().setStyleSheet(style.SCROLL_BAR)
    view.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
    QScroller.grabGesture(view.viewport(), _TOUCH)
    view.viewport().installEventFilter(_SwipeIsNoClick(view))


class _SwipeIsNoClick(QObject):
    """An item travels with the finger, so Qt would take the end of a swipe as a click on it."""

    _pressed_at = QPointF()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QMouseEvent) and is_by_finger(event)):
            return False
        if event.type() in _PRESSES:
            self._pressed_at = event.position()
        is_far = (
            event.position() - self._pressed_at
        ).manhattanLength() > 2 * QApplication.startDragDistance()
        return is_far and event.type() == QEvent.Type.MouseButtonRelease
