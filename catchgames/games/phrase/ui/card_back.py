"""The back of the big card, which says who is up."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from catchgames.art import theme
from catchgames.art.lettering import SILVER, paint_lettering
from catchgames.art.logo import paint_logo
from catchgames.play.views import Seat
from catchgames.translation import tr
from catchgames.ui.kit.shapes import band, centred, inset, outline, paint_avatar, paint_star, slab


def paint_card_back(
    painter: QPainter, box: QRectF, colour: QColor, rim: QColor, up: Seat | None, plain: bool
) -> None:
    tall, middle = box.height(), box.center()
    slab(painter, box, rim, 24, drop=8)
    slab(painter, inset(box, 11), colour, 14)
    for row in range(7):
        for column in range(9 - row % 2):
            star = centred(box.width() * (column + 1 + row % 2 / 2) / 10, tall * (row + 1) / 8, 44, 44)
            paint_star(painter, star, colour.lighter(122))
    outline(painter, inset(box, 36), theme.GOLD, 18, 5)
    if up:
        face = centred(middle.x(), tall * 0.35, tall * 0.44, tall * 0.44)
        slab(painter, inset(face, -9), theme.WHITE, tall, drop=10)
        paint_avatar(painter, face, up.avatar, up.colour)
        paint_lettering(painter, band(box, tall * 0.6, tall * 0.19, 70), up.name)
        paint_lettering(painter, band(box, tall * 0.8, tall * 0.1, 70), tr("You're up!"), SILVER)
    elif not plain:
        paint_logo(painter, inset(box, tall * 0.13), ("CATCH", "PHRASE"))
