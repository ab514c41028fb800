"""The ways in which a thing comes into a story and goes out of it."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from PySide6.QtCore import QEasingCurve, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPainterPathStroker, QPolygonF, QTransform

from catchgames.art.motion import ease, ramp
from catchgames.art.nodes import Node, about, bounds, figures
from catchgames.art.timing import AT_REST, HIDDEN, CardTime, Cue, Showing
from catchgames.cards.scene import Beat, Entrance, Exit

_overshoot = QEasingCurve(QEasingCurve.Type.OutBack).valueForProgress
_bounce = QEasingCurve(QEasingCurve.Type.OutBounce).valueForProgress
_slowing = QEasingCurve(QEasingCurve.Type.OutSine).valueForProgress
_STEPS_A_SECOND = 4
_TILE, _SHARDS, _TRACE_STEPS = 50, 7, 240
_GRADUAL = ("draw", "tiles")

_Way = Callable[[float], Sequence[Showing]]
"""How a thing shows when it is this far in, between 0 and 1."""


def enter_or_exit(
    beat: Entrance | Exit, shadow: Node, body: Node, card: QRectF, stands: bool
) -> tuple[Node, Node]:
    """Return a shadow and its body, cued to enter or to exit."""
    box = bounds([body], QTransform(), CardTime(beat.start, reduced=True)) or bounds([body], QTransform())
    way = _way(beat, body, box, card, stands)

    def presence(card_time: CardTime) -> float:
        done = card_time.progress(beat, gradual=beat.how in _GRADUAL)
        return done if isinstance(beat, Entrance) else 1 - done

    def show_body(card_time: CardTime) -> Sequence[Showing]:
        return AT_REST if (present := presence(card_time)) == 1 else way(present) if present else HIDDEN

    def show_shadow(card_time: CardTime) -> Sequence[Showing]:
        if (present := presence(card_time)) in (0, 1):
            return AT_REST if present else HIDDEN
        if beat.how.endswith(("left", "right")):
            return (Showing(QTransform.fromTranslate(_away(beat.how, box, card, present).x(), 0)),)
        return (Showing(opacity=present**2),)

    return (
        Node((shadow,), cue=Cue((beat,), show_shadow)) if shadow.children else shadow,
        Node((body,), cue=Cue((beat,), show_body)),
    )


def stride(beat: Beat, done: float) -> float:
    """Return a swing from -1 to 1 and back for each two steps of a walk. It starts and ends at 0."""
    return math.sin(math.pi * done * max(2, round((beat.end - beat.start) * _STEPS_A_SECOND)))


def waddle(feet: QPointF, swing: float) -> QTransform:
    return about(feet, 2.5 * swing) * QTransform.fromTranslate(0, -4 * abs(swing))


def _way(beat: Entrance | Exit, body: Node, box: QRectF, card: QRectF, stands: bool) -> _Way:
    feet = QPointF(box.center().x(), box.bottom())

    def travel(present: float) -> Sequence[Showing]:
        shift = _away(beat.how, box, card, present)
        gait = waddle(feet, stride(beat, present)) if beat.how.startswith("walk") else QTransform()
        return (Showing(gait * QTransform.fromTranslate(shift.x(), shift.y())),)

    def pop(present: float) -> Sequence[Showing]:
        return (Showing(about(feet if stands else box.center(), 0, *[_overshoot(present)] * 2)),)

    match beat.how:
        case "pop":
            return pop
        case "fade" | "cut":
            return lambda present: (Showing(opacity=ease(present)),)
        case "break":
            return _shattered(box)
        case "tiles":
            return _tiled(box & card)
        case "draw":
            return _traced(body) or _wiped(box)
    return travel


def _away(how: str, box: QRectF, card: QRectF, present: float) -> QPointF:
    """Return how far a travelling thing is from its place."""
    clear = card.adjusted(-12, -12, 12, 12)
    if how == "drop":
        return QPointF(0, (clear.top() - box.bottom()) * (1 - _bounce(present)))
    edges = {
        "left": QPointF(clear.left() - box.right(), 0),
        "right": QPointF(clear.right() - box.left(), 0),
        "top": QPointF(0, clear.top() - box.bottom()),
        "bottom": QPointF(0, clear.bottom() - box.top()),
    }
    return edges[how.removeprefix("walk-")] * (1 - _slowing(present))


def _wiped(box: QRectF) -> _Way:
    def show(present: float) -> Sequence[Showing]:
        clip = QPainterPath()
        clip.addRect(box.adjusted(-2, -2, -box.width() * (1 - present), 2))
        return (Showing(clip=clip),)

    return show


def _tiled(box: QRectF) -> _Way:
    """Tiles come in a scatter that tends inwards, since the subject is usually in the middle."""
    across, down = (max(4, round(side / _TILE)) for side in (box.width(), box.height()))
    width, height, dice = box.width() / across, box.height() / down, random.Random(0)
    cells = sorted(
        ((x, y) for x in range(across) for y in range(down)),
        key=lambda cell: (
            dice.random() - math.hypot((cell[0] + 0.5) / across - 0.5, (cell[1] + 0.5) / down - 0.5)
        ),
    )

    def show(present: float) -> Sequence[Showing]:
        clip = QPainterPath()
        for x, y in cells[: math.ceil(present * (len(cells) - 1))]:
            clip.addRect(box.x() + x * width, box.y() + y * height, width, height)
        return (Showing(clip=clip),)

    return show


def _shattered(box: QRectF) -> _Way:
    middle, reach = box.center(), math.hypot(box.width(), box.height())

    def spoke(index: float, length: float) -> QPointF:
        return QLineF.fromPolar(length, 20 + 360 * index / _SHARDS).p2()

    def crack(index: int) -> list[QPointF]:
        return [
            middle + spoke(index + bend, reach * out) for bend, out in ((0.3, 0.1), (-0.1, 0.22), (0.1, 1))
        ]

    shards = [QPainterPath() for _ in range(_SHARDS)]
    for index, shard in enumerate(shards):
        shard.addPolygon(QPolygonF([middle, *crack(index), *reversed(crack(index + 1))]))

    def show(present: float) -> Sequence[Showing]:
        gone, pieces = 1 - present, []
        for index, shard in enumerate(shards):
            shift = spoke(index + 0.5, reach * 0.3 * _slowing(gone)) + QPointF(0, 70 * gone**2)
            flight = QTransform.fromTranslate(shift.x(), shift.y())
            pieces.append(Showing(flight, ramp(present, 0, 0.35), shard))
        return pieces

    return show


def _traced(body: Node) -> _Way | None:
    """Uncover lines along their length, if lines are all there is."""
    lines, width = [], 0.0
    for figure, transform in figures([body], QTransform()):
        if not figure.trace:
            return None
        own, pen = figure.trace()
        lines += [transform.map(line).toList() for line in own]
        width = max(width, pen * abs(transform.determinant()) ** 0.5)
    if not 0 < len(lines) <= _TRACE_STEPS:
        return None
    step = max(1.5, sum(QLineF(*pair).length() for line in lines for pair in pairwise(line)) / _TRACE_STEPS)
    points = [(index == 0, point) for line in lines for index, point in enumerate(_evenly(line, step))]
    stroker = QPainterPathStroker()
    stroker.setWidth(width + 2 + step / 2)
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)

    def show(present: float) -> Sequence[Showing]:
        path = QPainterPath()
        for is_first, point in points[: math.ceil(present * len(points))]:
            (path.moveTo if is_first else path.lineTo)(point)
        return (Showing(clip=stroker.createStroke(path)),)

    return show


def _evenly(line: Sequence[QPointF], step: float) -> Iterator[QPointF]:
    """Yield a line's ends, and a point at each step along it."""
    due = step
    yield line[0]
    for start, end in pairwise(line):
        length = QLineF(start, end).length()
        while due < length:
            yield start + (end - start) * (due / length)
            due += step
        due -= length
    yield line[-1] + QPointF(0.01, 0)  # so that a dot has a length
