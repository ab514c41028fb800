"""Painting a puzzle: as a still at any size, or as baked layers that animate cheaply."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from contextlib import suppress

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterStateGuard, QTransform

from catchgames.art.compose import compose_steps
from catchgames.art.layers import Layer, Still, area, changing_area, every_layer, layered, paint_layers
from catchgames.art.nodes import SMOOTH, Figure, Node, SceneError, paint_parts
from catchgames.art.timing import STILL, CardTime
from catchgames.cards.scene import CARD_HEIGHT, Item, Picture
from catchgames.cards.story import in_tiles, with_story
from catchgames.ink.images import blank_image
from catchgames.work.steps import Steps, Task, finish

MOST_LAYERS = 8
"""A scene whose layers would cover the card more often than this is too slow to animate, and stays still."""
MOST_STORY_LAYERS = 12
"""The same for a story, whose layers don't all show at once. Past it, the still comes in tiles."""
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
    image = blank_image(_card_rect(picture, height).size())
    with QPainter(image) as painter:
        yield from paint_picture(painter, picture, QRectF(image.rect()))
    return image


def still_image(picture: Picture, height: int) -> QImage:
    return finish(render_picture(picture, height))


class CardArt:
    """A picture at one height in pixels. Blank until `task` ends; after that, a frame only blits layers.

    It is always whole unless it `unfolds`. Then `length` is that of its story, in seconds.
    """

    def __init__(self, picture: Picture, height: int, unfolds: bool = False) -> None:
        self.picture = picture
        self.rect = _card_rect(picture, height)
        self.moves = False
        self.length = 0.0
        self._layers: Sequence[Layer] = ()
        self._turning_points: Sequence[float] = ()
        self.task = Task(self._bake(unfolds and not picture.square))

    def _bake(self, unfolds: bool) -> Steps[None]:
        layers = yield from self._lay_out(unfolds)
        times, moves = set(), False
        for layer in every_layer(layers):
            if isinstance(layer, Still):
                yield from layer.bake()
            elif isinstance(layer.part, Node) and layer.part.cue:
                times |= {time for beat in layer.part.cue.beats for time in (beat.start, beat.end)}
            else:
                moves = moves or isinstance(layer.part, Figure) or layer.part.motion is not None
        self._layers, self.moves = layers, moves
        self._turning_points, self.length = sorted(times), max(times, default=0)

    def _lay_out(self, unfolds: bool) -> Steps[Sequence[Layer]]:
        """Return layers that can be painted in time: of the story, else of tiles, else of the still."""
        picture = self.picture
        for story, most in ((with_story, MOST_STORY_LAYERS), (in_tiles, MOST_LAYERS)) if unfolds else ():
            with suppress(SceneError):
                parts = yield from compose_steps(story(picture), unfolds=True)
                if layers := _light_layers(parts, picture, self.rect, most):
                    return layers
        try:
            parts = yield from compose_steps(picture)
        except SceneError:
            # A broken picture in someone's pack becomes a sign to skip it, and play goes on.
            parts = yield from compose_steps(Picture("cream", (Item(prop="🚧", size=170.0),), picture.square))
        flat = Still(list(parts), _to_pixels(picture, self.rect), self.rect, opaque=True)
        return _light_layers(parts, picture, self.rect, MOST_LAYERS) or [flat]

    def chapter(self, card_time: CardTime) -> int:
        """Return a number that changes as any beat starts or ends. Repaint the whole picture when it does."""
        return bisect_right(self._turning_points, math.inf if card_time.story is None else card_time.story)

    def moving_area(self, card_time: CardTime) -> QRect:
        """Return the box around whatever is changing. Within a chapter, frames differ only in their boxes."""
        box = changing_area(self._layers, card_time)
        return QRect() if box.isEmpty() else box.toAlignedRect().adjusted(-2, -2, 2, 2) & self.rect

    def paint(self, painter: QPainter, card_time: CardTime = STILL) -> None:
        """Paint at the painter's origin, one unit a pixel."""
        painter.save()
        painter.setClipRect(self.rect, Qt.ClipOperation.IntersectClip)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, self.rect.height() < _FINE_PIXELS)
        if not self._layers:
            painter.fillRect(self.rect, Qt.GlobalColor.white)
        paint_layers(painter, self._layers, card_time)
        painter.restore()

    def frame(self, card_time: CardTime = STILL) -> QImage:
        self.task.finish()
        image = blank_image(self.rect.size())
        with QPainter(image) as painter:
            self.paint(painter, card_time)
        return image


def coverage(parts: Sequence[Node | Figure], picture: Picture) -> float:
    """Return how many times a picture's layers would cover its card."""
    card = _card_rect(picture, CARD_HEIGHT)
    return _coverage(layered(parts, QTransform(), card, is_top=True), card)


def _light_layers(parts: Sequence[Node | Figure], picture: Picture, card: QRect, most: float) -> list[Layer]:
    layers = layered(parts, _to_pixels(picture, card), card, is_top=True)
    return layers if _coverage(layers, card) <= most else []


def _coverage(layers: Sequence[Layer], card: QRect) -> float:
    return area(layers) / (card.width() * card.height())


def _card_rect(picture: Picture, height: int) -> QRect:
    return QRect(0, 0, round(height * picture.width / CARD_HEIGHT), height)


def _to_pixels(picture: Picture, card: QRect) -> QTransform:
    return QTransform.fromScale(card.width() / picture.width, card.height() / CARD_HEIGHT)
