"""The tree that a scene compiles to: figures, placed, clipped and set in motion by nodes."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPainterStateGuard, QPolygonF, QTransform

from catchgames.art.timing import STILL, CardTime, Cue
from catchgames.cards.limits import PackError
from catchgames.cards.scene import Beat, Motion
from catchgames.work.steps import Steps, finish

SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform


class SceneError(PackError):
    """A scene names something that can't be painted."""


@dataclass(frozen=True)
class Figure:
    hull: QPolygonF
    """Points around what is painted, which give true bounds at any angle."""
    paint: Callable[[QPainter], Steps[None] | None]
    """Paints the still or, if that could be slow, returns the steps that do."""
    play: Callable[[QPainter, float], None] | None = None
    """Paints the frame for a time in seconds, if the figure is itself an animation."""
    trace: Callable[[], tuple[list[QPolygonF], float]] | None = None
    """Returns the lines that a pen would follow, and their width, if it is made of lines."""


@dataclass(frozen=True)
class Node:
    """Content under a transform. `clip`, `motion` and `pivot` are in the parent's coordinates."""

    children: "tuple[Node | Figure, ...]"
    transform: QTransform = field(default_factory=QTransform)
    opacity: float = 1
    clip: QPainterPath | None = None
    motion: Motion | None = None
    pivot: QPointF = field(default_factory=QPointF)
    bleeds: bool = False
    """Whether it is meant to run off the card."""
    cue: Cue | None = None
    """How it shows as the story goes on. A node with a cue has no other setting."""
    redraw: "Callable[[CardTime], Iterable[Node | Figure]] | None" = None
    """What to paint in place of its children during its cue's beats."""
    loops_after: Beat | None = None
    """The beat during which its motion sets in."""


def bounds(parts: Iterable[Node | Figure], outer: QTransform, card_time: CardTime = STILL) -> QRectF:
    """Return the box around some parts, leaving out their loops, after a transform."""
    box = QRectF()
    for part in parts:
        if isinstance(part, Figure):
            box |= outer.map(part.hull).boundingRect()
        elif part.cue:
            for showing in part.cue.show(card_time):
                box |= bounds(part.children, (showing.transform or part.transform) * outer, card_time)
        else:
            inner = bounds(part.children, part.transform * outer, card_time)
            box |= inner & outer.map(part.clip).boundingRect() if part.clip is not None else inner
    return box


def figures(parts: Iterable[Node | Figure], outer: QTransform) -> Iterator[tuple[Figure, QTransform]]:
    """Yield each figure in a tree, with the transform that places it."""
    for part in parts:
        if isinstance(part, Figure):
            yield part, outer
        else:
            yield from figures(part.children, part.transform * outer)


def moves(part: Node | Figure) -> bool:
    if isinstance(part, Figure):
        return part.play is not None
    return part.motion is not None or part.cue is not None or any(map(moves, part.children))


def paint_parts(painter: QPainter, parts: Iterable[Node | Figure]) -> Steps[None]:
    for part in parts:
        with QPainterStateGuard(painter):
            if isinstance(part, Figure):
                yield from part.paint(painter) or [None]
            else:
                if part.clip is not None:
                    clip_to(painter, part.clip)
                painter.setOpacity(painter.opacity() * part.opacity)
                painter.setTransform(part.transform, True)
                yield from paint_parts(painter, part.children)


def paint_still(painter: QPainter, parts: Iterable[Node | Figure]) -> None:
    finish(paint_parts(painter, parts))


def clip_to(painter: QPainter, path: QPainterPath) -> None:
    painter.setClipPath(path, Qt.ClipOperation.IntersectClip)


def about(pivot: QPointF, turn: float = 0, scale_x: float = 1, scale_y: float = 1) -> QTransform:
    """Return the transform that scales and turns around a point."""
    turned = QTransform.fromTranslate(pivot.x(), pivot.y()).rotate(turn)
    return turned.scale(scale_x, scale_y).translate(-pivot.x(), -pivot.y())
