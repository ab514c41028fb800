"""The desk's buttons and its answer field."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QInputMethodEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QSizePolicy

from catchgames.art import theme
from catchgames.cards.card import MAX_TEXT
from catchgames.keyboard import typed_text
from catchgames.play.gate import Press
from catchgames.play.views import Offer
from catchgames.translation import tr
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.field import Field
from catchgames.ui.kit.shapes import centred, paint_avatar, slab
from catchgames.ui.kit.text import LEFT, paint_text, text_width

_COLOURS = {"main": theme.GOLD, "right": theme.GREEN, "done": theme.GREEN, "wrong": theme.RED}
_LEAST_SHRUNK = 0.8


class DeskButton(BigButton):
    """Leaves Space to the game, and never takes the keyboard from it when clicked."""

    def __init__(self, text: str = "", colour: QColor = theme.RAISED, key: str = "") -> None:
        super().__init__(text, colour, key=key)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)  # whatever its words

    def fix_width(self, width: float) -> None:
        policy = self.sizePolicy()
        policy.setHorizontalPolicy(QSizePolicy.Policy.Fixed)
        self.setSizePolicy(policy)
        self.setFixedWidth(round(width))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 44)

    def paint_face(self, painter: QPainter, face: QRectF, ink: QColor) -> None:
        """Words that would have to shrink a lot take two lines instead."""
        if text_width(self.words, self.pixels * _LEAST_SHRUNK) < face.width() - self.pixels * 0.8:
            super().paint_face(painter, face, ink)
            return
        box, pixels = face.adjusted(3, 1, -3, -1), self.pixels * _LEAST_SHRUNK
        if self.key:
            caption = QRectF(box.left(), box.bottom() - box.height() * 0.32, box.width(), box.height() * 0.32)
            paint_text(painter, caption, self.caption, min(pixels, caption.height() * 0.7), ink)
            box.setBottom(caption.top() + 2)
        paint_text(painter, box, self.words, pixels, ink, wrap=" " in self.words)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        else:
            event.ignore()


class OfferButton(DeskButton):
    chosen = Signal(object)
    """A Press."""

    def __init__(self) -> None:
        super().__init__()
        self.offer: Offer | None = None
        self._spot: QPointF | None = None
        self.clicked.connect(self._choose)
        self.hide()

    def show_offer(self, offer: Offer | None, keep_place: bool = False) -> None:
        """An offer with no label keeps its place without being seen, as does None if asked."""
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(keep_place or offer is not None)
        self.setSizePolicy(policy)
        self.offer = offer
        if offer:
            seat = offer.seat if offer.look == "player" else None
            colour = theme.player_colour(seat.colour) if seat else _COLOURS.get(offer.look, theme.RAISED)
            self.relabel(offer.label, colour, offer.key)
        if not (offer and offer.enabled) and self.window().focusWidget() is self:
            # Qt would pass the focus to a neighbour, and the next Enter would press that.
            self.window().setFocus()
        self.setEnabled(offer is None or offer.enabled)
        # A greyed button would swallow a late click, which the desk must hear to say why it didn't count.
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not self.isEnabled())
        self.setVisible(bool(offer and offer.label))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._spot = event.globalPosition()
        super().mouseReleaseEvent(event)
        self._spot = None

    def paint_face(self, painter: QPainter, face: QRectF, ink: QColor) -> None:
        if not self.offer or self.offer.look != "player" or not (seat := self.offer.seat) or not self.key:
            super().paint_face(painter, face, ink)
            return
        side = min(face.height() * 0.74, face.width() * 0.56)
        key_side = min(side * 0.62, face.width() * 0.36)
        margin = min(face.height() * 0.14, face.width() * 0.04)
        avatar = centred(face.left() + margin + side / 2, face.center().y(), side, side)
        key = centred(face.right() - margin - key_side / 2, face.center().y(), key_side, key_side)
        name = QRectF(
            avatar.right() + margin, face.top(), key.left() - avatar.right() - 2 * margin, face.height()
        )
        if name.width() < side * 0.9 and face.height() > 70:
            avatar = centred(face.center().x(), face.top() + face.height() * 0.36, side * 0.75, side * 0.75)
            key = centred(face.right() - 18, face.top() + 18, 26, 26)
            paint_text(painter, face.adjusted(6, face.height() * 0.66, -6, 0), seat.name, side * 0.34, ink)
        elif face.width() < face.height():
            side = min(face.width() * 0.9, face.height() * 0.5)
            avatar = centred(face.center().x(), face.top() + face.height() * 0.3, side, side)
            key = centred(face.center().x(), face.top() + face.height() * 0.76, side * 0.8, side * 0.8)
        elif name.width() > 26:
            words = self.words if text_width(self.words, self.pixels) < name.width() else seat.name
            paint_text(painter, name, words, self.pixels * 1.2, ink, LEFT)
        paint_avatar(painter, avatar, seat.avatar, seat.colour)
        slab(painter, key, theme.NIGHT, key.width() * 0.25)
        paint_text(painter, key, self.key, key.height() * 0.7)

    def _choose(self) -> None:
        spot = self._spot or self.mapToGlobal(QRectF(self.rect()).center())
        if self.offer:
            self.chosen.emit(Press(self.offer.id, spot=(spot.x(), spot.y())))


class AnswerField(Field):
    clicked = Signal(object)
    """A Press, which may have been meant for a button that was here a moment ago."""
    typed = Signal()
    """A key was pressed, even one that an input method has yet to turn into a letter."""

    def __init__(self) -> None:
        super().__init__(tr("Your answer"), MAX_TEXT)
        self.is_game_key: Callable[[QKeyEvent], bool] = lambda event: False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.textEdited.connect(self.typed)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.is_game_key(event):
            event.ignore()
            return
        if not (event.isAutoRepeat() and typed_text(event)):  # The key that buzzed may still be held down.
            super().keyPressEvent(event)
        event.accept()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self.clicked.emit(Press(spot=(event.globalPosition().x(), event.globalPosition().y())))

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        super().inputMethodEvent(event)
        if event.preeditString():
            self.typed.emit()
