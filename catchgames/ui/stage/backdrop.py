"""The studio behind every scene: a lit wall, arches of bulbs, lamps, a glossy floor and an audience."""

import math
import random
from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPainterPath, QPen, QRadialGradient

from catchgames.art import theme
from catchgames.art.lettering import downwards
from catchgames.art.logo import paint_bulb
from catchgames.ui.kit.shapes import centred, slab
from catchgames.ui.stage.scene_view import HEIGHT
from catchgames.work.steps import Steps


class Lights(NamedTuple):
    """The colours that the studio is lit in. White and gold lettering read on `wall`."""

    wall: str
    shade: str
    neon: str
    beam: str
    is_dim: bool = False

    def dimmed(self) -> "Lights":
        """Return them turned down and out of focus, so that a picture leads."""
        return self._replace(is_dim=True)


VIOLET = Lights("#5a2be0", "#0f0830", "#ff4fb0", "#58d8ff")
FIRE = Lights("#c4203c", "#230516", "#ff9d1e", "#ffe066")
OCEAN = Lights("#0b55d4", "#030c2e", "#35e6ff", "#b48cff")
JADE = Lights("#067a78", "#02161f", "#a4f25a", "#5ce1ff")
HUSH = Lights("#231a66", "#05030f", "#5546c8", "#8f86ff")
GALA = Lights("#a31c9c", "#1c0630", "#ffc83d", "#ffe9a0")

_HORIZON, _FRONT = 650, 884
_LAMPS = 8
_HAZE_WIDTH = 480
"""Light has no edges, so it is painted this small and stretched."""
_BLACK = QColor("#060312")


def render_studio(pixels: QSize, unit: float, lights: Lights) -> Steps[QImage]:
    """Paint it for a stage of this size, with `unit` pixels to a unit."""
    size = pixels.toSizeF() / unit
    room = QRectF(QPointF(0, (HEIGHT - size.height()) / 2), size)
    haze = QImage(
        _HAZE_WIDTH, math.ceil(_HAZE_WIDTH * size.height() / size.width()), QImage.Format.Format_RGB32
    )
    soft = (_paint_wall, _paint_floor, _paint_beams, *([_paint_veil] if lights.is_dim else []))
    sharp = () if lights.is_dim else (_paint_arches, _paint_steps, _paint_rig)
    yield from _paint_onto(haze, room, lights, soft)
    image = haze.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation)
    yield from _paint_onto(image, room, lights, (*sharp, _paint_audience))
    return image


def _paint_onto(
    image: QImage, room: QRectF, lights: Lights, parts: Iterable[Callable[[QPainter, QRectF, Lights], None]]
) -> Steps[None]:
    for paint in parts:
        yield None
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.scale(image.width() / room.width(), image.height() / room.height())
            painter.translate(-room.topLeft())
            paint(painter, room, lights)
    yield None


def paint_glow(painter: QPainter, box: QRectF, colour: QColor, strength: float = 1) -> None:
    """Paint an oval of light that fades to nothing at the box's edge."""
    light = QRadialGradient(0.5, 0.5, 0.5)
    light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    for stop, alpha in ((0, 1), (0.5, 0.45), (1, 0)):
        light.setColorAt(stop, theme.with_alpha(colour, alpha * strength))
    painter.fillRect(box, light)


def _arches(room: QRectF) -> list[QRectF]:
    return [centred(room.center().x(), 480, 1330 + 210 * step, 1030 + 210 * step) for step in range(4)]


def _lamps(room: QRectF) -> list[QPointF]:
    return [QPointF(room.width() * (index + 0.5) / _LAMPS, room.top() + 30) for index in range(_LAMPS)]


def _paint_wall(painter: QPainter, room: QRectF, lights: Lights) -> None:
    centre, wall = QPointF(room.center().x(), 400), QColor(lights.wall)
    painter.fillRect(room, QColor(lights.shade))
    paint_glow(painter, centred(centre.x(), centre.y(), 2300, 1500), wall)
    painter.setBrush(theme.with_alpha(theme.WHITE, 0.05))
    for ray in range(20):
        angles = (math.tau * (ray + edge) / 20 for edge in (0.25, 0.75))
        painter.drawPolygon([centre, *(centre + QPointF(math.cos(a), math.sin(a)) * 720 for a in angles)])
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for step, arch in enumerate(_arches(room)):
        painter.setPen(QPen(theme.with_alpha(QColor(lights.shade), 0.55), 84))
        painter.drawEllipse(arch.adjusted(-42, -42, 42, 42))
        for width in (56, 32, 16):
            painter.setPen(
                QPen(theme.with_alpha(QColor(lights.beam if step % 2 else lights.neon), 0.13), width)
            )
            painter.drawEllipse(arch)


def _paint_floor(painter: QPainter, room: QRectF, lights: Lights) -> None:
    floor, x = QRectF(0, _HORIZON, room.width(), room.bottom() - _HORIZON), room.center().x()
    painter.fillRect(floor, downwards(floor, QColor(lights.shade).lighter(150), _BLACK))
    painter.setClipRect(floor)
    paint_glow(painter, centred(x, _HORIZON + 70, 1900, 420), QColor(lights.wall))
    for step, arch in enumerate(_arches(room)):
        for side in (-1, 1):
            mirrored = centred(x + side * arch.width() * 0.475, _HORIZON, 70, 400)
            paint_glow(painter, mirrored, QColor(lights.beam if step % 2 else lights.neon), 0.55)


def _paint_beams(painter: QPainter, room: QRectF, lights: Lights) -> None:
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Plus)
    for index, lamp in enumerate(_lamps(room)):
        colour = QColor(lights.beam if min(index, _LAMPS - 1 - index) % 2 == 0 else lights.neon)
        pool = QPointF(
            lamp.x() + (room.center().x() - lamp.x()) * (0.3, -0.35)[colour == QColor(lights.neon)], 740
        )
        fade = QLinearGradient(lamp, pool)
        for stop, alpha in ((0, 0.24), (0.4, 0.05), (1, 0.012)):
            fade.setColorAt(stop, theme.with_alpha(colour, alpha))
        painter.setBrush(fade)
        for spread in (130, 95):
            across, lens = QPointF(spread, 0), QPointF(12, 0)
            painter.drawPolygon([lamp - lens, lamp + lens, pool + across, pool - across])
        paint_glow(painter, centred(pool.x(), pool.y(), 330, 70), colour, 0.22)
        paint_glow(painter, centred(lamp.x(), lamp.y(), 150, 150), colour, 0.7)


def _paint_veil(painter: QPainter, room: QRectF, lights: Lights) -> None:
    wall, shade = QColor(lights.wall).darker(190), QColor(lights.shade)
    painter.setOpacity(0.68)
    painter.fillRect(room, downwards(room, wall, shade))


def _paint_arches(painter: QPainter, room: QRectF, lights: Lights) -> None:
    painter.setClipRect(QRectF(room.topLeft(), QPointF(room.right(), _HORIZON)))
    for step, arch in enumerate(_arches(room)):
        painter.setPen(
            QPen(theme.with_alpha(QColor(lights.beam if step % 2 else lights.neon), 1 if step else 0.45), 4)
        )
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(arch)
        for index in range(84 if step else 0):
            angle = math.tau * index / 84
            reach = QPointF(
                math.cos(angle) * (arch.width() / 2 + 30), math.sin(angle) * (arch.height() / 2 + 30)
            )
            if (at := arch.center() + reach).y() > 96:
                paint_bulb(painter, at, 4 if lights is HUSH else 6)


def _paint_steps(painter: QPainter, room: QRectF, lights: Lights) -> None:
    painter.fillRect(QRectF(0, _HORIZON - 2, room.width(), 3), theme.with_alpha(QColor(lights.neon), 0.5))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for width, height, colour in ((1240, 124, lights.beam), (1640, 230, lights.neon)):
        edge = centred(room.center().x(), _HORIZON + 14 + height / 2 - height / 5, width, height)
        for drop, pen in ((9, QPen(theme.with_alpha(_BLACK, 0.45), 16)), (0, QPen(QColor(colour), 3))):
            painter.setPen(pen)
            painter.drawArc(edge.translated(0, drop), 160 * 16, 220 * 16)


def _paint_rig(painter: QPainter, room: QRectF, lights: Lights) -> None:
    top = QRectF(0, room.top(), room.width(), 110)
    painter.fillRect(top, downwards(top, theme.with_alpha(_BLACK, 0.8), theme.with_alpha(_BLACK, 0)))
    painter.setPen(QPen(QColor(lights.wall).darker(190), 3))
    painter.drawLine(QPointF(0, room.top() + 17), QPointF(room.right(), room.top() + 17))
    painter.drawPolyline(
        [QPointF(x * 20, room.top() + x % 2 * 17) for x in range(int(room.width() / 20) + 2)]
    )
    # The corners are left dark for the title and the logo.
    for lamp in _lamps(room)[1:-1]:
        slab(painter, centred(lamp.x(), lamp.y() - 8, 40, 32), _BLACK, 10)
        slab(painter, centred(lamp.x(), lamp.y() + 6, 32, 11), QColor(lights.beam).lighter(150), 6)


def _paint_audience(painter: QPainter, room: QRectF, lights: Lights) -> None:
    dice = random.Random(4)
    for drop, colour in ((-8, QColor(lights.shade).lighter(170)), (12, _BLACK)):
        for x in range(drop * 2, int(room.width()) + 60, 62):
            at, crowd = QPointF(x + dice.uniform(-9, 9), _FRONT + drop + dice.uniform(-7, 7)), QPainterPath()
            crowd.setFillRule(Qt.FillRule.WindingFill)
            crowd.addEllipse(at, 16, 19)
            crowd.addRoundedRect(QRectF(at.x() - 35, at.y() + 16, 70, 70), 22, 22)
            painter.fillPath(crowd, colour)
    painter.fillRect(QRectF(QPointF(0, _FRONT + 40), room.bottomRight()), _BLACK)
