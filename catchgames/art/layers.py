"""Nodes as layers: whatever doesn't move by itself is painted once, so that a frame only blits."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from catchgames.art.motion import displacement
from catchgames.art.nodes import SMOOTH, Figure, Node, bounds, clip_to, moves, paint_parts, paint_still
from catchgames.art.timing import AT_REST, CardTime, Showing
from catchgames.ink.images import blank_image
from catchgames.work.steps import Steps

_LARGE_PIXELS = 250_000
"""Filtering this much takes milliseconds, and doesn't show on something in the middle of a beat."""


class Still:
    """A run of still parts, painted once."""

    def __init__(self, parts: list[Node | Figure], to_pixels: QTransform, box: QRect, opaque: bool) -> None:
        self._parts, self._to_pixels, self.box, self._opaque = parts, to_pixels, box, opaque
        self.image = QImage()

    def bake(self) -> Steps[None]:
        image = blank_image(self.box.size())
        with QPainter(image) as painter:
            if self._opaque:
                painter.fillRect(image.rect(), Qt.GlobalColor.white)
            painter.setRenderHints(SMOOTH)
            painter.setTransform(self._to_pixels * QTransform.fromTranslate(-self.box.x(), -self.box.y()))
            yield from paint_parts(painter, self._parts)
        if self._opaque:
            image.reinterpretAsFormat(QImage.Format.Format_RGB32)  # copied, where any other is blended
        self.image = image


class Moving:
    """A part that moves or holds moving parts. `to_pixels` maps its parent's coordinates."""

    def __init__(self, part: Node | Figure, to_pixels: QTransform, layers: "Sequence[Layer]") -> None:
        self.part, self.to_pixels, self.layers = part, to_pixels, layers
        self._from_pixels = to_pixels.inverted()[0]
        self.is_large = area(layers) > _LARGE_PIXELS

    def showings(self, node: Node, card_time: CardTime) -> Sequence[Showing]:
        """Return how its node shows, in pixels."""
        if node.cue:
            shown = node.cue.show(card_time)
        elif node.motion and card_time.loop is not None:
            strength = card_time.progress(node.loops_after) if node.loops_after else 1
            change, fading = displacement(node.motion, node.pivot, card_time.loop, strength)
            shown = (Showing(change, node.opacity * fading),)
        else:
            return (Showing(opacity=node.opacity),)
        return shown if shown is AT_REST else [self._in_pixels(showing) for showing in shown]

    def _in_pixels(self, showing: Showing) -> Showing:
        transform, opacity, clip = showing
        return Showing(
            None if transform is None else self._from_pixels * transform * self.to_pixels,
            opacity,
            None if clip is None else self.to_pixels.map(clip),
        )


Layer = Still | Moving


def layered(
    parts: Iterable[Node | Figure], to_pixels: QTransform, card: QRect, is_top: bool = False
) -> list[Layer]:
    # What lies just off the card may move onto it.
    margin = 0 if is_top else card.height() // 2
    reach = card.adjusted(-margin, -margin, margin, margin)
    layers: list[Layer] = []
    for moving, group in groupby(parts, moves):
        run = list(group)
        if moving:
            for part in run:
                if isinstance(part, Figure):
                    layers.append(Moving(part, to_pixels, ()))
                    continue
                inner = layered(part.children, part.transform * to_pixels, card)
                only_places = not (part.cue or part.motion) and part.clip is None and part.opacity == 1
                layers += inner if only_places else [Moving(part, to_pixels, inner)]
        elif not (box := _box(run, to_pixels) & reach).isEmpty():
            layers.append(Still(run, to_pixels, box, opaque=is_top and not layers))
    return layers


def _box(parts: list[Node | Figure], to_pixels: QTransform) -> QRect:
    drawn = bounds(parts, to_pixels)
    slack = 2 + max(drawn.width(), drawn.height()) * 0.015
    return QRect() if drawn.isEmpty() else drawn.adjusted(-slack, -slack, slack, slack).toAlignedRect()


def every_layer(layers: Iterable[Layer]) -> Iterator[Layer]:
    for layer in layers:
        yield layer
        if isinstance(layer, Moving):
            yield from every_layer(layer.layers)


def area(layers: Iterable[Layer]) -> int:
    return sum(
        each.box.width() * each.box.height() for each in every_layer(layers) if isinstance(each, Still)
    )


def changing_area(layers: Iterable[Layer], card_time: CardTime, is_changing: bool = False) -> QRectF:
    """Return the box around whatever is looping, or in the middle of a beat."""
    box = QRectF()
    for layer in layers:
        if isinstance(layer, Still):
            box |= QRectF(layer.box) if is_changing else QRectF()
        elif isinstance(part := layer.part, Figure):
            box |= bounds([part], layer.to_pixels) if is_changing or card_time.loop is not None else QRectF()
        elif showings := layer.showings(part, card_time):
            acts = part.cue is not None and card_time.is_during(part.cue.beats)
            loops = part.motion is not None and card_time.loop is not None
            if acts and part.redraw:
                inner = bounds(part.redraw(card_time), layer.to_pixels).adjusted(-4, -4, 4, 4)
            else:
                inner = changing_area(layer.layers, card_time, is_changing or acts or loops)
            for showing in showings:
                box |= inner if showing.transform is None else showing.transform.mapRect(inner)
    return box


def paint_layers(painter: QPainter, layers: Iterable[Layer], card_time: CardTime) -> None:
    for layer in layers:
        if isinstance(layer, Still):
            # Stills have clear margins, so antialiased edges would only cost time.
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.drawImage(layer.box.topLeft(), layer.image)
        elif isinstance(part := layer.part, Node):
            for showing in layer.showings(part, card_time):
                painter.save()
                _paint_showing(painter, layer, part, showing, card_time)
                painter.restore()
        elif part.play:
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(layer.to_pixels, True)
            part.play(painter, card_time.loop or 0)
            painter.restore()


def _paint_showing(
    painter: QPainter, layer: Moving, node: Node, showing: Showing, card_time: CardTime
) -> None:
    acts = node.cue is not None and card_time.is_during(node.cue.beats)
    if acts and layer.is_large and showing.transform is not None and not card_time.reduced:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    if node.clip is not None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        clip_to(painter, layer.to_pixels.map(node.clip))
    if showing.transform is not None:
        painter.setTransform(showing.transform, True)
    if showing.clip is not None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        clip_to(painter, showing.clip)
    if showing.opacity != 1:
        painter.setOpacity(painter.opacity() * showing.opacity)
    if acts and node.redraw:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(layer.to_pixels, True)
        paint_still(painter, node.redraw(card_time))
    else:
        paint_layers(painter, layer.layers, card_time)
