"""A scrolling area that the Tab key passes straight into."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QScrollBar, QWidget

from catchgames.ui.kit import style


class Scroll(QScrollArea):
    def __init__(self) -> None:
        super().__init__()
        # Made here because viewport() would have PySide load every widget class: 20 ms of the launch.
        self.content, viewport, bar = QWidget(), QWidget(), QScrollBar()
        bar.setStyleSheet(style.SCROLL_BAR)
        self.setViewport(viewport)
        self.setVerticalScrollBar(bar)
        self.setWidget(self.content)
        self.setWidgetResizable(True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        for layer in (viewport, self.content):
            layer.setAutoFillBackground(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
