"""Placing and numbering a bonus card's covers."""

from functools import lru_cache
from itertools import product
from operator import sub

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from catchgames.art.card_art import still_image
from catchgames.cards.scene import Picture

_PANE = 32
_CENTRE = 4


def window_rect(card: QRectF, window: int) -> QRectF:
    """Return one of a bonus card's nine windows, counted row by row."""
    side = card.width() / 3
    return QRectF(card.x() + window % 3 * side, card.y() + window // 3 * side, side, side)


@lru_cache(maxsize=2)  # each edit of a bonus card asks about the picture before it and the one after
def least_revealing_first(picture: Picture) -> tuple[int, ...]:
    """Return the number for each window, row by row, judging by how much detail it hides."""
    side = 3 * _PANE
    image = still_image(replace(picture, backdrop="#a0a0a0", square=True), side)
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    levels, detail = bytes(grey.constBits()), [0] * 9
    for y, column in product(range(1, side), range(3)):
        start, end = y * side + max(1, column * _PANE), y * side + (column + 1) * _PANE
        for step in (1, side):  # to the pixel on the left, and to the one above
            changes = map(sub, levels[start:end], levels[start - step : end - step])
            detail[y // _PANE * 3 + column] += sum(map(abs, changes))
    # A picture's subject is usually in the middle, so the middle counts for more.
    order = sorted(range(9), key=lambda window: (detail[window] + 1) * (1.5 if window == _CENTRE else 1))
    return tuple(order.index(window) + 1 for window in range(9))
