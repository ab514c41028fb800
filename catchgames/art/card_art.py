"""Painting a puzzle: as a still at any size, or as baked layers that animate cheaply."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPainterStateGuard, QTransform

from catchgames.art.compose import compose_steps
from catchgames.art.motion import displacement
from catchgames.art.nodes import SMOOTH, Figure, Node, SceneError, bounds, clip_to, moves, paint_parts
from catchgames.cards.scene import CARD_HEIGHT, Item, Picture
from catchgames.ink.images import blank_image
from catchgames.work.steps import Steps, Task, finish

_MOST_LAYERED = 8
"""A scene whose layers would cover the card more often than this is too slow to animate, and stays still."""
_FINE_PIXELS = 1200
"""On a card this tall, pixels are too small for filtering to show, and it is slow."""


def paint_picture(painter: QPainter, picture: Picture, box: QRectF) -> Steps[None]:
    """Paint the still into a box of the card's own shape, as vectors where the device keeps them."""
    parts = yield from compose_steps(picture)
    with QPainterStateGuard(painter):
        painter.setRenderHints(SMOOTH)
        painter.setClipRect(box, Qt.ClipOperation.IntersectClip)
        painter.translate(box.topLeft())
        painter.scale(box.width() / picture.width, box.height() / CARD_HEIGHT)
        yield from paint_parts(painter, parts)


def render_picture(picture: Picture, height: int) -> Steps[QImage]:
    image = blank_image(QSize(round(height * picture.width / CARD_HEIGHT), height))
    with QPainter(image) as painter:
        yield from paint_picture(painter, picture, QRectF(image.rect()))
    return image


def still_image(picture: Picture, height: int) -> QImage:
    return finish(render_picture(picture, height))


class _Still:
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


@dataclass(frozen=True)
class _Moving:
    """A part that moves or holds moving parts. `to_pixels` maps its parent's coordinates."""

    part: Node | Figure
    to_pixels: QTransform
    layers: "tuple[_Still | _Moving, ...]"

    def displaced(self, seconds: float | None) -> tuple[QTransform, float]:
        """Return its transform, in pixels, and its opacity."""
        if not isinstance(part := self.part, Node):
            return QTransform(), 1
        if not part.motion or seconds is None:
            return QTransform(), part.opacity
        change, fading = displacement(part.motion, part.pivot, seconds)
        return self.to_pixels.inverted()[0] * change * self.to_pixels, part.opacity * fading


class CardArt:
    """A picture at one height in pixels. Blank until `task` ends; after that, a frame only blits layers."""

    def __init__(self, picture: Picture, height: int) -> None:
        self.picture = picture
        self.rect = QRect(0, 0, round(height * picture.width / CARD_HEIGHT), height)
        self.moves = False
        self._layers: tuple[_Still | _Moving, ...] = ()
        self.task = Task(self._bake())

    def _bake(self) -> Steps[None]:
        picture = self.picture
        try:
            parts = yield from compose_steps(picture)
        except SceneError:
            # A broken picture in someone's pack becomes a sign to skip it, and play goes on.
            parts = yield from compose_steps(Picture("cream", (Item(prop="🚧", size=170.0),), picture.square))
        to_pixels = QTransform.fromScale(self.rect.width() / picture.width, self.rect.height() / CARD_HEIGHT)
        layers = self._layer(parts, to_pixels, is_top=True)
        area = sum(still.box.width() * still.box.height() for still in _stills(layers))
        if area > _MOST_LAYERED * self.rect.width() * self.rect.height():
            layers = (_Still(list(parts), to_pixels, self.rect, opaque=True),)
        for still in _stills(layers):
            yield from still.bake()
        self._layers, self.moves = layers, any(isinstance(layer, _Moving) for layer in layers)

    def moving_area(self, seconds: float) -> QRect:
        """Return the box around whatever moves, as it stands at a time."""
        live = (layer for layer in self._layers if isinstance(layer, _Moving))
        return _reach(live, seconds, moving=False).toAlignedRect().adjusted(-2, -2, 2, 2) & self.rect

    def paint(self, painter: QPainter, seconds: float | None) -> None:
        """Paint at the painter's origin, one unit a pixel: the frame for a time, or the still for None."""
        painter.save()
        painter.setClipRect(self.rect, Qt.ClipOperation.IntersectClip)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, self.rect.height() < _FINE_PIXELS)
        if not self._layers:
            painter.fillRect(self.rect, Qt.GlobalColor.white)
        _paint_layers(painter, self._layers, seconds)
        painter.restore()

    def _layer(
        self, parts: Iterable[Node | Figure], to_pixels: QTransform, is_top: bool = False
    ) -> tuple[_Still | _Moving, ...]:
        # What lies just off the card may move onto it.
        margin = 0 if is_top else self.rect.height() // 2
        reach = self.rect.adjusted(-margin, -margin, margin, margin)
        layers: list[_Still | _Moving] = []
        for moving, group in groupby(parts, moves):
            run = list(group)
            if moving:
                for part in run:
                    inner = (
                        self._layer(part.children, part.transform * to_pixels)
                        if isinstance(part, Node)
                        else ()
                    )
                    layers.append(_Moving(part, to_pixels, inner))
            elif not (box := _box(run, to_pixels) & reach).isEmpty():
                layers.append(_Still(run, to_pixels, box, opaque=is_top and not layers))
        return tuple(layers)


def _box(parts: list[Node | Figure], to_pixels: QTransform) -> QRect:
    drawn = bounds(parts, to_pixels)
    slack = 2 + max(drawn.width(), drawn.height()) * 0.015
    return QRect() if drawn.isEmpty() else drawn.adjusted(-slack, -slack, slack, slack).toAlignedRect()


def _stills(layers: Iterable[_Still | _Moving]) -> Iterator[_Still]:
    for layer in layers:
        yield from (layer,) if isinstance(layer, _Still) else _stills(layer.layers)


def _reach(layers: Iterable[_Still | _Moving], seconds: float, moving: bool) -> QRectF:
    box = QRectF()
    for layer in layers:
        if isinstance(layer, _Still):
            box |= QRectF(layer.box) if moving else QRectF()
        elif isinstance(layer.part, Figure):
            box |= bounds([layer.part], layer.to_pixels)
        else:
            inner = _reach(layer.layers, seconds, moving or layer.part.motion is not None)
            box |= layer.displaced(seconds)[0].mapRect(inner)
    return box


def _paint_layers(painter: QPainter, layers: Iterable[_Still | _Moving], seconds: float | None) -> None:
    for layer in layers:
        if isinstance(layer, _Still):
            # Stills have clear margins, so antialiased edges would only cost time.
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.drawImage(layer.box.topLeft(), layer.image)
            continue
        part = layer.part
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if isinstance(part, Node):
            if part.clip is not None:
                clip_to(painter, layer.to_pixels.map(part.clip))
            transform, opacity = layer.displaced(seconds)
            painter.setTransform(transform, True)
            painter.setOpacity(painter.opacity() * opacity)
            _paint_layers(painter, layer.layers, seconds)
        elif part.play:
            painter.setTransform(layer.to_pixels, True)
            part.play(painter, seconds or 0)
        painter.restore()
