from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from catchgames.ink.images import blank_image
from catchgames.ui.kit.text import paint_text


def painted(text, pixels, left=0):
    image = blank_image(QSize(200, 200))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_text(painter, QRectF(left, 0, 200, 200), text, pixels)
    return image


def test_large_letters_do_not_depend_on_what_was_painted_before(qapp):
    first = painted("2", 101)
    for quarter in range(4):
        painted("§", 11, left=quarter / 4)
        assert painted("2", 101) == first
