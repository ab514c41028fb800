"""The grid in which a round's paper marks are entered."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from catchgames.art import theme
from catchgames.games.quiz.rules.moves import EnterMarks
from catchgames.games.quiz.rules.scoring import points, takes_a_mark
from catchgames.games.quiz.rules.state import quiz_of
from catchgames.play.model import GameModel
from catchgames.rules.moves import PlayerId
from catchgames.rules.refusals import Refusal
from catchgames.translation import tr
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.kit.text import CENTRE, label


class MarksSheet(Sheet):
    """However it is closed, what has been ticked is saved."""

    def __init__(self, desk: QWidget, model: GameModel) -> None:
        match, quiz = model.match, quiz_of(model.match)
        super().__init__(desk, tr("Tick each team's right answers"), 460 + 44 * len(quiz.round))
        self._model, self._step = model, match.step
        self._ticks: dict[PlayerId, dict[int, BigButton]] = {}
        grid, won = self.add_rows(), points(match, quiz.round)
        grid.setHorizontalSpacing(2)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(0, 1)
        for row, player in enumerate(match.present):
            settled = {at for at in quiz.round if not takes_a_mark(quiz, player.id, at, model.record)}
            if len(settled) == len(quiz.round):
                continue
            name, every = label(player.name, 19), BigButton(tr("All"), pixels=15)
            name.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)  # by its own row
            name.setIndent(10)
            name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            total = label("0", 20, theme.GOLD)
            total.setAlignment(CENTRE)
            total.setMinimumWidth(44)
            every.setAccessibleName(tr("{name}: all").format(name=player.name))
            every.clicked.connect(partial(self._tick_all, player.id))
            ticks = self._ticks[player.id] = {at: BigButton(str(at + 1), pixels=15) for at in quiz.round}
            for column, widget in enumerate((name, every, *ticks.values(), total)):
                grid.addWidget(widget, row, column)
            for at, tick in ticks.items():
                tick.setAccessibleName(f"{player.name}: {at + 1}")
                tick.setCheckable(True)
                tick.setEnabled(at not in settled)
                tick.toggled.connect(lambda _, total=total, id=player.id: total.setText(str(self._count(id))))
                tick.setChecked((player.id, at) in won and player.id != quiz.artist(at))
        if any(model.record.submissions(quiz.cards[at]) for at in quiz.round):
            self.column.addWidget(label(tr("Answers from phones are marked already."), 17, theme.LILAC))
        self.add_button(tr("Save the marks"), main=True)
        self.dismissed.connect(self._save)
        self.open()
        self.setFocus()  # or one Space too many would save an empty grid

    def _count(self, player: PlayerId) -> int:
        return sum(tick.isChecked() for tick in self._ticks[player].values())

    def _tick_all(self, player: PlayerId) -> None:
        ticks = [tick for tick in self._ticks[player].values() if tick.isEnabled()]
        wanted = not all(tick.isChecked() for tick in ticks)
        for tick in ticks:
            tick.setChecked(wanted)

    def _save(self) -> None:
        marks = (
            (id, at) for id, ticks in self._ticks.items() for at, tick in ticks.items() if tick.isChecked()
        )
        try:
            self._model.do(EnterMarks(tuple(marks)), step=self._step)
        except Refusal:
            self._model.announce(tr("The quiz had moved on, so those marks weren't saved"), urgent=True)
