"""A scrolling grid of pictures with captions: packs, puzzles, props and backdrops."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QMargins, QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from catchgames.art import theme
from catchgames.art.card_art import render_picture
from catchgames.art.nodes import SceneError
from catchgames.cards.limits import PackError
from catchgames.cards.scene import Picture
from catchgames.ink.images import blank_image
from catchgames.ui.kit.lists import set_up_list
from catchgames.ui.kit.rows_model import Index, RowsModel
from catchgames.ui.kit.shapes import band, inset, outline, slab
from catchgames.ui.kit.text import paint_text, text_width
from catchgames.ui.kit.thumbnails import Thumbnails
from catchgames.work.steps import Steps

_MARGIN, _PADDING = 4, 5
_INSET = QMargins() + (_MARGIN + _PADDING)
_NAMING_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole)


class Tile(NamedTuple):
    caption: str
    picture: Callable[[], Picture] | None = None
    """None shows the back of a card."""
    key: Hashable = None
    """Stays the same for as long as the picture does."""
    detail: str = ""
    colour: QColor = theme.WHITE


class _Model(RowsModel):
    tile_at: Callable[[int], Tile]

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role in _NAMING_ROLES:
            tile = self.tile_at(index.row())
            return f"{tile.caption} {tile.detail}".strip()
        return None


class TileView(QListView):
    opened = Signal(int)
    """Enter or Space was pressed on a tile."""

    def __init__(
        self, name: str, tile_at: Callable[[int], Tile], picture: QSize, pixels: int = 16, lines: int = 1
    ) -> None:
        super().__init__()
        self.when_empty = ""
        self._least_width = picture.width() + 2 * (_MARGIN + _PADDING)
        self._tiles = _Model(0, 1, self)
        self._tiles.tile_at = tile_at
        self._painter = _TilePainter(self, tile_at, picture.height(), pixels, lines)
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

    @property
    def row(self) -> int:
        """The chosen tile, or -1."""
        return self.currentIndex().row()

    def choose(self, row: int) -> None:
        self.setCurrentIndex(self._tiles.index(row, 0))

    def show_tiles(self, count: int) -> None:
        self._tiles.show_rows(count)
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Qt keeps room for a scroll bar when it wraps, whether or not one shows.
        room = self.maximumViewportSize().width() - self.verticalScrollBar().sizeHint().width() - 6
        self._painter.width = room // max(1, room // self._least_width)
        self.setGridSize(QSize(self._painter.width, self._painter.height))
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and self.row >= 0:
            self.opened.emit(self.row)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._tiles.rowCount():
            with QPainter(self.viewport()) as painter:
                box = QRectF(self.viewport().rect()).adjusted(16, 0, -16, 0)
                paint_text(painter, box, self.when_empty, 20, theme.LILAC, wrap=True)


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


def _painting(picture: Callable[[], Picture], height: int) -> Steps[QImage]:
    """Return a null image for a picture that can't be painted."""
    try:
        return (yield from render_picture(picture(), height))
    except (SceneError, PackError, OSError):
        return QImage()


class _TilePainter(QStyledItemDelegate):
    def __init__(
        self, view: TileView, tile_at: Callable[[int], Tile], picture_height: int, pixels: int, lines: int
    ) -> None:
        super().__init__(view)
        self._view, self._thumbnails, self._captions = view, Thumbnails(view), Thumbnails(view)
        self._tile_at, self._picture_height, self._pixels = tile_at, picture_height, pixels
        self._lines = lines
        self.width = self.height = picture_height + round(lines * pixels * 1.4) + 2 * (_MARGIN + _PADDING)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(self.width, self.height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        tile, cell, ratio = (
            self._tile_at(row := index.row()),
            option.rect,
            painter.device().devicePixelRatioF(),
        )
        height, ring = round(self._picture_height * ratio), None
        if row == self._view.row:
            ring = theme.WHITE if self._view.hasFocus() else theme.GOLD
        image = tile.picture and self._thumbnails.get(
            row, (tile.key, height), partial(_painting, tile.picture, height)
        )
        sign = "?" if not tile.picture else "" if image is None else "!" if image.isNull() else None
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint_frame(ring, sign, painter, QRectF(cell))
        inner = cell.marginsRemoved(_INSET)
        if image:
            left = inner.center().x() + 1 - round(image.width() / ratio / 2)
            painter.drawImage(QRectF(QPointF(left, inner.top()), QSizeF(image.size()) / ratio), image)
        below = inner.adjusted(0, self._picture_height + 3, 0, 3)
        look = tile.caption, tile.detail, tile.colour.rgb(), below.width(), ratio
        if words := self._captions.get(row, look, partial(self._lettering, tile, below.size(), ratio)):
            painter.drawImage(below.topLeft(), words)

    def _paint_frame(self, ring: QColor | None, sign: str | None, painter: QPainter, cell: QRectF) -> None:
        """`sign` stands in for a picture that is face down, on its way or broken."""
        slab(painter, face := inset(cell, _MARGIN), theme.RAISED, 10)
        if ring:
            outline(painter, face, ring, 10, 3)
        if sign is not None:
            box = band(face, _PADDING, self._picture_height, _PADDING)
            slab(painter, box, theme.VIOLET if sign == "?" else theme.PANEL, 6)
            paint_text(painter, box, sign, box.height() * 0.5)

    def _lettering(self, tile: Tile, size: QSize, ratio: float) -> Steps[QImage]:
        yield None
        image, line = blank_image(size, ratio), QRectF(0, 0, size.width(), self._pixels * 1.4)
        with QPainter(image) as painter:
            for text in caption_lines(
                tile.caption, self._pixels, line.width(), self._lines - bool(tile.detail)
            ):
                paint_text(painter, line, text, self._pixels, tile.colour)
                line.translate(0, line.height())
            paint_text(painter, line, tile.detail, self._pixels * 0.85, theme.LILAC)
        return image
