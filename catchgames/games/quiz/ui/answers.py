"""The quizmaster's list of a card's answers."""

from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from catchgames.art import theme
from catchgames.games.quiz.rules.moves import Feature, Judge
from catchgames.games.quiz.rules.state import Checking, quiz_of
from catchgames.games.quiz.views.groups import Group, grade_names, groups
from catchgames.play.model import GameModel
from catchgames.rules.refusals import Refusal
from catchgames.translation import tr
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.kit.text import label

_COLOURS = {"close": theme.GOLD, "wrong": theme.LILAC, "right": theme.GREEN}


class AnswersSheet(Sheet):
    def __init__(self, desk: QWidget, model: GameModel) -> None:
        super().__init__(desk, tr("What everyone typed"), 900)
        self._model, self._step = model, model.match.step
        self._buttons_of: list[tuple[BigButton, BigButton]] = []
        card = quiz_of(model.match).card
        if not model.is_desk_private:
            model.record.dealer.spoil(card)
        answer = tr("The answer: {}").format(model.record.dealer.card(card).answer)
        self.column.addWidget(label(answer, 22, theme.TEAL, wrap=True))
        grid = self.add_rows()
        grid.setColumnStretch(1, 1)
        for row, group in enumerate(self._groups()):
            grade = label(f"{grade_names()[group.grade]} × {len(group.players)}", 18, _COLOURS[group.grade])
            text = label(group.text, 20, wrap=True)
            text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            accept, feature = BigButton(pixels=16), BigButton(pixels=16)
            accept.clicked.connect(partial(self._judge, group))
            feature.clicked.connect(partial(self._feature, group))
            self._buttons_of.append((accept, feature))
            for column, widget in enumerate((grade, text, accept, feature)):
                grid.addWidget(widget, row, column)
        self.add_button(tr("Done"), main=True)
        self._follow()
        model.published.connect(self._follow)
        self.open()

    @property
    def _checking(self) -> Checking | None:
        match = self._model.match
        return match.phase if isinstance(match.phase, Checking) and match.step == self._step else None

    def _groups(self) -> list[Group]:
        return groups(self._model.record, self._checking) if self._checking else []

    def _judge(self, group: Group) -> None:
        self._do(next((now.reversal for now in self._groups() if now.players == group.players), Judge()))

    def _feature(self, group: Group) -> None:
        is_up = self._checking and self._checking.featured in group.players
        self._do(Feature(None if is_up else group.players[0]))

    def _do(self, action: Judge | Feature) -> None:
        with suppress(Refusal):  # The quizmaster's phone has moved on, and the sheet is closing.
            self._model.do(action, step=self._step)

    def _follow(self) -> None:
        if not (checking := self._checking):
            self.dismiss()
            return
        for group, (accept, feature) in zip(self._groups(), self._buttons_of, strict=True):
            is_up = checking.featured in group.players
            accept.relabel(
                tr("Scores") if group.counts else tr("Accept"), theme.GREEN if group.counts else theme.RAISED
            )
            feature.relabel(
                tr("On the TV") if is_up else tr("Show on TV"), theme.TEAL if is_up else theme.RAISED
            )
            for button in (accept, feature):
                button.setAccessibleName(f"{button.words}: {group.text}")
