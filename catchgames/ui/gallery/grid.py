"""Every drawing at a glance."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from catchgames.art import theme
from catchgames.ink.artwork import Artwork
from catchgames.ui.gallery.cards import CARD_HEIGHT, card_size, paper_rect, render_card
from catchgames.ui.kit.lists import OPEN_KEYS, set_up_list
from catchgames.ui.kit.rows_model import Index
from catchgames.ui.kit.shapes import inset, outline, slab
from catchgames.ui.kit.thumbnails import Thumbnails

MARGIN, SCROLL_BAR = 9, 22
NARROWEST, WIDEST = 230, 620


def column_count(drawings: int, room: QSize) -> int:
    """Return the fewest columns that show every drawing at once, or else the most that stay readable."""
    most = max(1, room.width() // max(NARROWEST, room.width() // 7))
    for columns in range(math.ceil(room.width() / WIDEST), most):
        if math.ceil(drawings / columns) * room.width() / columns * CARD_HEIGHT <= room.height():
            return columns
    return most


class _Cards(QStyledItemDelegate):
    def __init__(self, grid: "DrawingGrid", drawings: Sequence[Artwork]) -> None:
        super().__init__(grid)
        self._grid, self._drawings, self._thumbnails = grid, drawings, Thumbnails(grid)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._grid.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        card = inset(QRectF(option.rect), MARGIN)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        drawing = self._drawings[row := index.row()]
        width = round(card.width() * painter.device().devicePixelRatioF())
        if image := self._thumbnails.get(row, (row, width), partial(render_card, drawing, width)):
            painter.drawImage(card, image)
        else:
            slab(painter, card, theme.player_colour(drawing.colour), card.width() * 0.045)
            painter.fillRect(paper_rect(card), theme.WHITE)
        if option.state & (QStyle.StateFlag.State_HasFocus | QStyle.StateFlag.State_MouseOver):
            colour = theme.WHITE if option.state & QStyle.StateFlag.State_HasFocus else theme.VIOLET
            outline(painter, inset(card, -5), colour, card.width() * 0.045 + 5, 4)
        painter.restore()


class DrawingGrid(QListView):
    """Enter or Space on a drawing counts as a click on it."""

    def __init__(self, drawings: Sequence[Artwork]) -> None:
        super().__init__()
        names = [self.tr("{0} by {1}").format(drawing.word, drawing.artist) for drawing in drawings]
        self.setModel(QStringListModel(names, self))
        self.setItemDelegate(_Cards(self, drawings))
        self.setAccessibleName(self.tr("Drawings"))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        set_up_list(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = QSize(max(NARROWEST, self.width() - SCROLL_BAR), self.height())
        width = room.width() // column_count(self.model().rowCount(), room)
        self.setGridSize(card_size(width - 2 * MARGIN) + QSize(2 * MARGIN, 2 * MARGIN))
        super().resizeEvent(event)

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.verticalScrollBar().setSingleStep(40)  # Qt's own step is a whole card

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in OPEN_KEYS:
            if self.currentIndex().isValid() and not event.isAutoRepeat():
                self.clicked.emit(self.currentIndex())
        else:
            super().keyPressEvent(event)
