"""The two top-level windows: what they share, and the host's own."""

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence, QMoveEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QStackedLayout, QWidget

from catchgames.keyboard import is_mac

SMALLEST_WINDOW = QSize(790, 416)
"""What a frame and a task bar leave of an 800×480 screen. Every page and sheet fits it."""


class ShowWindow(QWidget):
    """What both windows share: pages, full screen, and passing on the keys that no control wanted."""

    key_pressed = Signal(QKeyEvent)
    key_released = Signal(QKeyEvent)
    deactivated = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setMinimumSize(SMALLEST_WINDOW)
        self.pages = QStackedLayout(self)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        # A QShortcut, so that it works over a sheet too. To Qt, a Mac's Ctrl is Meta and its Cmd is Ctrl.
        QShortcut(
            QKeySequence("Meta+Ctrl+F" if is_mac() else "F11"),
            self,
            self.toggle_full_screen,
            autoRepeat=False,
        )

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.key_pressed.emit(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self.key_released.emit(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and not self.isActiveWindow():
            self.deactivated.emit()


class HostWindow(ShowWindow):
    moved = Signal()
    dismissed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle(self.tr("Host"))
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)

    def moveEvent(self, event: QMoveEvent) -> None:
        self.moved.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.moved.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous():
            self.dismissed.emit()
