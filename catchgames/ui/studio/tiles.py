"""A scrolling grid of pictures with captions: packs, puzzles, props and backdrops."""

from collections.abc import Callable, Hashable
from functools import lru_cache, partial
from typing import Any, NamedTuple

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from catchgames.art import theme
from catchgames.art.card_art import render_picture
from catchgames.cards.limits import PackError
from catchgames.cards.scene import Picture
from catchgames.ui.kit.lists import OPEN_KEYS, set_up_list
from catchgames.ui.kit.rows_model import Index, RowsModel
from catchgames.ui.kit.shapes import band, inset, outline, slab
from catchgames.ui.kit.text import paint_text, text_width
from catchgames.ui.kit.thumbnails import Thumbnails
from catchgames.ui.studio.controls import tool_tip
from catchgames.work.steps import Steps

_MARGIN, _PADDING = 4, 5
_INSET = _MARGIN + _PADDING
_NAMING_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole)


class TileContent(NamedTuple):
    caption: str
    picture: Callable[[], Picture] | None = None
    """None shows the back of a card."""
    key: Hashable = None
    """Stays the same for as long as the picture does."""
    detail: str = ""
    colour: QColor = theme.WHITE
    tick: int | None = None
    """Its place in the order of ticking, 0 if it is not ticked, or None if it can't be."""
    is_faint: bool = False


class _Model(RowsModel):
    tile_at: Callable[[int], TileContent]
    count = 0

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role in _NAMING_ROLES and index.row() < self.count:  # Qt also asks about rows that it is removing
            tile = self.tile_at(index.row())
            text = f"{tile.caption} {tile.detail}".strip()
            return tool_tip(text) if role == Qt.ItemDataRole.ToolTipRole else text
        return None


class TileView(QListView):
    opened = Signal(int)
    """A tile was clicked, or Enter or Space was pressed on it."""

    def __init__(
        self,
        name: str,
        tile_at: Callable[[int], TileContent],
        picture: QSize,
        pixels: int,
        lines: int = 2,
        click_opens: bool = True,
    ) -> None:
        super().__init__()
        self.when_empty, self.pressed_at = "", QPoint()
        self._least_width = picture.width() + 2 * _INSET
        self._tiles = _Model(0, 1, self)
        self.tile_at = self._tiles.tile_at = tile_at
        self._painter = _TilePainter(self, picture.height(), pixels, lines)
        self.setModel(self._tiles)
        self.setItemDelegate(self._painter)
        self.setAccessibleName(name)
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(30)
        set_up_list(self)
        if click_opens:
            self.clicked.connect(lambda index: self.opened.emit(index.row()))

    @property
    def row(self) -> int:
        """The chosen tile, or -1."""
        return self.currentIndex().row()

    def choose(self, row: int) -> None:
        self.setCurrentIndex(self._tiles.index(row, 0))

    def show_tiles(self, count: int) -> None:
        self._tiles.count = count
        self._tiles.show_rows(count)
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Qt keeps room for a scroll bar when it wraps, whether or not one shows.
        room = self.maximumViewportSize().width() - self.verticalScrollBar().sizeHint().width() - 6
        self.setGridSize(QSize(room // max(1, room // self._least_width), self._painter.height))
        super().resizeEvent(event)

    @property
    def was_tick_pressed(self) -> bool:
        cell = QRectF(self.visualRect(self.indexAt(self.pressed_at)))
        return inset(_tick_box(cell), -_INSET).contains(self.pressed_at)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pressed_at = event.position().toPoint()
        super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in OPEN_KEYS and self.row >= 0:
            self.opened.emit(self.row)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._tiles.rowCount():
            with QPainter(self.viewport()) as painter:
                box = QRectF(self.viewport().rect()).adjusted(16, 0, -16, 0)
                paint_text(painter, box, self.when_empty, 20, theme.LILAC, wrap=True)


@lru_cache(maxsize=1000)
def caption_lines(caption: str, pixels: float, width: float, most: int) -> list[str]:
    """Wrap a caption, and cut short whatever would have to shrink too far to be read."""
    lines: list[str] = []
    for word in caption.split():
        if lines and (len(lines) == most or text_width(f"{lines[-1]} {word}", pixels) <= width):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    smallest = QFontMetricsF(theme.font(pixels * 0.9))
    return [smallest.elidedText(line, Qt.TextElideMode.ElideRight, width) for line in lines]


def _render(picture: Callable[[], Picture], height: int) -> Steps[QImage]:
    """Return a null image for a picture that can't be painted."""
    try:
        return (yield from render_picture(picture(), height))
    except (PackError, OSError):
        return QImage()


def _tick_box(cell: QRectF) -> QRectF:
    return QRectF(cell.x() + _INSET + 3, cell.y() + _INSET + 3, 30, 30)


def _paint_tick(painter: QPainter, box: QRectF, number: int) -> None:
    slab(painter, box, theme.TEAL if number else theme.with_alpha(theme.NIGHT, 0.45), box.height() / 2)
    outline(painter, box, theme.WHITE, box.height() / 2, 2)
    if number:
        paint_text(painter, inset(box, 2), str(number), 17, theme.NIGHT)


class _TilePainter(QStyledItemDelegate):
    def __init__(self, view: TileView, picture_height: int, pixels: int, lines: int) -> None:
        super().__init__(view)
        self._view, self._thumbnails = view, Thumbnails(view)
        self._picture_height, self._pixels, self._lines = picture_height, pixels, lines
        self.height = picture_height + round(lines * pixels * 1.4) + 2 * _INSET

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        tile, frame = self._view.tile_at(index.row()), inset(QRectF(option.rect), _MARGIN)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        slab(painter, frame, theme.RAISED, 10)
        if tile.tick:
            outline(painter, frame, theme.TEAL, 10, 4)
        if index.row() == self._view.row and (self._view.hasFocus() or not tile.tick):
            outline(painter, frame, theme.WHITE if self._view.hasFocus() else theme.GOLD, 10, 3)
        box = band(frame, _PADDING, self._picture_height, _PADDING)
        painter.setOpacity(0.3 if tile.is_faint else 1)
        self._paint_picture(painter, box, tile, index.row())
        painter.setOpacity(1)
        if tile.tick is not None:
            _paint_tick(painter, _tick_box(QRectF(option.rect)), tile.tick)
        line = QRectF(box.left(), box.bottom() + 3, box.width(), self._pixels * 1.4)
        for text in caption_lines(tile.caption, self._pixels, line.width(), self._lines - bool(tile.detail)):
            paint_text(painter, line, text, self._pixels, tile.colour)
            line.translate(0, line.height())
        if tile.detail:
            colour = theme.PINK if tile.is_faint else theme.LILAC
            paint_text(painter, line, tile.detail, self._pixels * 0.85, colour)

    def _paint_picture(self, painter: QPainter, box: QRectF, tile: TileContent, row: int) -> None:
        ratio = painter.device().devicePixelRatioF()
        height, sign = round(box.height() * ratio), "?"
        if tile.picture:
            image = self._thumbnails.get(row, (tile.key, height), partial(_render, tile.picture, height))
            if image:
                width = image.width() / ratio
                left = round(box.center().x() - width / 2)
                painter.drawImage(QRectF(left, box.y(), width, box.height()), image)
                return
            sign = "" if image is None else "!"
        slab(painter, box, theme.PANEL if tile.picture else theme.VIOLET, 6)
        paint_text(painter, box, sign, box.height() * 0.5)
