"""The shapes that the show is built from."""

import math

from PySide6.QtCore import QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF, QRadialGradient, QTransform

from catchgames.art import theme
from catchgames.ui.kit.pixmaps import paint_cached

_SHADOW = QColor(10, 6, 40, 110)
_RAYS, _GLOW_HEIGHT = 18, 0.42
_STAR = QPolygonF(
    [QPointF(math.sin(math.pi * n / 5), -math.cos(math.pi * n / 5)) * (0.52, 0.25)[n % 2] for n in range(10)]
)


def centred(x: float, y: float, width: float, height: float) -> QRectF:
    return QRectF(x - width / 2, y - height / 2, width, height)


def inset(box: QRectF, by: float) -> QRectF:
    return box - QMarginsF(by, by, by, by)


def band(box: QRectF, top: float, height: float, margin: float = 0) -> QRectF:
    """Return a strip across a box."""
    return QRectF(box.left() + margin, box.top() + top, box.width() - 2 * margin, height)


def slab(painter: QPainter, box: QRectF, colour: QColor, corner: float, drop: float = 0) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    if drop:
        painter.setBrush(_SHADOW)
        painter.drawRoundedRect(box.translated(0, drop), corner, corner)
    painter.setBrush(colour)
    painter.drawRoundedRect(box, corner, corner)


def outline(painter: QPainter, box: QRectF, colour: QColor, corner: float, width: float) -> None:
    painter.setPen(QPen(colour, width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box, corner, corner)


def paint_star(painter: QPainter, box: QRectF, colour: QColor = theme.GOLD) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawPolygon(
        QTransform(box.width(), 0, 0, box.width(), box.center().x(), box.center().y()).map(_STAR)
    )


def paint_avatar(painter: QPainter, box: QRectF, avatar: str, colour: int) -> None:
    from catchgames.art.props import paint_prop  # SVG isn't needed to launch a plain board
    from catchgames.art.robot_faces import paint_portrait
    from catchgames.rules.state import BLIP_AVATAR

    def paint(painter: QPainter, box: QRectF) -> None:
        slab(painter, box, theme.player_colour(colour), box.width() / 2)
        slab(painter, inset(box, box.width() * 0.07), theme.with_alpha(theme.WHITE, 0.6), box.width() / 2)
        if avatar == BLIP_AVATAR:
            paint_portrait(painter, inset(box, box.width() * 0.14))
        else:
            paint_prop(painter, avatar, inset(box, box.width() * 0.17))

    paint_cached(painter, box, f"avatar {avatar} {colour}", paint)


def paint_rays(painter: QPainter, box: QRectF) -> None:
    """Paint the wall behind the show: a violet glow, crossed by beams of light."""
    centre, reach = QPointF(box.center().x(), box.height() * _GLOW_HEIGHT), box.width() + box.height()
    glow = QRadialGradient(centre, max(box.width(), box.height()) * 0.62)
    glow.setColorAt(0, QColor("#4a32b4"))
    glow.setColorAt(1, theme.NIGHT)
    painter.fillRect(box, glow)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.with_alpha(theme.WHITE, 0.035))
    for ray in range(_RAYS):
        angles = (math.tau * (ray + edge) / _RAYS for edge in (0.25, 0.75))
        painter.drawPolygon([centre, *(centre + QPointF(math.cos(a), math.sin(a)) * reach for a in angles)])
