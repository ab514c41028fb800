"""The desk's buttons and its answer field."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QSizePolicy

from catchgames.art import theme
from catchgames.cards.card import MAX_TEXT
from catchgames.play.clock import monotonic_ms
from catchgames.play.wording import tr
from catchgames.ui.host.choices import REPEAT_GUARD_MS, UNDO_KEYS, Choice, key_name
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.field import Field
from catchgames.ui.kit.shapes import centred, paint_avatar, slab
from catchgames.ui.kit.text import LEFT, paint_text, text_width

_COLOURS = {"main": theme.GOLD, "right": theme.GREEN, "done": theme.GREEN, "wrong": theme.RED}


class DeskButton(BigButton):
    """Leaves Space to the game, and never takes the keyboard from it when clicked."""

    def __init__(self, text: str = "", colour: QColor = theme.RAISED, key: str = "") -> None:
        super().__init__(text, colour, key=key)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(52, 44)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        else:
            event.ignore()


class ChoiceButton(DeskButton):
    def __init__(self) -> None:
        super().__init__()
        self.choice: Choice | None = None
        self.clicked.connect(self._act)
        self.hide()

    def offer(self, choice: Choice | None) -> None:
        if not (choice or self.choice):
            return
        self.choice = choice
        if choice:
            seat = choice.seat if choice.look == "player" else None
            colour = theme.player_colour(seat.colour) if seat else _COLOURS.get(choice.look, theme.RAISED)
            self.relabel(choice.label, colour, choice.key)
        if not (choice and choice.enabled) and self.window().focusWidget() is self:
            # Qt would pass the focus to a neighbour, and the next Enter would press that.
            self.window().setFocus()
        self.setEnabled(choice is None or choice.enabled)
        self.setVisible(choice is not None)

    def keep_place(self) -> None:
        """Leave a gap while nothing is on offer, so that no neighbour slides under the pointer."""
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)

    def minimumSizeHint(self) -> QSize:
        hint = super().minimumSizeHint()
        return hint + QSize(32, 0) if self.choice and self.choice.look == "main" else hint

    def sizeHint(self) -> QSize:
        hint = super().sizeHint()
        return hint + QSize(self.height(), 0) if self.choice and self.choice.look == "player" else hint

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click of a pair would land on whatever the first one brought up."""
        if self.key in UNDO_KEYS:
            super().mouseDoubleClickEvent(event)

    def paint_face(self, painter: QPainter, face: QRectF, ink: QColor) -> None:
        if not self.choice or self.choice.look != "player" or not (seat := self.choice.seat):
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
        elif name.width() > 26:
            words = self.words if text_width(self.words, self.pixels) < name.width() else seat.name
            paint_text(painter, name, words, self.pixels * 1.2, ink, LEFT)
        paint_avatar(painter, avatar, seat.avatar, seat.colour)
        slab(painter, key, theme.NIGHT, key.width() * 0.25)
        paint_text(painter, key, self.key, key.height() * 0.7)

    def _act(self) -> None:
        if self.choice:
            self.choice.act()


class AnswerField(Field):
    def __init__(self) -> None:
        super().__init__(tr("Your answer"), MAX_TEXT)
        self.now: Callable[[], int] = monotonic_ms
        self._buzzers: set[str] = set()
        self._closed_at: int | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def note_buzzers(self, keys: set[str]) -> None:
        """Say which keys buzz now. For a moment after someone has, the others' keys aren't letters."""
        if keys:
            self._buzzers, self._closed_at = keys, None
        elif self._closed_at is None:
            self._closed_at = self.now()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        just_closed = self.now() - (self._closed_at or 0) < REPEAT_GUARD_MS
        # The key that buzzed may still be held down.
        held = event.isAutoRepeat() and event.text().isprintable() and event.text()
        if not (held or (just_closed and key_name(event) in self._buzzers)):
            super().keyPressEvent(event)
        if event.key() not in (Qt.Key.Key_Escape, Qt.Key.Key_F1, Qt.Key.Key_F11):
            event.accept()
