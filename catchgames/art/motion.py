"""Rhythms: how much of a motion's change applies at each point of its loop."""

import math

from PySide6.QtCore import QEasingCurve, QPointF
from PySide6.QtGui import QTransform

from catchgames.art.nodes import about
from catchgames.cards.scene import Motion, Rhythm

ease = QEasingCurve(QEasingCurve.Type.InOutSine).valueForProgress
ease_out = QEasingCurve(QEasingCurve.Type.OutCubic).valueForProgress


def ramp(value: float, start: float, end: float) -> float:
    """Return 0 before `start`, 1 after `end`, and a straight line between."""
    return min(1.0, max(0.0, (value - start) / (end - start)))


def _amount_and_opacity(kind: Rhythm, loop: float) -> tuple[float, float]:
    match kind:
        case "sway":
            return math.sin(math.tau * loop), 1
        case "pulse":
            return math.sin(math.pi * loop) ** 2, 1
        case "hop":
            return 4 * loop * (1 - loop), 1
        case "shake":
            burst = ramp(loop, 0, 0.6)
            return math.sin(math.tau * 6 * burst) * math.sin(math.pi * burst), 1
        case "strike":
            return ease(ramp(loop, 0.3, 0.85)) - ramp(loop, 0.9, 1) ** 2, 1
        case "spin":
            return loop, 1
        case "flow":
            along = (loop + 0.5) % 1
            return along - 0.5, ramp(along, 0, 0.15) - ramp(along, 0.85, 1)
        case "arrive":
            if loop < 0.65:
                return 0, 1 - ramp(loop, 0.58, 0.65)
            return 1 - ease(ramp(loop, 0.68, 1)), ramp(loop, 0.65, 0.72)
        case "leave":
            if loop > 0.92:
                return 0, ramp(loop, 0.92, 1)
            return ease(ramp(loop, 0.45, 0.8)), 1 - ramp(loop, 0.85, 0.92)
        case "blink":
            return float(loop >= 0.6), 1


def displacement(
    motion: Motion, pivot: QPointF, seconds: float, strength: float = 1
) -> tuple[QTransform, float]:
    """Return how a moving thing differs from the still at some time: a transform and an opacity."""
    amount, opacity = _amount_and_opacity(motion.kind, (seconds / motion.seconds + motion.phase) % 1)
    amount, opacity = amount * strength, 1 - (1 - opacity) * strength
    grow_x, grow_y = motion.grow if isinstance(motion.grow, tuple) else (motion.grow, motion.grow)
    change = about(pivot, motion.turn * amount, 1 + (grow_x - 1) * amount, 1 + (grow_y - 1) * amount)
    shift = QTransform.fromTranslate(motion.move[0] * amount, motion.move[1] * amount)
    return change * shift, opacity * (1 - motion.fade * abs(amount))
