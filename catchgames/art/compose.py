"""Compiling a scene's items into nodes: size, place, repeat, cut and shadow."""

import random
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QTransform

from catchgames.art import robot
from catchgames.art.acts import Actions
from catchgames.art.drawings import drawing_figure
from catchgames.art.entrances import enter_or_exit
from catchgames.art.nodes import Figure, Node, about, bounds
from catchgames.art.photos import photo_figure
from catchgames.art.props import backdrop_figure, named_colour, prop_figure
from catchgames.art.shapes import region_path, shape_figure, stretch, word_figure
from catchgames.cards.scene import CARD_HEIGHT, Beat, Entrance, Item, Motion, Picture, Place, walk
from catchgames.work.steps import Steps, finish

_SHADOW = QColor(30, 20, 70, 46)
_PHASE_STEP = 0.382  # the golden angle, which keeps any number of copies out of step


def compose(picture: Picture, unfolds: bool = False) -> tuple[Node | Figure, ...]:
    """Return the backdrop and then a node for each item. Raise SceneError if one can't be painted.

    The nodes are those of the still, unless `unfolds` asks for cues that follow the picture's beats.
    """
    return finish(compose_steps(picture, unfolds))


def compose_steps(picture: Picture, unfolds: bool = False) -> Steps[tuple[Node | Figure, ...]]:
    composer = _Composer(picture, unfolds)
    return (backdrop_figure(picture.backdrop, picture.width), *(yield from composer.nodes(picture.scene)))


class _Composer:
    def __init__(self, picture: Picture, unfolds: bool) -> None:
        self._files, self._card = dict(picture.files), QRectF(0, 0, picture.width, CARD_HEIGHT)
        self._words = "".join(
            (item.word or "") + "".join(was.word or "" for was in item.actions)
            for item in walk(picture.scene)
        )
        self._unfolds = unfolds
        self._walks: Sequence[Beat] = ()
        """The beats in which the item being composed, or a group that it is in, walks."""

    def nodes(self, items: Iterable[Item]) -> Steps[tuple[Node, ...]]:
        nodes = []
        for item in items:
            parts: Sequence[Node] = ()
            if self._unfolds and item.has_beats:
                outer = self._walks
                self._walks = [*outer, *(beat for beat in item.beats if beat.how.startswith("walk"))]
                parts = yield from self._with_beats(item)
                self._walks = outer
            elif item.exit is None:
                shadows, bodies = _appearances(item, (yield from self._look(item)), item.opacity)
                parts = (*shadows, *bodies)
            nodes.append(
                Node(tuple(parts), clip=region_path(item.clip) if item.clip else None, bleeds=item.bleed)
            )
            yield None
        return tuple(nodes)

    def _with_beats(self, item: Item) -> Steps[list[Node]]:
        written = yield from self._look(item)
        actions = Actions(item, bounds([written], QTransform()))
        looks, states = [state.look for state in actions.states], []
        for look in looks:
            is_written = not item.actions or (look is item and not item.robot)
            drawn = written if is_written else (yield from self._look(look, looks))
            states.append(_appearances(look, drawn, 1, item.actions[-1] if item.actions else None))
        pairs = []
        for copies, entrance in _arrivals(item.entrance, len(states[0][1])):
            pair = actions.cued([(Node(shadows[copies]), Node(bodies[copies])) for shadows, bodies in states])
            if entrance:
                pair = enter_or_exit(entrance, *pair, self._card, stands=item.on is not None)
            if item.departure:
                pair = enter_or_exit(item.departure, *pair, self._card, stands=item.on is not None)
            pairs.append(pair)
            yield None
        return [shadow for shadow, _ in pairs] + [body for _, body in pairs]

    def _look(self, item: Item, states: Sequence[Item] = ()) -> Steps[Node]:
        placed = yield from self._robot(item, states or [item]) if item.robot else self._placed(item)
        if not item.cut:
            return placed
        kept = region_path((-2000, -2000, 4000, 4000))
        kept.addPath(region_path(item.cut))
        return Node((placed,), clip=kept)

    def _placed(self, item: Item) -> Steps[Node]:
        content, size = yield from self._content(item)
        drawn = bounds(content, QTransform())
        across, down = (1.0, 1.0) if size is None else stretch(drawn, size)
        posed = Node(content, clip=_cropped(drawn, item.crop) if item.crop else None)
        transform = about(drawn.center(), item.turn, *_flipped(item, across, down))
        if item.on:
            stands = bounds([posed], transform)
            shift = QPointF(*item.on) - QPointF(stands.center().x(), stands.bottom())
        elif item.at:
            shift = QPointF(*item.at) - drawn.center()
        else:
            is_in_place = item.path is not None or item.group is not None or item.drawing is not None
            shift = QPointF() if is_in_place else self._card.center() - drawn.center()
        return Node((posed,), transform * QTransform.fromTranslate(shift.x(), shift.y()))

    def _content(
        self, item: Item
    ) -> Steps[tuple[tuple[Node | Figure, ...], float | tuple[float, float] | None]]:
        """Return what an item shows, and the size that it has yet to be scaled to."""
        if item.prop:
            return (prop_figure(item.prop, item.tint, item.colour),), item.size or 80
        if item.word:
            return (word_figure(item, item.word, self._words),), None
        if item.picture:
            photo = yield from photo_figure(item.picture, self._files)
            fitted = (
                photo.hull.boundingRect().size().scaled(self._card.size(), Qt.AspectRatioMode.KeepAspectRatio)
            )
            return (photo,), item.size or (fitted.width(), fitted.height())
        if item.drawing:
            return (drawing_figure(item.drawing),), item.size
        if item.group is not None:
            return (yield from self.nodes(item.group)), item.size
        return (shape_figure(item),), None if item.shape else item.size

    def _robot(self, item: Item, states: Sequence[Item]) -> Steps[Node]:
        scale = _robot_height(item) / robot.HEIGHT
        x, y = item.on or item.at or (self._card.center().x(), self._card.center().y())
        transform = QTransform.fromTranslate(x, y).rotate(item.turn).scale(*_flipped(item, scale, scale))
        transform.translate(0, 0 if item.on else robot.HEIGHT / 2)
        to_robot = transform.inverted()[0]

        def reach(place: Place | None) -> QPointF | None:
            return to_robot.map(QPointF(*place)) if place else None

        def posed(look: Item) -> robot.Blip:
            tint = named_colour(look.tint) if look.tint else None
            limbs = reach(look.hand), reach(look.other_hand), reach(look.foot), reach(look.other_foot)
            return robot.Blip(look.robot or "stand", look.face, tint, look.head, *limbs, holds, look.arm)

        holds = (Node((yield from self.nodes(item.holds)), to_robot),) if item.holds else ()
        actions = states[-1].actions if len(states) > 1 else ()
        acting = robot.Acting([*map(posed, states)], actions, self._walks) if actions or self._walks else None
        parts = robot.robot_parts(posed(item), acting)
        kept = _cropped(bounds(parts, QTransform()), item.crop) if item.crop else None
        return Node((Node(parts, clip=kept),), transform)


def _appearances(
    item: Item, placed: Node, opacity: float, loops_after: Beat | None = None
) -> tuple[tuple[Node, ...], tuple[Node, ...]]:
    """Return the shadow, if it has one, and the body of each copy of an item."""
    box = bounds([placed], QTransform())
    anchor = QPointF(*(item.on or item.at)) if item.on or item.at else box.center()  # type: ignore[misc]
    shadows, bodies = [], []
    for index, copy in enumerate(_copies(item, anchor)):
        motion = item.motion and replace(item.motion, phase=(item.motion.phase + index * _PHASE_STEP) % 1)
        pivot = copy.map(QPointF(*motion.pivot) if motion and motion.pivot else anchor)
        bodies.append(Node((placed,), copy, opacity, motion=motion, pivot=pivot, loops_after=loops_after))
        if item.on and item.shadow:
            width = box.width() * 0.86 if not item.robot else _robot_height(item) * 0.5
            shadows.append(
                _shadow(copy.map(anchor), width * abs(copy.determinant()) ** 0.5, motion, loops_after)
            )
    return tuple(shadows), tuple(bodies)


def _arrivals(entrance: Entrance | None, count: int) -> Iterator[tuple[slice, Entrance | None]]:
    """Yield the copies that enter together. Given time to spare, those that don't travel come one by one."""
    if entrance and count > 1 and entrance.how in ("pop", "drop", "fade", "cut"):
        usual = replace(entrance, takes=0)
        if (spare := entrance.end - usual.end) > 0:
            for index in range(count):
                yield slice(index, index + 1), replace(usual, start=usual.start + spare * index / (count - 1))
            return
    yield slice(None), entrance


def _robot_height(item: Item) -> float:
    return (item.size[1] if isinstance(item.size, tuple) else item.size) or 160


def _flipped(item: Item, across: float, down: float) -> tuple[float, float]:
    return -across if "x" in item.flip else across, -down if "y" in item.flip else down


def _cropped(drawn: QRectF, crop: tuple[float, float, float, float]) -> QPainterPath:
    left, top, right, bottom = crop
    x, y, width, height = drawn.x(), drawn.y(), drawn.width(), drawn.height()
    return region_path((x + left * width, y + top * height, (right - left) * width, (bottom - top) * height))


def _copies(item: Item, anchor: QPointF) -> Iterator[QTransform]:
    """Yield the transform from the item itself to each of its appearances."""
    if repeat := item.repeat:
        dice = random.Random(f"{repeat.count} {anchor.x():.0f} {anchor.y():.0f}")
        for index in range(repeat.count):
            scale = min(20, repeat.grow**index) * (1 + repeat.vary * dice.uniform(-0.3, 0.3))
            wobble = about(anchor, repeat.vary * dice.uniform(-30, 30), scale, scale)
            turn = about(QPointF(*repeat.around) if repeat.around else anchor, repeat.turn * index)
            yield wobble * turn * QTransform.fromTranslate(repeat.step[0] * index, repeat.step[1] * index)
        return
    yield QTransform()
    for x, y, *rest in item.copies:
        scale = rest[0] if rest else 1
        angle = rest[1] if len(rest) > 1 else 0
        shift = QTransform.fromTranslate(x - anchor.x(), y - anchor.y())
        yield about(anchor, angle, scale, abs(scale)) * shift


def _shadow(under: QPointF, width: float, motion: Motion | None, loops_after: Beat | None) -> Node:
    depth = min(18, 4 + width * 0.1)
    oval = QPainterPath()
    oval.addEllipse(under - QPointF(0, depth * 0.1), width / 2, depth / 2)

    def paint(painter: QPainter) -> None:
        painter.fillPath(oval, _SHADOW)

    follows = None
    if motion and (motion.move[0] or motion.kind in ("arrive", "leave", "flow")):
        follows = replace(motion, move=(motion.move[0], 0), turn=0, pivot=None)
    figure = Figure(QPolygonF(oval.boundingRect()), paint)
    return Node((figure,), motion=follows, pivot=under, bleeds=True, loops_after=loops_after)
