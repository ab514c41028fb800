"""Correcting scores, and players who arrive, leave or change their name."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QWidget

from catchgames.art import theme
from catchgames.play.explanations import leaving_warning
from catchgames.play.model import GameModel
from catchgames.play.newcomers import newcomer
from catchgames.rules import refusals
from catchgames.rules.moves import Action, Correct, Leave, PlayerId, Rename
from catchgames.rules.players import LONGEST_NAME, tidy
from catchgames.rules.state import Player
from catchgames.translation import tr
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.field import Field
from catchgames.ui.kit.sheet import Sheet, ask
from catchgames.ui.kit.text import CENTRE, label


class PlayerRow(QObject):
    def __init__(self, sheet: "PlayersSheet", grid: QGridLayout, id: PlayerId, step: int) -> None:
        super().__init__(sheet)
        self._sheet, self._id, self._step = sheet, id, step
        self.name = Field(self.tr("Name"), LONGEST_NAME)
        self.name.editingFinished.connect(self._rename)
        self.score = label(pixels=20, colour=theme.GOLD)
        self.score.setAlignment(CENTRE)
        self.less, self.more, self.leave = (
            BigButton("−", pixels=17),
            BigButton("+", pixels=17),
            BigButton(pixels=17),
        )
        for button in (self.less, self.more):
            button.clicked.connect(self._correct)
        self.leave.clicked.connect(self._leave)
        self.widgets = (self.name, self.less, self.score, self.more, self.leave)
        for column, widget in enumerate(self.widgets):
            grid.addWidget(widget, id, column)

    def show_player(self, player: Player, score: str, playing: bool) -> None:
        self._player = player
        self.name.setText(player.name)
        self.score.setText(score)
        self.less.setAccessibleName(self.tr("Take from {name}").format(name=player.name))
        self.more.setAccessibleName(self.tr("Give to {name}").format(name=player.name))
        words = {"leaving": self.tr("Can't wait: go now"), "left": self.tr("Has left")}
        self.leave.relabel(words.get(player.presence, self.tr("Leave")))
        self.leave.setEnabled(playing and player.presence != "left")

    def _rename(self) -> None:
        if tidy(self.name.text()) != self._player.name:
            self._sheet.do(Rename(self._id, self.name.text()))

    def _correct(self) -> None:
        self._sheet.do(Correct(self._id, self._step if self.sender() is self.more else -self._step))

    def _leave(self) -> None:
        self._sheet.leave(Leave(self._id, now=self._player.presence == "leaving"))


class PlayersSheet(Sheet):
    def __init__(self, over: QWidget, model: GameModel) -> None:
        super().__init__(over, tr("Players and scores"), 820)
        self._model = model
        self._grid = self.add_rows()
        self._grid.setHorizontalSpacing(6)
        for column, stretch in enumerate((5, 1, 2, 1, 3)):
            self._grid.setColumnStretch(column, stretch)
        self.rows: dict[PlayerId, PlayerRow] = {}
        late = self.tr("A late arrival's name")
        self.arrival = Field(late, LONGEST_NAME, late)
        self.young, self.join = BigButton(self.tr("Young"), pixels=17), BigButton(self.tr("Join"), pixels=17)
        self.young.setCheckable(True)
        self.join.clicked.connect(self._join)
        self.arrival.returnPressed.connect(self._join)
        joining = QHBoxLayout()
        for widget, stretch in ((self.arrival, 7), (self.young, 2), (self.join, 3)):
            joining.addWidget(widget, stretch)
        self.column.addLayout(joining)
        self.note = label(
            self.tr("Arrivals and leavers take effect between cards or turns."), 16, theme.LILAC
        )
        self.column.addWidget(self.note)
        self.add_button(self.tr("Done"), main=True)
        self._show_players()
        self.open()

    def do(self, action: Action) -> bool:
        try:
            self._model.do(action)
        except refusals.Refusal as refusal:
            self.note.setText(self._model.explain(refusal))
            return False
        finally:
            self._show_players()
        return True

    def leave(self, leave: Leave) -> None:
        name = self._model.match.player(leave.player).name
        if warning := leaving_warning(self._model.game, self._model.match, leave):
            title, yes = self.tr("Is {name} leaving?"), self.tr("Yes, {name} leaves")
            ask(self, title.format(name=name), warning, yes.format(name=name), partial(self.do, leave))
        else:
            self.do(leave)

    def _show_players(self) -> None:
        match = self._model.match
        for player in match.players:
            if player.id not in self.rows:
                step = self._model.game.score_step
                self.rows[player.id] = PlayerRow(self, self._grid, player.id, step)
            score = self._model.game.score_text(match.settings, match.score(player.id))
            self.rows[player.id].show_player(player, score, not match.is_over)
        if self.isVisible():
            for row in self.rows.values():
                for widget in row.widgets:
                    widget.show()
            self.fit()

    def _join(self) -> None:
        present = self._model.match.present
        if self.do(replace(newcomer(self.arrival.text(), present), young=self.young.isChecked())):
            self.arrival.clear()
