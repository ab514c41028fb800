"""The button that every screen uses."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from catchgames.art import theme
from catchgames.keyboard import key_label
from catchgames.play.clock import monotonic_ms
from catchgames.ui.kit.palm import is_palm
from catchgames.ui.kit.shapes import inset, outline, slab
from catchgames.ui.kit.text import CENTRE, LEFT, paint_text, text_width

_EDGE = 3
_SAME_SPOT = 20


class BigButton(QAbstractButton):
    """A rounded button with plain text, and perhaps a prop beside it and the name of its key beneath.

    `colour` is its face: theme.GOLD for the one obvious button of a screen. A checked button is teal.
    """

    _last_press = (0, QPointF())

    def __init__(
        self,
        text: str = "",
        colour: QColor = theme.RAISED,
        *,
        key: str = "",
        prop: str = "",
        pixels: int = 20,
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(parent)
        self.words, self.colour, self.key, self.prop, self.pixels = text, colour, key, prop, pixels
        self.illustrated = True
        """Whether pictures are painted. The lobby leaves them out of its first frame."""
        self._shows_focus, self._pressed_ms = False, 0
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(text)

    def relabel(self, text: str, colour: QColor | None = None, key: str | None = None) -> None:
        """Change the words, and whichever else is given. Not setText, which would bind `&` as a shortcut."""
        look = text, colour or self.colour, self.key if key is None else key
        if look != (self.words, self.colour, self.key):
            self.words, self.colour, self.key = look
            self.setAccessibleName(text or self.accessibleName())
            self.updateGeometry()
            self.update()

    @property
    def caption(self) -> str:
        return key_label(self.key)

    def sizeHint(self) -> QSize:
        height = self.pixels * (3 if self.key else 2.3) + 2 * _EDGE
        words = max(text_width(self.words, self.pixels), text_width(self.caption, self.pixels * 0.7))
        width = words + self.pixels * (3.8 if self.prop else 2) if self.words else height
        return QSize(round(width), round(height))

    def minimumSizeHint(self) -> QSize:
        hint = self.sizeHint()
        return QSize(min(hint.width(), max(hint.height(), round(hint.width() * 0.7)), 220), hint.height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self.click()
        else:
            group, was_checked = self.group(), self.isChecked()
            super().keyPressEvent(event)
            if was_checked and group and (checked := group.checkedButton()) and checked is not self:
                checked.click()  # Qt moves the check with an arrow key, but signals no click

    def mousePressEvent(self, event: QMouseEvent) -> None:
        BigButton._last_press, self._pressed_ms = (id(self), event.globalPosition()), monotonic_ms()
        if not is_palm(self, event, self._pressed_ms):
            super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """A palm may land before the pen does."""
        if self.isDown() and is_palm(self, event, self._pressed_ms):
            self.setDown(False)
            self.released.emit()
        super().mouseReleaseEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second click of a pair whose first went to a button that was here before."""
        button, spot = BigButton._last_press
        # Qt also pairs two quick taps of a finger that are far apart.
        if button == id(self) or (event.globalPosition() - spot).manhattanLength() > _SAME_SPOT:
            super().mouseDoubleClickEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._shows_focus = event.reason() != Qt.FocusReason.MouseFocusReason
        # QAbstractButton's would take the rest of the button's group out of the Tab order.
        QWidget.focusInEvent(self, event)

    def paintEvent(self, event: QPaintEvent) -> None:
        enabled = self.isEnabled()
        colour = theme.PANEL if not enabled else theme.TEAL if self.isChecked() else self.colour
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint(painter, colour)

    def _paint(self, painter: QPainter, colour: QColor) -> None:
        face = inset(QRectF(self.rect()), _EDGE)
        corner = min(16, face.height() * 0.28)
        if self.hasFocus() and self._shows_focus:
            outline(painter, inset(face, -1), theme.WHITE, corner + 1, 4)
        if self.isEnabled() and not self.isDown():
            slab(painter, face, colour.darker(145), corner)
            face.adjust(0, 0, 0, -3)
        slab(painter, face, colour.lighter(110) if self.isEnabled() and self.underMouse() else colour, corner)
        painter.setOpacity(1 if self.isEnabled() else 0.6)
        ink = theme.NIGHT if _is_light(colour) else theme.WHITE if self.isEnabled() else theme.LILAC
        self.paint_face(painter, face, ink)

    def paint_face(self, painter: QPainter, face: QRectF, ink: QColor) -> None:
        """Paint what is on the button. Subclasses may show something else."""
        margin = self.pixels * 0.4
        box, align = face.adjusted(margin, 0, -margin, 0), CENTRE
        if self.prop:
            side = min(face.height() * 0.66, self.pixels * 2.2)
            words = max(text_width(self.words, self.pixels), text_width(self.caption, self.pixels * 0.7))
            spare = box.width() - side - (words + margin if self.words else 0)
            icon = QRectF(box.left() + max(0, spare) / 2, face.center().y() - side / 2, side, side)
            if not self.words:
                icon.moveCenter(face.center())
            if self.illustrated:
                from catchgames.art.props import paint_prop

                paint_prop(painter, self.prop, icon)
            box.setLeft(icon.right() + margin)
            align = LEFT
        if self.words and self.key:
            caption = box.translated(0, self.pixels * 0.68)
            paint_text(painter, caption, self.caption, self.pixels * 0.7, theme.with_alpha(ink, 0.92), align)
            box.translate(0, -self.pixels * 0.42)
        if self.words:
            paint_text(painter, box, self.words, self.pixels, ink, align)


def _is_light(colour: QColor) -> bool:
    return 0.3 * colour.redF() + 0.59 * colour.greenF() + 0.11 * colour.blueF() > 0.5
