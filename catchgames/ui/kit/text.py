"""Text that stays text: plain labels, and lettering fitted to a box."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPalette
from PySide6.QtWidgets import QLabel

from catchgames.art import theme

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignAbsolute
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignAbsolute
_SMALLEST = 0.55


def label(text: str = "", pixels: int = 18, colour: QColor = theme.WHITE, wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setFont(theme.font(pixels))
    made.setWordWrap(wrap)
    recolour(made, colour)
    return made


def recolour(text: QLabel, colour: QColor) -> None:
    palette = text.palette()
    palette.setColor(QPalette.ColorRole.WindowText, colour)
    text.setPalette(palette)


@lru_cache(maxsize=512)
def text_width(text: str, pixels: float) -> float:
    return QFontMetricsF(theme.font(pixels)).horizontalAdvance(text)


def paint_text(
    painter: QPainter,
    box: QRectF,
    text: str,
    pixels: float,
    colour: QColor = theme.WHITE,
    align: Qt.AlignmentFlag = CENTRE,
    wrap: bool = False,
) -> None:
    """Paint text in a box, shrinking it to fit. One line that still doesn't fit ends in an ellipsis."""
    flags = int(align) | int(Qt.TextFlag.TextWordWrap if wrap else Qt.TextFlag.TextSingleLine)
    if wrap:
        pixels = theme.size_that_fits(text, box, flags, pixels, pixels * _SMALLEST**2)
    elif (width := text_width(text, pixels)) > box.width():
        pixels = max(pixels * _SMALLEST, pixels * box.width() / width - 1)
        text = QFontMetricsF(theme.font(pixels)).elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.setFont(theme.font(pixels))
    painter.setPen(colour)
    painter.drawText(box, flags | int(Qt.TextFlag.TextDontClip), text)
