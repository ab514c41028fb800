"""The card being built: things on it are chosen, dragged, sized and turned."""

from collections.abc import Callable

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPen,
    QPolygonF,
    QTransform,
)

from catchgames.art import theme
from catchgames.art.nodes import about
from catchgames.cards.scene import CARD_HEIGHT, Item, Picture
from catchgames.cards.story import entrance_order, has_beats
from catchgames.ui.kit.shapes import inset, slab
from catchgames.ui.kit.text import paint_text
from catchgames.ui.studio.card_view import CardView
from catchgames.ui.studio.scene_edits import box_of, centre_of, clamped, movable, moved, resized, turned

ITEM_MIME = "application/x-catchgames-item"
_HANDLE, _GRAB, _SNAP_DEGREES = 11, 22, 4
_Key = Qt.Key
_NUDGES = {_Key.Key_Left: (-1, 0), _Key.Key_Right: (1, 0), _Key.Key_Up: (0, -1), _Key.Key_Down: (0, 1)}


class SceneEditor(CardView):
    edited = Signal(object, object)
    """The new scene, and the key of an undo step that it shares, if any."""
    dropped = Signal(object)
    choice_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.chosen = -1
        self._drag: Callable[[QPointF], Item] | None = None
        self._before_drag = self.picture
        self.setAcceptDrops(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(self.tr("The card"))
        self.setAccessibleDescription(self.tr("Space chooses the next thing, and the arrow keys move it."))

    @property
    def item(self) -> Item | None:
        return self.picture.scene[self.chosen] if 0 <= self.chosen < len(self.picture.scene) else None

    @property
    def entrances(self) -> list[list[int]]:
        """The things in the order in which they appear, if that can be changed here."""
        scene = self.picture.scene
        return [] if self.picture.square or has_beats(scene) else entrance_order(scene)

    def show_picture(self, picture: Picture) -> None:
        super().show_picture(picture)
        self.choice_changed.emit()

    def choose(self, index: int) -> None:
        self.chosen = index
        self.update()
        self.choice_changed.emit()

    def edit(self, change: Callable[[Item], Item], undo_key: object = None) -> None:
        if self.item:
            self.edited.emit(self.scene_with(change(movable(self.item, self.picture))), undo_key)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        handles = self._handles()
        near = [QLineF(handle, event.position()).length() < _GRAB for handle in handles]
        start = self._from_widget(event.position())
        if not any(near):
            self.choose(self._item_at(start))
        if not self.item:
            return
        item, self._before_drag = movable(self.item, self.picture), self.picture
        arm = QLineF(centre_of(item), start)

        def drag(place: QPointF) -> Item:
            reach = QLineF(arm.p1(), place)
            if not any(near):
                return moved(item, arm.p1() + place - start, self.picture.width)
            if near[0]:
                return resized(item, reach.length() / max(1, arm.length()))
            spun = turned(item, reach.angleTo(arm))
            off_square = (spun.turn + 45) % 90 - 45
            return turned(spun, -off_square) if abs(off_square) <= _SNAP_DEGREES else spun

        self._drag = drag

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag and self.item:
            item = self._drag(self._from_widget(event.position()))
            self.show_picture(replace(self.picture, scene=self.scene_with(item)))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._drag and event.button() == Qt.MouseButton.LeftButton:
            self._drag = None
            if self.picture != self._before_drag:
                self.edited.emit(self.picture.scene, None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == _Key.Key_Space and self.picture.scene:
            self.choose((self.chosen + 1) % len(self.picture.scene))
        elif nudge := _NUDGES.get(_Key(event.key())):
            step = QPointF(*nudge) * (1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 5)
            self.edit(
                lambda item: moved(item, centre_of(item) + step, self.picture.width), ("nudge", self.chosen)
            )
        else:
            event.ignore()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.source() is not None and event.mimeData().hasFormat(ITEM_MIME))

    def dropEvent(self, event: QDropEvent) -> None:
        item = msgspec.json.decode(event.mimeData().data(ITEM_MIME).data(), type=Item)
        self.dropped.emit(moved(item, self._from_widget(event.position()), self.picture.width))
        event.accept()

    def paint_over(self, painter: QPainter) -> None:
        if not self.picture.scene:
            advice = self.tr("Drag a prop here, draw, or drop a picture")
            note = QRectF(0, 0, self.card_rect().width() * 0.7, 76)
            note.moveCenter(self.card_rect().center())
            painter.setBrush(theme.PANEL)
            painter.drawRoundedRect(note, 14, 14)
            paint_text(painter, note.adjusted(10, 4, -10, -4), advice, 19, wrap=True)
        if not self.item:
            return
        outline = self._to_widget().map(self._outline(self.item))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for pen in (QPen(theme.WHITE, 4), QPen(theme.VIOLET, 2, Qt.PenStyle.DashLine)):
            painter.setPen(pen)
            painter.drawPolygon(outline)
        self._paint_entrance(painter, outline.boundingRect())
        sizer, turner = self._handles()
        painter.setPen(QPen(theme.NIGHT, 2))
        painter.setBrush(theme.GOLD)
        painter.drawRoundedRect(inset(QRectF(sizer, sizer), -_HANDLE), 4, 4)
        painter.drawLine(sizer - QPointF(5, 5), sizer + QPointF(5, 5))
        painter.setBrush(theme.TEAL)
        painter.drawEllipse(turner, _HANDLE, _HANDLE)
        painter.drawArc(QRectF(turner, turner).adjusted(-5, -5, 5, 5), 0, 270 * 16)

    def _paint_entrance(self, painter: QPainter, around: QRectF) -> None:
        order = self.entrances
        number = next((n for n, each in enumerate(order, 1) if self.chosen in each), 0)
        if number and len(order) > 1:
            card, tag = self.card_rect(), QRectF(0, 0, 124, 24)
            tag.moveRight(min(max(around.right() - _GRAB, card.left() + tag.width()), card.right()))
            tag.moveTop(min(around.bottom() + 4, card.bottom() - tag.height()))
            slab(painter, tag, theme.PANEL, 12)
            words = self.tr("Appears {0} of {1}").format(number, len(order))
            paint_text(painter, tag.adjusted(8, 0, -8, 0), words, 14)

    def scene_with(self, item: Item) -> tuple[Item, ...]:
        """Replace the chosen item. One that is dragged over the edge is there on purpose."""
        scene, card = self.picture.scene, QRectF(0, 0, self.picture.width, CARD_HEIGHT)
        item = replace(item, bleed=not card.contains(box_of(item, self.picture)))
        return (*scene[: self.chosen], item, *scene[self.chosen + 1 :])

    def _to_widget(self) -> QTransform:
        card = self.card_rect()
        return QTransform(card.height() / CARD_HEIGHT, 0, 0, card.height() / CARD_HEIGHT, card.x(), card.y())

    def _from_widget(self, position: QPointF) -> QPointF:
        return self._to_widget().inverted()[0].map(position)

    def _outline(self, item: Item) -> QPolygonF:
        item = movable(item, self.picture)
        upright = box_of(replace(item, turn=0), self.picture).adjusted(-3, -3, 3, 3)
        return about(centre_of(item), item.turn).map(QPolygonF(upright))

    def _handles(self) -> list[QPointF]:
        """Return where the size handle and the turn handle are, kept within reach."""
        if not self.item:
            return []
        top_left, top_right, bottom_right, *_ = self._to_widget().map(self._outline(self.item)).toList()
        stalk = QLineF((top_left + top_right) / 2, top_right).normalVector()
        stalk.setLength(_GRAB)
        room = inset(QRectF(self.rect()), _HANDLE)
        return [clamped(bottom_right, room), clamped(stalk.p2(), room)]

    def _item_at(self, place: QPointF) -> int:
        """Return the smallest thing under a point, so that nothing is trapped behind a big one."""
        hits = []
        for index, item in enumerate(self.picture.scene):
            if (outline := self._outline(item)).containsPoint(place, Qt.FillRule.OddEvenFill):
                hits.append((outline.boundingRect().width() * outline.boundingRect().height(), -index))
        return -min(hits)[1] if hits else -1
