"""The five ways to make cards, as a row of buttons."""

from enum import Enum, auto

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QHBoxLayout, QWidget

from catchgames.art import theme
from catchgames.art.props import paint_prop
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.text import paint_text


class Starter(Enum):
    WORDS = auto()
    FOLDER = auto()
    FILES = auto()
    DRAW = auto()
    BUILD = auto()


class _TallButton(BigButton):
    def sizeHint(self) -> QSize:
        return QSize(180, 150)

    def paint_face(self, painter: QPainter, face: QRectF, ink: QColor) -> None:
        inner = face.adjusted(8, 14, -8, -8)
        paint_prop(painter, self.prop, QRectF(inner.x(), inner.y(), inner.width(), 58))
        paint_text(painter, inner.adjusted(0, 64, 0, -26), self.words, self.pixels, ink)
        paint_text(painter, inner.adjusted(0, 96, 0, 0), self.key, 14, ink)


class Starters(QWidget):
    chosen = Signal(object)

    def __init__(self, tall: bool) -> None:
        super().__init__()
        ways = {
            Starter.WORDS: ("📝", self.tr("Paste words"), self.tr("or type them in")),
            Starter.FOLDER: ("📂", self.tr("Import a folder"), self.tr("of pictures")),
            Starter.FILES: ("📄", self.tr("Open a file"), self.tr("a list, picture or pack")),
            Starter.DRAW: ("🖍", self.tr("Draw a puzzle"), self.tr("pen, finger or mouse")),
            Starter.BUILD: ("🧩", self.tr("Build a puzzle"), self.tr("from props and words")),
        }
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for way, (prop, name, detail) in ways.items():
            if tall:
                made: BigButton = _TallButton(name, theme.VIOLET, key=detail, prop=prop, pixels=21)
            else:
                made = BigButton(name, theme.VIOLET, prop=prop, pixels=17)
            made.clicked.connect(lambda _=False, way=way: self.chosen.emit(way))
            layout.addWidget(made, 1)
            if way is Starter.WORDS:
                self.setFocusProxy(made)
