"""The frame of every screen that is reached from the lobby."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from catchgames.art import theme
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.shapes import slab
from catchgames.ui.kit.text import label
from catchgames.ui.kit.zoom import zoom, zoom_for

CORNER = 18


class Page(QWidget):
    """A Back button and a title above `body`. Buttons added to `header` sit at the top right."""

    closed = Signal()

    def __init__(self, title: str, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAutoFillBackground(True)
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # so that Escape still works after a click on nothing
        self.back = BigButton(self.tr("Back"))
        self.back.clicked.connect(self.go_back)
        self.title = label(title, 32, theme.GOLD)
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.header = QHBoxLayout()
        self.header.addWidget(self.back)
        self.header.addSpacing(12)
        self.header.addWidget(self.title, 1)
        self.body = QVBoxLayout()
        self._whole = whole = QVBoxLayout(self)
        whole.addLayout(self.header)
        whole.addLayout(self.body, 1)

    def fit(self) -> None:
        """Make the controls smaller in a small window. Call it after adding any to a page that is on show."""
        zoom(self, factor := min(1, zoom_for(self)))
        self._whole.setContentsMargins(*((20, 14, 20, 16) if factor == 1 else (8, 4, 8, 6)))
        self._whole.setSpacing(10 if factor == 1 else 4)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    def go_back(self) -> None:
        """What Back and Escape do. A page with screens inside it may step back through those first."""
        self.closed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.go_back()
        else:
            super().keyPressEvent(event)


class Panel(QFrame):
    """A rounded card behind a group of controls. Add them to `column`."""

    def __init__(self, heading: str = "", parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(16, 12, 16, 12)
        if heading:
            self.column.addWidget(label(heading, 20, theme.GOLD))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            slab(painter, QRectF(self.rect()), theme.PANEL, CORNER)
