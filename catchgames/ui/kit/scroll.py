"""A scrolling area that the Tab key passes straight into."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QWidget

from catchgames.ui.kit import style


class Scroll(QScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self.content = QWidget()
        self.setWidget(self.content)
        self.setWidgetResizable(True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.verticalScrollBar().setStyleSheet(style.SCROLL_BAR)
        for layer in (self.viewport(), self.content):
            layer.setAutoFillBackground(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
