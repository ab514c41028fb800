"""A thing's actions: the states that its `was` tables describe, and the changes between them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from catchgames.art.entrances import stride, waddle
from catchgames.art.motion import ease
from catchgames.art.nodes import Node, about
from catchgames.art.timing import AT_REST, HIDDEN, CardTime, Cue, Showing
from catchgames.cards.scene import LIMBS, Item, Was

_SMALLEST = 0.01
_SUBJECT = ("prop", "word", "path")
_LOOKS = ("robot", "face", "head", "size", "cut", "tint", "colour")


class Placing(NamedTuple):
    """How a thing is moved, turned, stretched and faded from where it is written."""

    x: float = 0
    y: float = 0
    ground: float = 0
    """How far down its shadow is moved."""
    turn: float = 0
    across: float = 1
    down: float = 1
    opacity: float = 1

    @property
    def area(self) -> float:
        return abs(self.across * self.down)

    def towards(self, other: "Placing", share: float) -> "Placing":
        return Placing(*(mine + (theirs - mine) * share for mine, theirs in zip(self, other, strict=True)))


class ItemState(NamedTuple):
    look: Item
    """The thing as it looks, but where the still has it."""
    placing: Placing


class Actions:
    """The states of one item in order, ending with the one that is written."""

    def __init__(self, item: Item, box: QRectF) -> None:
        self._item, self._beats = item, item.actions
        self._centre = QPointF(*item.at) if item.at else box.center()
        self._feet = QPointF(*item.on) if item.on else QPointF(box.center().x(), box.bottom())
        pivot = next((was.pivot for was in self._beats if was.pivot), None)
        self._pivot = QPointF(*pivot) if pivot else self._feet if item.on else self._centre
        self.states = [ItemState(item, Placing(opacity=item.opacity))]
        for was in reversed(self._beats):
            placing = self._placing_before(was, self.states[0].placing)
            self.states.insert(0, ItemState(self._look_before(was, self.states[0].look, placing), placing))

    def cued(self, drawn: Sequence[tuple[Node, Node]]) -> tuple[Node, Node]:
        """Take a shadow and an opaque body for each state, and return ones that go through them all."""
        if not self._beats:
            shadow, body = drawn[0]
            return shadow, Node((body,), opacity=self._item.opacity)
        shadows = [
            self._node(index, shadow, True) for index, (shadow, _) in enumerate(drawn) if shadow.children
        ]
        return Node(tuple(shadows)), Node(
            tuple(self._node(i, body, False) for i, (_, body) in enumerate(drawn))
        )

    def _placing_before(self, was: Was, after: Placing) -> Placing:
        changes: dict[str, float] = {}
        if was.at or was.on or was.move:
            origin = self._centre if was.at else self._feet if was.on else QPointF()
            shift = QPointF(*(was.at or was.on or was.move or ())) - origin
            changes |= {"x": shift.x(), "y": shift.y(), "ground": shift.y() if was.on else 0}
        if was.turn is not None:
            changes["turn"] = was.turn - self._item.turn
        if was.opacity is not None:
            changes["opacity"] = was.opacity
        grow = was.grow if isinstance(was.grow, tuple) else (was.grow, was.grow)
        for axis, name, factor, later in zip(
            "xy", ("across", "down"), grow, (after.across, after.down), strict=True
        ):
            is_flipped = later < 0 if was.flip is None else (axis in was.flip) != (axis in self._item.flip)
            scale = max(_SMALLEST, abs(later) if factor is None else factor)
            changes[name] = -scale if is_flipped else scale
        return after._replace(**changes)

    def _look_before(self, was: Was, after: Item, placing: Placing) -> Item:
        changes: dict[str, object] = {"motion": None, "arm": None, "enter": None, "exit": None, "was": ()}
        if _is_swap(was):
            changes |= {"shape": None} | {key: getattr(was, key) for key in _SUBJECT}
        changes |= {key: value for key in _LOOKS if (value := getattr(was, key)) is not None}
        changes |= {key: None for key in ("tint", "cut") if getattr(was, key) == "none"}
        back = self._transform(placing).inverted()[0]
        for limb in LIMBS:
            if place := getattr(was, limb):
                changes[limb] = back.map(QPointF(*place)).toTuple()
            elif was.robot:
                changes[limb] = None
        return replace(after, **changes)

    def _transform(self, placing: Placing, is_shadow: bool = False) -> QTransform:
        if is_shadow:
            spread = about(self._feet, 0, placing.across, abs(placing.across))
            return spread * QTransform.fromTranslate(placing.x, placing.ground)
        written = self._item.turn
        posed = about(self._pivot, -written) * about(
            self._pivot, written + placing.turn, placing.across, placing.down
        )
        return posed * QTransform.fromTranslate(placing.x, placing.y)

    def _node(self, index: int, content: Node, is_shadow: bool) -> Node:
        own = self.states[index].placing
        placed = self._transform(own, is_shadow)
        back, beats = placed.inverted()[0], self._beats

        def show(card_time: CardTime) -> Sequence[Showing]:
            if index and (done := card_time.progress(beats[index - 1])) < 1:
                step = index - 1
            elif index < len(beats) and (done := card_time.progress(beats[index])) > 0:
                step = index
            else:
                return AT_REST if own.opacity == 1 else (Showing(opacity=own.opacity),)
            if done in (0, 1) or not (share := self._shares(step, done, is_shadow)[index - step]):
                return HIDDEN
            placing, gait = self._between(step, done)
            now = self._transform(placing, is_shadow)
            return (Showing(back * (now if is_shadow else gait * now), placing.opacity * share),)

        return Node((Node((content,), placed),), cue=Cue(beats[max(0, index - 1) : index + 1], show))

    def _shares(self, step: int, done: float, is_shadow: bool) -> tuple[float, float]:
        """Return how much shows of the state before an action, and of the one after it."""
        was, (before, after) = self._beats[step], self.states[step : step + 2]
        if (was.tint or was.colour) and not _is_swap(was) and not is_shadow:
            return 1, ease(done)
        if _is_swap(was) or was.face or was.robot or was.cut:
            is_after = done >= 0.5
        else:  # They look alike, so the larger is the sharper.
            is_after = after.placing.area >= before.placing.area
        return not is_after, is_after

    def _between(self, step: int, done: float) -> tuple[Placing, QTransform]:
        was, (before, after) = self._beats[step], self.states[step : step + 2]
        placing = before.placing.towards(after.placing, done if was.how == "hop" else ease(done))
        if was.how == "hop":
            height = 20 + abs(after.placing.x - before.placing.x) / 4
            return placing._replace(y=placing.y - 4 * done * (1 - done) * height), QTransform()
        if was.how == "walk":
            return placing, waddle(self._feet, stride(was, done))
        squash = 0.2 * math.sin(math.pi * done) * _is_swap(was)
        return placing, about(self._pivot, 0, 1 + squash / 2, 1 - squash)


def _is_swap(was: Was) -> bool:
    """Return whether an action turns one thing into another."""
    return any(getattr(was, key) for key in _SUBJECT)
