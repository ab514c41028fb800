"""Questions and notices that slide over a window, in place of stock message boxes."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QGridLayout, QHBoxLayout, QWidget
from shiboken6 import isValid

from catchgames.art import theme
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.page import Panel
from catchgames.ui.kit.scroll import Scroll
from catchgames.ui.kit.text import label
from catchgames.ui.kit.zoom import zoom, zoom_for

_DIMMED = theme.with_alpha(theme.NIGHT.darker(160), 0.8)


class Sheet(QWidget):
    """A panel over a dimmed window, which keeps the keyboard until it is dismissed.

    Fill `column`, add buttons, then `open()`. It never blocks: connect to its buttons or to `dismissed`.
    """

    dismissed = Signal()

    def __init__(self, over: QWidget, title: str, width: int = 620) -> None:
        super().__init__(over.window())
        self.setAccessibleName(title)
        self._had_focus = self.window().focusWidget()
        self.panel: Panel = Panel()
        self._width = width
        self.panel.column.addWidget(label(title, 28, theme.GOLD, wrap=True))
        self.column = self.panel.column
        self._buttons = QHBoxLayout()
        self._scroll: Scroll | None = None
        self._last_button: BigButton | None = None
        self.side_room = 10
        """The least room on either side of the panel."""
        self.outer_grid = grid = QGridLayout(self)
        grid.addWidget(self.panel, 1, 1)
        for edge in (0, 2):
            grid.setRowStretch(edge, 1)
            grid.setColumnStretch(edge, 1)
        grid.setColumnStretch(1, 1000)

    def add_button(
        self, text: str, then: Callable[[], object] | None = None, main: bool = False
    ) -> BigButton:
        """Add a button that dismisses the sheet. The last one added starts with the focus."""
        self._last_button = button = BigButton(text, theme.GOLD if main else theme.RAISED)
        button.clicked.connect(self.dismiss)
        if then:
            button.clicked.connect(lambda: then())
        self._buttons.addWidget(button)
        return button

    def add_rows(self) -> QGridLayout:
        """Add a grid that scrolls if the window is too short for it."""
        self._scroll = Scroll()
        self.column.addWidget(self._scroll)
        grid = QGridLayout(self._scroll.content)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(4)
        grid.setHorizontalSpacing(16)
        return grid

    def open(self) -> None:
        self.column.addLayout(self._buttons)
        self.window().installEventFilter(self)
        self.ensurePolished()
        self.fit()
        self.show()
        (self._last_button or self).setFocus()
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._keep_keyboard)

    def _keep_keyboard(self, old: QWidget | None, new: QWidget | None) -> None:
        """Take the focus back from any control underneath. That control gets it when the sheet closes."""
        window = self.window()
        if (
            new
            and new.window() is window
            and not self.isAncestorOf(new)
            and open_sheets(window)[-1:] == [self]
        ):
            self._had_focus = self._had_focus if new is window else new
            self.raise_()
            (old if old and self.isAncestorOf(old) else self._last_button or self).setFocus()

    def dismiss(self) -> None:
        if self.isHidden():
            return
        if self.isAncestorOf(focused := self.window().focusWidget() or self):
            focused.clearFocus()  # or hiding would first offer the keyboard to each other control
        had = self._had_focus
        self.hide()
        (had if had and isValid(had) and had.isVisible() else self.window()).setFocus()
        self.dismissed.emit()
        self.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.fit()
        return False

    def fit(self) -> None:
        self.setGeometry(self.window().rect())
        zoom(self, factor := zoom_for(self))
        self.column.setContentsMargins(*((26, 20, 26, 20) if factor >= 1 else (16, 10, 16, 10)))
        self.column.setSpacing(12 if factor >= 1 else 6)
        self.panel.setMaximumWidth(round(self._width * max(1, factor)))
        if self._scroll:
            rows = self._scroll.content
            width = min(self.panel.maximumWidth(), self.width() - 2 * self.side_room) - 80
            wanted = rows.heightForWidth(width) if rows.hasHeightForWidth() else rows.sizeHint().height()
            self._scroll.setFixedHeight(0)
            self.column.activate()
            room = self.height() - self.panel.sizeHint().height() - 30
            self._scroll.setFixedHeight(max(0, min(wanted, room)))

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Keep Tab inside the sheet."""
        start = widget = self.window().focusWidget() or self
        while (
            following := widget.nextInFocusChain() if forward else widget.previousInFocusChain()
        ) is not start:
            assert following
            widget = following
            takes_tab = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
            if takes_tab and self.isAncestorOf(widget) and widget.isVisible() and widget.isEnabled():
                widget.setFocus(Qt.FocusReason.TabFocusReason)
                break
        if self._scroll:
            self._scroll.ensureWidgetVisible(widget)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), _DIMMED)


def open_sheets(window: QWidget) -> list[Sheet]:
    """Return the sheets over a window, the topmost last."""
    return [child for child in window.children() if isinstance(child, Sheet) and not child.isHidden()]


def tell(over: QWidget, title: str, text: str) -> Sheet:
    sheet = Sheet(over, title)
    sheet.column.addWidget(label(text, 20, wrap=True))
    sheet.add_button(QCoreApplication.translate("Sheet", "OK"), main=True)
    sheet.open()
    return sheet


def ask(over: QWidget, title: str, text: str, yes: str, then: Callable[[], object]) -> Sheet:
    """Ask before doing something. Cancel has the focus, so a stray key does no harm."""
    sheet = Sheet(over, title)
    sheet.column.addWidget(label(text, 20, wrap=True))
    sheet.add_button(yes, then, main=True)
    sheet.add_button(QCoreApplication.translate("Sheet", "Cancel"))
    sheet.open()
    return sheet
