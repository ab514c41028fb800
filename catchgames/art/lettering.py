"""Headline lettering: outlined, shaded and standing out from the wall."""

import unicodedata
from functools import reduce

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QTextLayout,
    QTransform,
)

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
    letters = _outlines(words)
    bounds = reduce(QRectF.united, (letter.boundingRect() for letter in letters), QRectF())
    scale = min(box.width() / (bounds.width() + 32), box.height() / (bounds.height() + 44))
    fitted = QTransform.fromTranslate(box.center().x(), box.center().y()).scale(scale, scale)
    fitted.translate(-bounds.center().x(), -bounds.center().y() - 8)
    letters = [fitted.map(letter) for letter in letters]
    edge = QPen(theme.NIGHT, 30 * scale, j=Qt.PenJoinStyle.RoundJoin)
    for letter in letters:
        painter.strokePath(letter.translated(0, 6 * scale), edge)
    for drop, brush in ((9, QBrush(shades[1].darker(150))), (0, downwards(fitted.mapRect(bounds), *shades))):
        for letter in letters:
            painter.fillPath(letter.translated(0, drop * scale), brush)


def _outlines(words: str) -> list[QPainterPath]:
    """Return a path for each letter, since Qt paints them four times as fast apart as in one path."""
    layout = QTextLayout(words, theme.card_font(words, 200))
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return [
        run.rawFont().pathForGlyph(glyph).translated(at)
        for run in layout.glyphRuns()
        for glyph, at in zip(run.glyphIndexes(), run.positions(), strict=True)
    ]
