"""Props and backdrops: SVG drawings as figures."""

import re
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPolygonF, QRadialGradient
from PySide6.QtSvg import QSvgRenderer

from catchgames.art.nodes import Figure, SceneError
from catchgames.cards.library import find_prop, own_art
from catchgames.cards.scene import CARD_HEIGHT, CARD_WIDTH

PLAIN_BACKDROPS = {
    "white": "#ffffff",
    "cream": "#ffefc9",
    "peach": "#ffd6b8",
    "rose": "#ffcfe0",
    "mint": "#c5f0d8",
    "ice": "#c6e7ff",
    "lilac": "#dcd0ff",
    "lemon": "#fff0a0",
    "navy": "#241c5c",
}
_HULL_PIXELS = 160
_SOLID = bytes(alpha > 40 for alpha in range(256))
_HEX_COLOUR = re.compile(r'(?<=")#(?:[0-9a-fA-F]{3}){1,2}(?=")')


def named_colour(name: str) -> QColor:
    if name == "none":
        return QColor(Qt.GlobalColor.transparent)
    if not QColor.isValidColorName(name):
        raise SceneError(f"there is no colour called {name}")
    return QColor(name)


@lru_cache(maxsize=256)
def prop_figure(name: str, tint: str | None = None, flat: str | None = None) -> Figure:
    """Return a prop, perhaps tinted (keeping its shading) or as a flat silhouette."""
    if (file := find_prop(name)) is None:
        raise SceneError(f"there is no prop called {name}")
    svg = file.read_text("utf-8")
    if flat:
        svg = _HEX_COLOUR.sub(named_colour(flat).name(), svg)
    elif tint:
        svg = _tinted(svg, named_colour(tint))
    renderer = QSvgRenderer(svg.encode())
    # A container's front wall takes the whole container's outline, so that the two line up.
    whole = name.removesuffix("-front")
    hull = _hull(renderer) if whole == name else prop_figure(whole).hull
    return Figure(hull, lambda painter: renderer.render(painter, renderer.viewBoxF()))


def paint_prop(painter: QPainter, name: str, box: QRectF) -> None:
    """Paint a prop as large as fits in the middle of a box."""
    figure = prop_figure(name)
    drawn = figure.hull.boundingRect()
    scale = min(box.width() / drawn.width(), box.height() / drawn.height())
    painter.save()
    painter.translate(box.center())
    painter.scale(scale, scale)
    painter.translate(-drawn.center())
    figure.paint(painter)
    painter.restore()


def backdrop_figure(name: str, width: float) -> Figure:
    card = QRectF(0, 0, width, CARD_HEIGHT)
    if file := own_art("backdrops").get(name):
        renderer = QSvgRenderer(file.read_bytes())
        centred = QRectF((card.width() - CARD_WIDTH) / 2, 0, CARD_WIDTH, CARD_HEIGHT)
        return Figure(QPolygonF(card), lambda painter: renderer.render(painter, centred))
    colour = QColor(PLAIN_BACKDROPS.get(name, name))
    if not colour.isValid():
        raise SceneError(f"there is no backdrop called {name}")
    glow = QRadialGradient(card.center(), card.width() * 0.62)
    glow.setColorAt(0, colour.lighter(150 if colour.lightnessF() < 0.5 else 116))
    glow.setColorAt(1, colour)
    return Figure(QPolygonF(card), lambda painter: painter.fillRect(card, glow))


def _tinted(svg: str, tint: QColor) -> str:
    def recolour(match: re.Match[str]) -> str:
        lightness = QColor(match[0]).lightnessF()
        if not 0.2 < lightness < 0.97:  # eyes and highlights keep their colour
            return match[0]
        shaded = min(0.96, max(0.06, tint.lightnessF() + (lightness - 0.6) * 0.6))
        return QColor.fromHslF(max(0, tint.hslHueF()), tint.hslSaturationF(), shaded).name()

    return _HEX_COLOUR.sub(recolour, svg)


def _hull(renderer: QSvgRenderer) -> QPolygonF:
    """Trace both ends of every painted row of a small rendering."""
    image = QImage(_HULL_PIXELS, _HULL_PIXELS, QImage.Format.Format_Alpha8)
    image.fill(0)
    with QPainter(image) as painter:
        renderer.render(painter)
    solid, view = bytes(image.constBits()).translate(_SOLID), renderer.viewBoxF()
    across, down = view.width() / _HULL_PIXELS, view.height() / _HULL_PIXELS
    points = []
    for y in range(_HULL_PIXELS):
        row = solid[y * _HULL_PIXELS : (y + 1) * _HULL_PIXELS]
        if (left := row.find(1)) >= 0:
            points += [QPointF(x * across, (y + 0.5) * down) for x in (left, row.rfind(1) + 1)]
    return QPolygonF(points).translated(view.topLeft())
