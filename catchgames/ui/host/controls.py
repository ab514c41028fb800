"""The host's buttons: two rows in their own window, or one slim strip under the stage."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QVBoxLayout, QWidget

from catchgames.art import theme
from catchgames.play.views import CardScene, PrivateView
from catchgames.rules.moves import Buzz
from catchgames.ui.host.buttons import AnswerField, ChoiceButton, DeskButton
from catchgames.ui.host.choices import Choice
from catchgames.ui.host.secrets import PeekedAnswer

_MOST_BIG, _MOST_SMALL = 10, 6


class Controls(QWidget):
    peeked = Signal(bool)
    key_typed = Signal()

    def __init__(self, slim: bool) -> None:
        super().__init__()
        self._slim = slim
        self._typing: Choice | None = None
        self._step = -1
        self.setAutoFillBackground(True)
        self.peek = DeskButton(self.tr("Hold to peek"), theme.TEAL, "A")
        self.peek.pressed.connect(self._peek)
        self.peek.released.connect(self._peek)
        self.peeked_answer = PeekedAnswer()
        self.field = AnswerField()
        self.field.textEdited.connect(self.key_typed)
        self.field.returnPressed.connect(self._answer)
        self.send = DeskButton(self.tr("Answer"), theme.GOLD, "Enter")
        self.send.clicked.connect(self._answer)
        for typing in (self.field, self.send):
            typing.hide()
        self.big = [ChoiceButton() for _ in range(_MOST_BIG)]
        self.small = [ChoiceButton() for _ in range(_MOST_SMALL)]
        # Undo never moves, so that clicking it again can't land on Redo.
        self.undo, self.menu = ChoiceButton(), ChoiceButton()
        self.undo.keep_place()
        whole = QHBoxLayout(self) if slim else QVBoxLayout(self)
        whole.setContentsMargins(*((6, 4, 6, 4) if slim else (20, 4, 20, 16)))
        whole.setSpacing(2 if slim else 8)
        first, second = (whole, whole) if slim else (_add_row(whole, 5), _add_row(whole, 3))
        second.addWidget(self.peek, not slim)
        for widget, stretch in ((self.peeked_answer, 9), (self.field, 4), (self.send, 1)):
            first.addWidget(widget, stretch)
        for button in self.big:
            first.addWidget(button, 1)
        first.addStretch()
        for button in self.small:
            second.addWidget(button, not slim)
        if not slim:
            second.addStretch()
        for button in (self.undo, self.menu):
            second.addWidget(button)

    def fit(self, window_height: int) -> None:
        height = max(62, round(window_height * 0.085)) if self._slim else round(window_height * 0.29)
        self.setFixedHeight(height)
        large, small = (0.32, 0.26) if self._slim else (0.15, 0.09)
        for button in (*self.big, self.send):
            button.pixels = round(height * large)
        for button in (*self.small, self.peek, self.undo, self.menu):
            button.pixels = round(height * small)
        self.undo.setFixedWidth(self.undo.pixels * 7)
        self.menu.setFixedWidth(self.menu.pixels * 4)
        self.field.setFont(theme.font(height * large * 1.2))
        for button in self.findChildren(DeskButton):
            button.updateGeometry()

    def show_choices(self, view: PrivateView, choices: Sequence[Choice]) -> None:
        """Show the choices, of which the last is the menu."""
        peeking = self._slim and view.secret is not None and view.can_peek
        self.peek.setVisible(view.can_peek)
        if view.secret is None:  # it keeps its size while it is held
            unread = isinstance(scene := view.stage.scene, CardScene) and scene.face is None
            self.peek.relabel(
                self.tr("Others look away! Hold to read") if unread else self.tr("Hold to peek")
            )
        self.peeked_answer.show_secret(view.secret if peeking else None)
        choices = () if peeking else choices
        big = [choice for choice in choices if choice.look in ("player", "main", "right", "wrong")]
        small = [choice for choice in choices[:-1] if choice.look == "plain" and choice.key != "Ctrl+Z"]
        self.undo.offer(next((choice for choice in choices if choice.key == "Ctrl+Z"), None))
        self.menu.offer(choices[-1] if choices else None)
        for buttons, shown in ((self.big, big), (self.small, small)):
            for index, button in enumerate(buttons):
                button.offer(shown[index] if index < len(shown) else None)
        self._typing = next((choice for choice in choices if choice.look == "type"), None)
        self.field.note_buzzers({offer.key for offer in view.offers if isinstance(offer.command, Buzz)})
        if view.step != self._step:
            self._step = view.step
            self.field.clear()
        if self.window().focusWidget() is self.field and not self._typing:
            self.window().setFocus()
        self.field.setVisible(bool(self._typing))
        self.send.setVisible(bool(self._typing))
        if self._typing and self._typing.seat:
            self.field.setPlaceholderText(self.tr("{name}, type here").format(name=self._typing.seat.name))
            self.field.setFocus()

    def _peek(self) -> None:
        self.peeked.emit(self.peek.isDown())

    def _answer(self) -> None:
        if self._typing and self.field.text().strip():
            self._typing.act(self.field.text())


def _add_row(column: QBoxLayout, stretch: int) -> QHBoxLayout:
    row = QHBoxLayout()
    row.setSpacing(6)
    column.addLayout(row, stretch)
    return row
