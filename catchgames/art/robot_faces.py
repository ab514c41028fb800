"""The faces that light up Blip's screen, which is 36 by 24 units around (0, 0)."""

from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterStateGuard

from catchgames.art import theme
from catchgames.art.shapes import region_path, round_pen
from catchgames.cards.scene import Expression

_TEARS = QColor("#6cc4ff")


def _oval(x: float, y: float, across: float, down: float) -> str:
    return f"M{x - across} {y}a{across} {down} 0 1 0 {2 * across} 0a{across} {down} 0 1 0 {-2 * across} 0z"


def _heart(x: float) -> str:
    return f"M{x} 1c-8 -5 -3 -11 0 -6.5c3 -4.5 8 1.5 0 6.5z"


_ONE_EYE = _oval(-7.5, -3, 2.8, 3.9)
_WIDE_EYES = _oval(-8, -4, 4.2, 5) + _oval(8, -4, 4.2, 5)
_NARROW_EYES = "M-12 -4h9q0 4 -3 4t-6 -4zM4 -4h9q0 4 -3 4t-6 -4z"
_EYES = _ONE_EYE + _oval(7.5, -3, 2.8, 3.9)
_LOW_EYES = _oval(-7.5, -1.5, 2.6, 3) + _oval(7.5, -1.5, 2.6, 3)
_SHUT = "M-11 -3q3.5 3.5 7 0M4 -3q3.5 3.5 7 0"
_RAISED_BROWS = "M-12 -6l6 -2.5M12 -6l-6 -2.5"
_SMILE, _FROWN, _GRIN = "M-6 4.5q6 5.5 12 0", "M-5 8q5 -5 10 0", "M-7 3h14q-1 7 -7 7t-7 -7z"
_WOBBLE = "M-6 7q1.5 -2.5 3 0t3 0t3 0t3 0"

# Each feature is a colour and a path. A closed path is filled; an open one is drawn as a line.
_FACES: dict[Expression, tuple[tuple[QColor, str], ...]] = {
    "smile": ((theme.WHITE, _EYES), (theme.GOLD, _SMILE)),
    "happy": ((theme.WHITE, "M-11 -2q3.5 -6 7 0M4 -2q3.5 -6 7 0"), (theme.GOLD, _GRIN)),
    "sad": ((theme.WHITE, _LOW_EYES), (theme.WHITE, _RAISED_BROWS), (theme.GOLD, _FROWN)),
    "cry": ((_TEARS, "M-10 0v9M10 0v9"), (theme.WHITE, _SHUT), (theme.GOLD, _FROWN)),
    "shock": ((theme.WHITE, _WIDE_EYES), (theme.GOLD, _oval(0, 6.5, 3, 3.6))),
    "angry": ((theme.RED, _LOW_EYES), (theme.RED, "M-12 -9l8 3.5M12 -9l-8 3.5"), (theme.GOLD, _FROWN)),
    "worried": ((theme.WHITE, _LOW_EYES), (theme.WHITE, _RAISED_BROWS), (theme.GOLD, _WOBBLE)),
    "sleep": ((theme.WHITE, _SHUT), (theme.GOLD, _oval(0, 6, 2, 2))),
    "wink": ((theme.WHITE, _ONE_EYE), (theme.WHITE, "M4 -2q3.5 -4 7 0"), (theme.GOLD, _SMILE)),
    "love": ((theme.PINK, _heart(-8) + _heart(8)), (theme.GOLD, _SMILE)),
    "dizzy": ((theme.WHITE, "M-11 -6l6 6m0 -6l-6 6M5 -6l6 6m0 -6l-6 6"), (theme.GOLD, _WOBBLE)),
    "sly": ((theme.WHITE, _NARROW_EYES), (theme.GOLD, "M-4 6.5q7 2 11 -3")),
    "strain": ((theme.WHITE, "M-11 -6l6 3l-6 3M11 -6l-6 3l6 3"), (theme.GOLD, "M-7 4.5h14v4h-14z")),
    "blank": ((theme.WHITE, "M-11 -2.5h7M4 -2.5h7"), (theme.GOLD, _SMILE)),
}  # fmt: skip


@cache
def _features(face: Expression) -> list[tuple[QColor, QPainterPath, bool]]:
    return [(colour, region_path(data), data.endswith("z")) for colour, data in _FACES[face]]


def paint_face(painter: QPainter, face: Expression) -> None:
    for colour, path, filled in _features(face):
        if filled:
            painter.fillPath(path, colour)
        else:
            painter.strokePath(path, round_pen(colour, 2))


def paint_portrait(painter: QPainter, box: QRectF) -> None:
    """Paint Blip's head alone, as wide as a box."""
    with QPainterStateGuard(painter):
        painter.translate(box.center())
        painter.scale(box.width() / 38, box.width() / 38)
        painter.setPen(Qt.PenStyle.NoPen)
        for colour, half_width, half_height in ((theme.TEAL, 19, 15), (theme.NIGHT, 16, 12)):
            painter.setBrush(colour)
            painter.drawRoundedRect(QRectF(-half_width, -half_height, 2 * half_width, 2 * half_height), 8, 8)
        paint_face(painter, "happy")
