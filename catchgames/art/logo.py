"""The show's logo: its name in lights."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPainterStateGuard,
    QPen,
    QRadialGradient,
    QTransform,
)

from catchgames.art import theme

LOGO_ASPECT = 1.6
"""Its width over its height."""
_SIGN = QRectF(-380, -215, 760, 430)
_RIM, _BULBS, _TILT = 46, 38, -4
_AMBER, _DEEP_AMBER = QColor("#ff9d1e"), QColor("#b8560f")


def paint_logo(painter: QPainter, box: QRectF, words: tuple[str, str] = ("CATCH", "GAMES")) -> None:
    """Paint the sign in the middle of a box, as large as fits."""
    scale = min(box.width() / LOGO_ASPECT, box.height()) / 510
    with QPainterStateGuard(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(box.center())
        painter.scale(scale, scale)
        painter.rotate(_TILT)
        _paint_sign(painter)
        _paint_word(painter, words[0], QRectF(-250, -138, 500, 108), theme.WHITE, QColor("#bfe9ff"))
        _paint_word(painter, words[1], QRectF(-292, -8, 584, 128), QColor("#fff3a6"), _AMBER)


def paint_bulb(painter: QPainter, at: QPointF, radius: float) -> None:
    """Paint a lit bulb. Its halo reaches twice as far as its glass."""
    light = QRadialGradient(at, radius * 2)
    for stop, colour in ((0.36, "#ffffffff"), (0.5, "#fffff0a8"), (0.56, "#90ffe27a"), (1, "#00ffd23d")):
        light.setColorAt(stop, QColor(colour))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(light)
    painter.drawEllipse(at, radius * 2, radius * 2)


def _rounded(grown: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(_SIGN.adjusted(-grown, -grown, grown, grown), 130 + grown, 130 + grown)
    return path


def _paint_sign(painter: QPainter) -> None:
    painter.fillPath(_rounded(0).translated(0, 14), _DEEP_AMBER.darker(150))
    painter.fillPath(_rounded(0), _downwards(_SIGN, theme.GOLD, _AMBER))
    painter.fillPath(_rounded(-7), _downwards(_SIGN, QColor("#e07a12"), _DEEP_AMBER))
    painter.fillPath(_rounded(7 - _RIM), _downwards(_SIGN, _AMBER, theme.GOLD))
    face = QRadialGradient(0, -20, 400)
    face.setColorAt(0, QColor("#ff4f9a"))
    face.setColorAt(1, QColor("#5a1bb8"))
    painter.fillPath(_rounded(-_RIM), face)
    track = _rounded(-_RIM / 2)
    for index in range(_BULBS):
        paint_bulb(painter, track.pointAtPercent(track.percentAtLength(track.length() * index / _BULBS)), 11)


def _paint_word(painter: QPainter, word: str, box: QRectF, top: QColor, bottom: QColor) -> None:
    letters = _outline(word)
    bounds = letters.boundingRect()
    down = box.height() / bounds.height()
    fitted = QTransform.fromTranslate(box.center().x(), box.center().y())
    fitted.scale(min(down * 1.08, box.width() / bounds.width()), down)
    letters = fitted.translate(-bounds.center().x(), -bounds.center().y()).map(letters)
    edge = QPen(theme.NIGHT, 20, j=Qt.PenJoinStyle.RoundJoin)
    for drop in (14, 7, 0):
        painter.strokePath(letters.translated(0, drop), edge)
    painter.fillPath(letters.translated(0, 7), bottom.darker(150))
    painter.fillPath(letters, _downwards(box, top, bottom))


@cache
def _outline(word: str) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(0, 0, theme.card_font(word, 200), word)
    return path


def _downwards(box: QRectF, top: QColor, bottom: QColor) -> QBrush:
    shade = QLinearGradient(box.topLeft(), box.bottomLeft())
    shade.setColorAt(0.15, top)
    shade.setColorAt(1, bottom)
    return QBrush(shade)
