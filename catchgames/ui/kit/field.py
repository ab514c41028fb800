"""A line to type on. It paints its own box, since a style sheet takes longer to load than the field does."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLineEdit

from catchgames.art import theme
from catchgames.ui.kit.shapes import inset, slab

_EDGE, _CORNER = 2, 10


class Field(QLineEdit):
    def __init__(self, name: str, length: int, placeholder: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMaxLength(length)
        self.setPlaceholderText(placeholder)
        self.setFrame(False)
        self.setTextMargins(12, 8, 12, 8)
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.Base, theme.with_alpha(theme.NIGHT, 0))
        self.setPalette(palette)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            slab(
                painter, box := QRectF(self.rect()), theme.GOLD if self.hasFocus() else theme.RAISED, _CORNER
            )
            slab(painter, inset(box, _EDGE), theme.NIGHT, _CORNER - _EDGE)
        super().paintEvent(event)
