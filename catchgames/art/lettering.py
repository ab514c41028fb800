"""Headline lettering: outlined, shaded and standing out from the wall."""

import unicodedata

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPainterPath, QPen, QTransform

from catchgames.art import theme

GILT = QColor("#fff3a6"), QColor("#ff9d1e")
SILVER = theme.WHITE, QColor("#bfe9ff")


def downwards(box: QRectF, top: QColor, bottom: QColor) -> QBrush:
    shade = QLinearGradient(box.topLeft(), box.bottomLeft())
    shade.setColorAt(0.15, top)
    shade.setColorAt(1, bottom)
    return QBrush(shade)


def paint_lettering(painter: QPainter, box: QRectF, words: str, shades: tuple[QColor, QColor] = GILT) -> None:
    """Paint one line in the middle of a box, as large as fits with its outline."""
    if any(unicodedata.category(character) == "So" for character in words):
        # A colour emoji has no outline to letter.
        flags = Qt.AlignmentFlag.AlignCenter
        painter.setFont(theme.font(theme.size_that_fits(words, box, flags, box.height() * 0.7, 8)))
        painter.setPen(shades[0])
        painter.drawText(box, flags, words)
        return
    letters = QPainterPath()
    letters.setFillRule(Qt.FillRule.WindingFill)
    letters.addText(0, 0, theme.card_font(words, 200), words)
    bounds = letters.boundingRect()
    scale = min(box.width() / (bounds.width() + 32), box.height() / (bounds.height() + 44))
    fitted = QTransform.fromTranslate(box.center().x(), box.center().y()).scale(scale, scale)
    letters = fitted.translate(-bounds.center().x(), -bounds.center().y() - 8).map(letters)
    painter.strokePath(
        letters.translated(0, 6 * scale), QPen(theme.NIGHT, 30 * scale, j=Qt.PenJoinStyle.RoundJoin)
    )
    painter.fillPath(letters.translated(0, 9 * scale), shades[1].darker(150))
    painter.fillPath(letters, downwards(letters.boundingRect(), *shades))
