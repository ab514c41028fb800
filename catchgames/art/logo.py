"""The show's logo: its name in lights."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterStateGuard, QRadialGradient

from catchgames.art import theme
from catchgames.art.lettering import SILVER, downwards, paint_lettering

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
        paint_lettering(painter, QRectF(-300, -148, 600, 138), words[0], SILVER)
        paint_lettering(painter, QRectF(-310, -20, 620, 160), words[1])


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
    painter.fillPath(_rounded(0), downwards(_SIGN, theme.GOLD, _AMBER))
    painter.fillPath(_rounded(-7), downwards(_SIGN, QColor("#e07a12"), _DEEP_AMBER))
    painter.fillPath(_rounded(7 - _RIM), downwards(_SIGN, _AMBER, theme.GOLD))
    face = QRadialGradient(0, -20, 400)
    face.setColorAt(0, QColor("#ff4f9a"))
    face.setColorAt(1, QColor("#5a1bb8"))
    painter.fillPath(_rounded(-_RIM), face)
    track = _rounded(-_RIM / 2)
    for index in range(_BULBS):
        paint_bulb(painter, track.pointAtPercent(track.percentAtLength(track.length() * index / _BULBS)), 11)
