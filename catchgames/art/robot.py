"""Blip, the robot who holds the cards and acts in them.

Blip is 100 units tall, faces right and stands on (0, 0). The limbs are hoses that reach any point.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QTransform

from catchgames.art import theme
from catchgames.art.entrances import stride
from catchgames.art.motion import ease
from catchgames.art.nodes import Figure, Node, about
from catchgames.art.robot_faces import paint_face
from catchgames.art.shapes import round_pen
from catchgames.art.timing import AT_REST, CardTime, Cue, Showing
from catchgames.cards.scene import Beat, Expression, Motion, Pose

HEIGHT = 100
SHOULDER = QPointF(13, -46)
_OTHER_SHOULDER = QPointF(-13, -46)
_HIP, _OTHER_HIP = QPointF(6.5, -26), QPointF(-6.5, -26)
_NECK = QPointF(0, -54)
_HOSE, _RIBS = QColor("#aab6d3"), QColor("#7f8db3")

Spot = tuple[float, float]
_PLANTED = ((9, -4), (-9, -4))
# The acting hand, the other hand, the leading foot and the other foot.
_POSES: dict[Pose, tuple[Spot, Spot, Spot, Spot]] = {
    "stand": ((25, -27), (-25, -27), *_PLANTED),
    "wave": ((37, -67), (-25, -27), *_PLANTED),
    "cheer": ((36, -76), (-36, -76), (12, -4), (-12, -4)),
    "point": ((46, -52), (-21, -30), *_PLANTED),
    "shrug": ((36, -52), (-36, -52), *_PLANTED),
    "think": ((11, -55), (-19, -31), *_PLANTED),
    "droop": ((19, -20), (-19, -20), (7, -4), (-7, -4)),
    "carry": ((36, -42), (20, -35), *_PLANTED),
    "walk": ((27, -33), (-26, -29), (18, -4), (-15, -4)),
    "run": ((32, -52), (-31, -35), (23, -4), (-26, -17)),
    "kick": ((30, -58), (-33, -50), (35, -25), (-7, -4)),
    "jump": ((38, -68), (-38, -68), (22, -12), (-22, -12)),
    "sit": ((25, -33), (-22, -29), (29, -12), (17, -9)),
}


@dataclass(frozen=True)
class Blip:
    """How Blip stands. Points are in Blip's own units; None leaves a limb to the pose."""

    pose: Pose = "stand"
    face: Expression = "smile"
    colour: QColor | None = None
    head: float = 1
    hand: QPointF | None = None
    other_hand: QPointF | None = None
    foot: QPointF | None = None
    other_foot: QPointF | None = None
    holds: tuple[Node, ...] = ()
    arm: Motion | None = None
    bow_tie: bool = False
    """The host wears one, with a gold suit, and the Blips in pictures don't."""

    @property
    def limbs(self) -> list[QPointF]:
        chosen = (self.hand, self.other_hand, self.foot, self.other_foot)
        spots = zip(chosen, _POSES[self.pose], strict=True)
        return [QPointF(*spot) if point is None else point for point, spot in spots]


class Acting(NamedTuple):
    """How Blip's limbs and head move in a story."""

    states: Sequence[Blip]
    actions: Sequence[Beat]
    """The beats that lead from each state to the next."""
    walks: Sequence[Beat]

    def at(self, card_time: CardTime, look: Blip) -> Blip:
        limbs, head, pose = self.states[0].limbs, self.states[0].head, look.pose
        for action, after in zip(self.actions, self.states[1:], strict=True):
            share = ease(card_time.progress(action))
            limbs = [now + (then - now) * share for now, then in zip(limbs, after.limbs, strict=True)]
            head += (after.head - head) * share
        for walk in self.walks:
            if 0 < (done := card_time.progress(walk)) < 1:
                swing, pose = stride(walk, done), "walk"
                limbs[2:] = [QPointF(side * (7 + 11 * swing), -4 - 3 * abs(swing)) for side in (1, -1)]
        hand, other_hand, foot, other_foot = limbs
        return replace(
            look, pose=pose, head=head, hand=hand, other_hand=other_hand, foot=foot, other_foot=other_foot
        )


def robot_parts(blip: Blip, acting: Acting | None = None) -> tuple[Node | Figure, ...]:
    def part(
        draw: Callable[[Blip], tuple[Node | Figure, ...]],
        shape: Callable[[Blip], object],
        walks: bool = False,
    ) -> tuple[Node | Figure, ...]:
        if not acting:
            return draw(blip)
        # Redrawing is slow, so it is kept to the beats that change this part's shape.
        steps = zip(acting.actions, pairwise(map(shape, acting.states)), strict=True)
        beats = [action for action, (before, after) in steps if before != after]
        cue = Cue((*beats, *(acting.walks if walks else ())), lambda card_time: AT_REST)
        return (Node(draw(blip), cue=cue, redraw=lambda card_time: draw(acting.at(card_time, blip))),)

    def limb(index: int, draw: Callable[[QPointF], Figure]) -> tuple[Node | Figure, ...]:
        return part(lambda now: (draw(now.limbs[index]),), lambda now: now.limbs[index])

    def arm(*parts: Node | Figure) -> Node:
        last = acting.actions[-1] if acting and acting.actions else None
        return Node(parts, motion=blip.arm, pivot=SHOULDER, loops_after=last)

    return (
        *part(_legs, lambda now: now.limbs[2:], walks=True),
        *limb(1, lambda hand: _hose(_OTHER_SHOULDER, hand, QPointF(-0.6, 1))),
        arm(*limb(0, lambda hand: _hose(SHOULDER, hand, QPointF(0.6, 1)))),
        *part(_trunk, lambda now: now.head),
        arm(*_held(blip, acting), *limb(0, _glove)),
        *limb(1, _glove),
    )


def holder_parts(
    face: Expression, lean: float, grips: Sequence[QPointF], step: int = 0
) -> tuple[Node | Figure, ...]:
    """Return the host leaning back from the hips, with both arms out to the edge of a card, and no gloves.

    `step` is 1 or -1 for the two strides of a walk.
    """
    feet = (QPointF(15, -4), QPointF(-15, -8)) if step > 0 else (QPointF(4, -9), QPointF(-4, -4))
    blip = Blip("walk", face, foot=feet[0], other_foot=feet[1]) if step else Blip("carry", face)
    leaning = about(QPointF(0, -26), -lean)
    return (
        *_legs(blip),
        _hose(leaning.map(SHOULDER), grips[0], QPointF(1, 1)),
        Node(_trunk(replace(blip, bow_tie=True)), leaning),
        _hose(leaning.map(_OTHER_SHOULDER), grips[1], QPointF(-0.6, 1)),
    )


def paint_grip(painter: QPainter) -> None:
    """Paint a glove whose fingers curl from the left over an edge at (0, 0)."""
    for colour, swell in ((_RIBS.darker(130), 0.6), (theme.WHITE, 0)):
        painter.setBrush(colour)
        painter.drawEllipse(QPointF(-3.6, 0), 5 + swell, 5.6 + swell)
    for top in (-5.4, -1.8, 1.8):
        _slab(painter, _RIBS.darker(130), QRectF(-2, top - 0.5, 7, 4.6), 2.3)
        _slab(painter, theme.WHITE, QRectF(-4, top, 8.4, 3.5), 1.75)


def _held(blip: Blip, acting: Acting | None) -> tuple[Node, ...]:
    if not acting or not acting.actions or not blip.holds:
        return blip.holds

    def show(card_time: CardTime) -> Sequence[Showing]:
        shift = acting.at(card_time, blip).limbs[0] - acting.states[-1].limbs[0]
        return (Showing(QTransform.fromTranslate(shift.x(), shift.y())),)

    return (Node(blip.holds, cue=Cue(acting.actions, show)),)


def _legs(blip: Blip) -> tuple[Figure, ...]:
    foot, other_foot = blip.limbs[2:]
    toe = -1 if blip.pose not in ("walk", "run", "kick", "sit", "carry") else 1
    return (
        _hose(_OTHER_HIP, other_foot, QPointF(toe, -0.3)),
        _boot(other_foot, toe),
        _hose(_HIP, foot, QPointF(1, -0.6)),
        _boot(foot, 1),
    )


def _trunk(blip: Blip) -> tuple[Node | Figure, ...]:
    shell = theme.TEAL if blip.colour is None else blip.colour
    suit = theme.GOLD if blip.bow_tie else shell
    tilt = {"droop": 9, "think": -6, "shrug": -5}.get(blip.pose, 0)
    head = _figure(QRectF(-27, -100, 54, 47), lambda painter: _paint_head(painter, shell, blip.face))
    return (
        _figure(QRectF(-16, -57, 32, 34), lambda painter: _paint_body(painter, suit)),
        Node((head,) if blip.head else (), about(_NECK, tilt, blip.head, blip.head)),
        *([_figure(QRectF(-11, -57, 22, 12), _paint_bow_tie)] if blip.bow_tie else []),
    )


def _figure(box: QRectF, paint: Callable[[QPainter], None]) -> Figure:
    def unoutlined(painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        paint(painter)

    return Figure(QPolygonF(box), unoutlined)


def _slab(painter: QPainter, colour: QColor, box: QRectF, corner: float) -> None:
    painter.setBrush(colour)
    painter.drawRoundedRect(box, corner, corner)


def _hose(start: QPointF, end: QPointF, bend: QPointF) -> Figure:
    line = QLineF(start, end)
    sideways = QPointF(-line.dy(), line.dx()) / max(line.length(), 1)
    side = 1 if QPointF.dotProduct(sideways, bend) > 0 else -1
    path = QPainterPath(start)
    path.quadTo(line.center() + sideways * side * min(9, max(0, line.length() - 19) * 0.9 + 1), end)
    ribs = round_pen(_RIBS, 5)
    ribs.setCapStyle(Qt.PenCapStyle.FlatCap)
    ribs.setDashPattern([0.2, 0.7])

    def paint(painter: QPainter) -> None:
        painter.strokePath(path, round_pen(_HOSE, 5))
        painter.strokePath(path, ribs)

    return _figure(path.boundingRect().adjusted(-2.5, -2.5, 2.5, 2.5), paint)


def _glove(at: QPointF) -> Figure:
    def paint(painter: QPainter) -> None:
        for colour, swell in ((_RIBS, 0.7), (theme.CREAM, 0)):
            painter.setBrush(colour)
            painter.drawEllipse(at, 5 + swell, 4.8 + swell)
            painter.drawEllipse(at + QPointF(-2.6 if at.x() > 0 else 2.6, -4), 2 + swell, 2.3 + swell)

    return _figure(QRectF(at.x() - 6, at.y() - 7, 12, 13), paint)


def _boot(at: QPointF, toe: int) -> Figure:
    box = QRectF(at.x() - 7.5 + 2.5 * toe, at.y() - 4, 15, 8)

    def paint(painter: QPainter) -> None:
        _slab(painter, theme.PINK, box, 4)
        _slab(painter, theme.PINK.darker(130), box.adjusted(0, 5.4, 0, 0), 1.3)

    return _figure(box, paint)


def _paint_body(painter: QPainter, shell: QColor) -> None:
    _slab(painter, _RIBS, QRectF(-4.5, -57, 9, 8), 2)
    _slab(painter, shell.darker(122), QRectF(-15.5, -52, 31, 29), 10)
    _slab(painter, shell, QRectF(-15.5, -52, 31, 25.5), 10)
    _slab(painter, theme.CREAM, QRectF(-9, -45, 18, 11), 4)
    for x, lamp in ((-4.8, theme.PINK), (0, theme.GOLD), (4.8, theme.VIOLET)):
        painter.setBrush(lamp)
        painter.drawEllipse(QPointF(x, -39.5), 1.8, 1.8)


def _paint_bow_tie(painter: QPainter) -> None:
    painter.setBrush(theme.PINK)
    painter.setPen(round_pen(theme.PINK, 2))
    painter.drawPolygon([QPointF(x, y) for x, y in ((-9, -54.5), (9, -47), (9, -54.5), (-9, -47))])
    painter.setPen(Qt.PenStyle.NoPen)
    _slab(painter, theme.PINK.darker(135), QRectF(-2.4, -53.2, 4.8, 5), 1.8)


def _paint_head(painter: QPainter, shell: QColor, face: Expression) -> None:
    _slab(painter, _HOSE, QRectF(-1.1, -95, 2.2, 9), 1)
    _slab(painter, theme.PINK, QRectF(-3.6, -100, 7.2, 7.2), 3.6)
    _slab(painter, theme.GOLD, QRectF(-27, -77.5, 54, 13), 4)
    _slab(painter, shell.darker(122), QRectF(-23, -88, 46, 34.5), 12)
    _slab(painter, shell, QRectF(-23, -88, 46, 32), 12)
    _slab(painter, theme.with_alpha(theme.WHITE, 0.45), QRectF(-14, -86.6, 12, 1.6), 0.8)
    _slab(painter, theme.NIGHT, QRectF(-18.5, -83.5, 37, 24.5), 8.5)
    painter.translate(0.6, -71.5)
    paint_face(painter, face)
