"""The drawing tools. Their pictures are a few lines each, so that a board opens without loading any art."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QSizePolicy

from catchgames.art import theme
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.text import paint_text

Icon = Sequence[Sequence[tuple[float, float]]]
"""Lines through points on a grid from -10 to 10."""

ERASER_ICON: Icon = ([(9, 8), (-4, 8), (-9, 3), (2, -8), (9, -1), (0, 8)], [(-4, -2), (3, 5)])
UNDO_ICON: Icon = (
    [(-3, -9), (-8, -4), (-3, 1)],
    [(-8, -4), (3, -4), (6, -3.2), (8.2, -1), (9, 2), (8.2, 5), (6, 7.2), (3, 8), (-3, 8)],
)
CLEAR_ICON: Icon = (
    [(-9, -5), (9, -5)],
    [(-3, -5), (-3, -9), (3, -9), (3, -5)],
    [(-7, -5), (-5.5, 9), (5.5, 9), (7, -5)],
    [(0, 0), (0, 4)],
)
SWAP_ICON: Icon = ([(-9, 0), (9, 0)], [(-4, -5), (-9, 0), (-4, 5)], [(4, -5), (9, 0), (4, 5)])


class ToolButton(BigButton):
    """A large square with an icon or a blob of ink, its name, and the letter that presses it."""

    def __init__(self, name: str, letter: str, picture: Icon | QColor, colour: QColor = theme.RAISED) -> None:
        super().__init__(colour=colour)
        self._name, self._picture = name, picture
        self.setAccessibleName(name)
        self.show_letter(letter)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keyboard with the board
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_letter(self, letter: str) -> None:
        self.letter = letter
        self.setToolTip(f"{self._name} ({letter})" if letter else self._name)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(56, 56)

    def paint_face(self, painter: QPainter, face: QRectF, ink: QColor) -> None:
        side = min(face.width(), face.height())
        pixels = max(12, side * 0.19)
        corner = QRectF(face.right() - side * 0.3, face.top() + side * 0.02, side * 0.28, side * 0.28)
        paint_text(painter, corner, self.letter, pixels, ink)
        if isinstance(self._picture, QColor):
            painter.setPen(QPen(theme.WHITE, side * 0.045))
            painter.setBrush(self._picture)
            painter.drawEllipse(face.center() - QPointF(side * 0.08, side * 0.1), side * 0.24, side * 0.24)
            caption = face.adjusted(2, face.height() * 0.5 + side * 0.16, -2, 0)
            paint_text(painter, caption, self.accessibleName(), pixels, ink)
            return
        caption = face.adjusted(side * 0.08, face.height() * 0.5, -side * 0.08, 0)
        paint_text(painter, caption, self.accessibleName(), pixels, ink, wrap=True)
        painter.translate(face.center().x() - side * 0.03, face.top() + face.height() * 0.31)
        painter.scale(side / 54, side / 54)
        painter.setPen(QPen(ink, 2.4, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        for line in self._picture:
            painter.drawPolyline([QPointF(x, y) for x, y in line])
