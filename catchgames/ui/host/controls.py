"""The host's buttons: two rows in their own window, or one slim strip under the stage.

No width depends on a label, so a button that is still on offer stays where it is.
"""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from catchgames.art import theme
from catchgames.keyboard import bare_key_name
from catchgames.play.gate import SEEN_ALL, Press
from catchgames.play.views import Offer, PrivateView, Zone
from catchgames.ui.host.buttons import AnswerField, DeskButton, OfferButton
from catchgames.ui.host.secrets import PeekedAnswer

_PLACES: dict[Zone, int] = {"seats": 8, "step": 3, "extras": 5, "undo": 1, "menu": 1}
_WIDTHS: dict[Zone, float] = {"extras": 5.4, "undo": 9.5, "menu": 4}
"""In multiples of the size of the lettering."""
_PEEK_WIDTH, _LEAST_FOR_BIG_BUTTONS = 10.5, 0.46
_SMALLEST_LETTERING = 14


class Controls(QWidget):
    chosen = Signal(object)
    """A Press."""
    peeked = Signal(bool)
    typed = Signal()

    def __init__(self, slim: bool) -> None:
        super().__init__()
        self._slim = slim
        self.typing: Offer | None = None
        self._step = -1
        self.setAutoFillBackground(True)
        self.peek = DeskButton(self.tr("Hold to peek"), theme.TEAL, "A")
        self.peek.pressed.connect(self._peek)
        self.peek.released.connect(self._peek)
        self.peeked_answer = PeekedAnswer()
        self.field = AnswerField()
        self.field.clicked.connect(self.chosen)
        self.field.typed.connect(self.typed)
        self.field.returnPressed.connect(self._answer)
        self.send = DeskButton(self.tr("Answer"), theme.GOLD, "Enter")
        self.send.clicked.connect(self._answer)
        for typing in (self.field, self.send):
            typing.hide()
        self.buttons = {zone: [OfferButton() for _ in range(count)] for zone, count in _PLACES.items()}
        self._step_zone = QWidget()
        self._step_zone.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self._lay_out()

    @property
    def typist(self) -> int | None:
        """The player whose answer the field is waiting for."""
        return self.typing.seat.id if self.typing and self.typing.seat else None

    @property
    def text(self) -> str:
        return self.field.text()

    def is_peek_key(self, event: QKeyEvent) -> bool:
        return self.peek.isVisible() and bare_key_name(event) == self.peek.key

    def pass_on_keys(self, is_game_key: Callable[[QKeyEvent], bool]) -> None:
        """Have the field leave these keys to the window."""
        self.field.is_game_key = is_game_key

    def fit(self, width: int, window_height: int) -> None:
        height = (
            max(62, round(window_height * 0.085)) if self._slim else max(132, round(window_height * 0.29))
        )
        self.setFixedHeight(height)
        large, small = (0.32, 0.26) if self._slim else (0.15, 0.09)
        small = max(small, _SMALLEST_LETTERING / height)
        units = _PEEK_WIDTH + sum(_WIDTHS.values()) + 2 * _WIDTHS["extras"]
        unit = min(height * small, width * (1 - _LEAST_FOR_BIG_BUTTONS if self._slim else 0.85) / units)
        for zone, buttons in self.buttons.items():
            for button in buttons:
                button.pixels = round(height * (small if zone in _WIDTHS else large))
                if zone in _WIDTHS:
                    button.fix_width(unit * _WIDTHS[zone])
        self.peek.pixels, self.send.pixels = round(height * small), round(height * large)
        self.peek.fix_width(unit * _PEEK_WIDTH)
        self.field.setFont(theme.font(height * large * 1.2))

    def show_view(self, view: PrivateView) -> None:
        peeking = self._slim and view.secret is not None and view.can_peek
        offers = () if peeking else view.offers
        self.typing = next((offer for offer in offers if offer.look == "type"), None)
        self.peek.setVisible(view.can_peek)
        unread = view.must_read and not view.stage.timer
        words = self.tr("Look away! Hold to read") if unread else self.tr("Hold to peek")
        self.peek.relabel(words, key=view.peek_key)
        self.peeked_answer.show_secret(view.secret if peeking else None)
        for zone, buttons in self.buttons.items():
            shown = [
                offer for offer in offers if offer.zone == zone and not (self.typing and zone == "seats")
            ]
            for index, button in enumerate(buttons):
                button.show_offer(
                    shown[index] if index < len(shown) else None, zone == "undo" and not peeking
                )
        self._step_zone.setVisible(not peeking)
        if view.step != self._step:
            self._step = view.step
            self.field.clear()
        if self.window().focusWidget() is self.field and not self.typing:
            self.window().setFocus()
        self.field.setVisible(bool(self.typing))
        self.send.setVisible(bool(self.typing))
        if self.typing and self.typing.seat:
            self.field.setPlaceholderText(self.tr("{name}, type here").format(name=self.typing.seat.name))
            self.field.setFocus()

    def type_text(self, text: str) -> None:
        """Add to the answer what was typed while the field lacked the keyboard."""
        self.activateWindow()
        self.field.setFocus()
        self.field.insert(text)

    def put_secrets_away(self) -> None:
        self.peeked_answer.show_secret(None)

    def _lay_out(self) -> None:
        slim = self._slim
        whole = QHBoxLayout(self) if slim else QVBoxLayout(self)
        whole.setContentsMargins(*((6, 4, 6, 4) if slim else (20, 4, 20, 16)))
        whole.setSpacing(2 if slim else 8)
        first, second = (whole, whole) if slim else (_add_row(whole, 5), _add_row(whole, 3))
        second.addWidget(self.peek)
        for widget, stretch in ((self.peeked_answer, 9), (self.field, 7), (self.send, 2)):
            first.addWidget(widget, stretch)
        step = QHBoxLayout(self._step_zone)
        step.setContentsMargins(0, 0, 0, 0)
        step.setSpacing(first.spacing())
        for zone, buttons in self.buttons.items():
            if zone == "step":
                first.addWidget(self._step_zone, 4)
            if zone == "undo" and not slim:
                second.addStretch()
            for button in buttons:
                button.chosen.connect(self.chosen)
                {"seats": first, "step": step}.get(zone, second).addWidget(
                    button, 0 if zone in _WIDTHS else 2
                )

    def _peek(self) -> None:
        self.peeked.emit(self.peek.isDown())

    def _answer(self) -> None:
        if self.typing:
            self.chosen.emit(Press(self.typing.id, text=self.text, seen=SEEN_ALL))


def _add_row(column: QBoxLayout, stretch: int) -> QHBoxLayout:
    row = QHBoxLayout()
    row.setSpacing(6)
    column.addLayout(row, stretch)
    return row
