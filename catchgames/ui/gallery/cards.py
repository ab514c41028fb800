"""A drawing as a card with its word and artist: the same on screen and in every saved picture."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QBrush, QImage, QPainter, QTransform

from catchgames.art import theme
from catchgames.ink.artwork import Artwork
from catchgames.ink.painting import render_board
from catchgames.ui.kit.shapes import slab
from catchgames.ui.kit.text import paint_text
from catchgames.work.steps import Steps, finish

BORDER, CAPTION = 0.025, 0.2  # shares of a card's width
CARD_HEIGHT = BORDER + 0.75 * (1 - 2 * BORDER) + CAPTION
POSTER_CARD, WIDEST_POSTER = 800, 6000


def card_size(width: float) -> QSize:
    return QSize(int(width), int(width * CARD_HEIGHT))


def paper_rect(card: QRectF) -> QRect:
    border = card.width() * BORDER
    width = card.width() - 2 * border
    return QRectF(card.left() + border, card.top() + border, width, 0.75 * width).toRect()


def paper_size(card_width: int) -> QSize:
    return paper_rect(QRectF(QPointF(), card_size(card_width))).size()


def paint_card(painter: QPainter, card: QRectF, drawing: Artwork, board: QImage) -> None:
    """Paint a frame in the artist's colour round a picture of the board."""
    paper, unit = QRectF(paper_rect(card)), card.width() / 100
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    slab(painter, card, theme.player_colour(drawing.colour), 4.5 * unit)
    picture, scale = QBrush(board), paper.width() / board.width()
    picture.setTransform(QTransform(scale, 0, 0, scale, paper.left(), paper.top()))
    painter.setBrush(picture)
    painter.drawRoundedRect(paper, 2.5 * unit, 2.5 * unit)
    word = QRectF(paper.left(), paper.bottom() + unit, paper.width(), 10.5 * unit)
    paint_text(painter, word, drawing.word, 8.5 * unit, theme.NIGHT)
    artist = QRectF(paper.left(), word.bottom(), paper.width(), 6.5 * unit)
    paint_text(painter, artist, drawing.artist, 6 * unit, theme.NIGHT)


def render_card(drawing: Artwork, width: int) -> Steps[QImage]:
    return card_image(drawing, width, (yield from render_board(drawing.marks, paper_size(width))))


def card_image(drawing: Artwork, width: int, board: QImage) -> QImage:
    """Return a card on the show's background."""
    image = QImage(card_size(width), QImage.Format.Format_RGB32)
    image.fill(theme.NIGHT)
    with QPainter(image) as painter:
        paint_card(painter, QRectF(image.rect()), drawing, board)
    return image


def poster_image(title: str, drawings: Sequence[Artwork]) -> QImage:
    columns = math.ceil(math.sqrt(len(drawings)))
    rows = [drawings[start : start + columns] for start in range(0, len(drawings), columns)]
    card = card_size(min(POSTER_CARD, WIDEST_POSTER / columns / 1.1))
    gap = card.width() // 14
    across, down = card.width() + gap, card.height() + gap
    width = columns * across + gap
    heading = width // 9
    poster = QImage(width, heading + len(rows) * down, QImage.Format.Format_RGB32)
    poster.fill(theme.NIGHT)
    with QPainter(poster) as painter:
        paint_text(painter, QRectF(gap, 0, width - 2 * gap, heading), title, heading / 2, theme.GOLD)
        for row, some in enumerate(rows):
            left = gap + (columns - len(some)) * across // 2
            for column, drawing in enumerate(some):
                image = finish(render_card(drawing, card.width()))
                painter.drawImage(left + column * across, heading + row * down, image)
    return poster
