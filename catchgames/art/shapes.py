"""Lettering, plain shapes and paths as figures."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from catchgames.art import theme
from catchgames.art.nodes import Figure, SceneError, about
from catchgames.art.props import named_colour
from catchgames.art.strips import in_strips
from catchgames.cards.scene import Item, Region
from catchgames.work.steps import Steps

_TYPE_PIXELS = 200
_ARC_STEPS = 32


def round_pen(colour: QColor, width: float) -> QPen:
    return QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def region_path(region: Region) -> QPainterPath:
    """Return the outline given by `[x, y, width, height]` or by SVG path data."""
    import svg.path  # slow to import, and many cards have no path

    path = QPainterPath()
    if isinstance(region, tuple):
        path.addRect(*region)
        return path

    def point(number: complex) -> QPointF:
        if not abs(number) < 10_000:
            raise ValueError("a point is far off the card")
        return QPointF(number.real, number.imag)

    try:
        for segment in svg.path.parse_path(region):
            match segment:
                case svg.path.Move():
                    path.moveTo(point(segment.end))
                case svg.path.Close():
                    path.closeSubpath()
                case svg.path.CubicBezier():
                    path.cubicTo(point(segment.control1), point(segment.control2), point(segment.end))
                case svg.path.QuadraticBezier():
                    path.quadTo(point(segment.control), point(segment.end))
                case svg.path.Arc():
                    for step in range(1, _ARC_STEPS + 1):
                        path.lineTo(point(segment.point(step / _ARC_STEPS)))
                case _:
                    path.lineTo(point(segment.end))
    except (ValueError, LookupError, ArithmeticError, AttributeError, AssertionError) as error:
        raise SceneError(f"the path {region[:30]!r} can't be read: {error}") from error
    return path


def word_figure(item: Item, text: str, all_words: str) -> Figure:
    """Return outlined lettering, in a face that suits `all_words`. A plain `size` is a capital's height."""
    path, capital = _text_path(text, theme.card_font(all_words, _TYPE_PIXELS), item.arc)
    fill, edge = named_colour(item.colour or theme.GOLD.name()), named_colour(item.outline or "#231a4f")
    if not fill.alpha():
        path = path.simplified()  # a letter may be made of strokes that overlap
    drawn = path.boundingRect()
    if drawn.isEmpty():
        raise SceneError(f"the word {text!r} has nothing to paint")
    if isinstance(item.size, tuple):
        across, down = stretch(drawn, item.size)
    else:
        across = down = (item.size or 40) / capital
    path = QTransform.fromScale(across, down).map(path)
    line = min(across, down) * capital * 0.09 if item.line is None else item.line
    return _outlined(path, fill, edge, 2 * line if fill.alpha() else line, item.dashed, edge_behind=True)


def shape_figure(item: Item) -> Figure:
    if item.path is not None:
        path = region_path(item.path)
    else:
        width, height = item.size if isinstance(item.size, tuple) else (item.size or 60,) * 2
        path = _plain_shape(item, QRectF(0, 0, width, height))
    is_line = item.outline is not None and item.colour is None
    fill = named_colour("none" if is_line else item.colour or theme.PINK.name())
    line = (3 if item.line is None else item.line) if item.outline else 0
    return _outlined(path, fill, named_colour(item.outline or "none"), line, item.dashed, edge_behind=False)


def stretch(drawn: QRectF, size: float | tuple[float, float]) -> tuple[float, float]:
    """Return the scales that give a box a longest side, or a width and height of which one may be 0."""
    width, height = max(drawn.width(), 0.01), max(drawn.height(), 0.01)
    if not isinstance(size, tuple):
        return (size / max(width, height),) * 2
    across, down = size[0] / width, size[1] / height
    return across or down, down or across


def _plain_shape(item: Item, box: QRectF) -> QPainterPath:
    path = QPainterPath()
    if item.shape == "box":
        path.addRoundedRect(box, item.corner, item.corner)
    elif item.shape == "oval":
        path.addEllipse(box)
    else:
        radii = [1, 0.48] * 5 if item.shape == "star" else [1] * 3
        turns = [QTransform().rotate(360 * index / len(radii)) for index in range(len(radii))]
        corners = QPolygonF([turn.map(QPointF(0, -r)) for turn, r in zip(turns, radii, strict=True)])
        scales = stretch(corners.boundingRect(), (box.width(), box.height()))
        path.addPolygon(QTransform.fromScale(*scales).map(corners))
        path.closeSubpath()
    return path


def _text_path(text: str, face: QFont, arc: float) -> tuple[QPainterPath, float]:
    metrics = QFontMetricsF(face)
    capital = metrics.tightBoundingRect("H").height()
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for row, line in enumerate(text.split("\n")):
        width, baseline = metrics.horizontalAdvance(line), row * capital * 1.25
        if abs(arc) < 1 or not width:
            path.addText(-width / 2, baseline, face, line)
            continue
        centre = QPointF(0, baseline - capital * 0.3 + width / math.radians(arc))
        for index, letter in enumerate(line):
            advance, glyph = metrics.horizontalAdvance(letter), QPainterPath()
            glyph.addText(-advance / 2, baseline, face, letter)
            along = (metrics.horizontalAdvance(line[:index]) + advance / 2) / width - 0.5
            path.addPath(about(centre, arc * along).map(glyph))
    return path, capital


def _outlined(
    path: QPainterPath, fill: QColor, edge: QColor, line: float, dashed: bool, *, edge_behind: bool
) -> Figure:
    pen = round_pen(edge, line)
    if dashed:
        pen.setDashPattern([2, 2.2])

    def paint_all(painter: QPainter) -> None:
        if line and edge_behind:
            painter.strokePath(path, pen)
        painter.fillPath(path, fill)
        if line and not edge_behind:
            painter.strokePath(path, pen)

    def paint(painter: QPainter) -> Steps[None]:
        return in_strips(painter, hull.boundingRect(), path.length() * (4 if dashed else 1), paint_all)

    # Flattened large, because Qt's tolerance is half a unit; then padded by the pen.
    outline = QTransform.fromScale(1 / 4, 1 / 4).map(path.toFillPolygon(QTransform.fromScale(4, 4)))
    hull = QPolygonF()
    for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        hull.append(outline.translated(dx * line / 2, dy * line / 2))  # type: ignore[call-overload]
    return Figure(hull, paint, trace=None if fill.alpha() else lambda: (path.toSubpathPolygons(), line))
