"""Adding a whole list of names, as players or dealt into teams."""

from itertools import count

from PySide6.QtWidgets import QGridLayout, QPlainTextEdit, QWidget

from catchgames.art import theme
from catchgames.games.quiz.rules.moves import NameTeams
from catchgames.games.quiz.rules.register import deal_teams, read_register
from catchgames.play.model import GameModel
from catchgames.play.newcomers import newcomer
from catchgames.rules import refusals
from catchgames.rules.players import check_name
from catchgames.translation import tr
from catchgames.ui.kit import style
from catchgames.ui.kit.choosers import Stepper, add_row
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.kit.text import label, recolour

_MOST_TEAMS = 25


class RegisterSheet(Sheet):
    def __init__(self, desk: QWidget, model: GameModel) -> None:
        super().__init__(desk, tr("Add names"), 700)
        self._model, self._teams = model, 0
        self.names = QPlainTextEdit(tabChangesFocus=True)
        self.names.setAccessibleName(tr("Names"))
        self.names.setStyleSheet(style.FIELD)
        self.names.setFont(theme.font(20))
        self._note = label(
            tr("Type or paste players or teams, one on each line."), 17, theme.LILAC, wrap=True
        )
        self.column.addWidget(self._note)
        self.column.addWidget(self.names)
        teams = Stepper(tr("Teams"), (0, *range(2, _MOST_TEAMS + 1)), 0, _teams_text)
        teams.chosen.connect(self._set_teams)
        self.column.addLayout(grid := QGridLayout())
        add_row(grid, tr("Deal into"), teams)
        self.add_button(tr("Cancel"))
        add = self.add_button(tr("Add them"), main=True)
        add.clicked.disconnect(self.dismiss)  # A list that is refused stays, to be put right.
        add.clicked.connect(self._add)
        self.open()
        self.names.setFocus()

    def _set_teams(self, teams: int) -> None:
        self._teams = teams

    def _add(self) -> None:
        try:
            self._enrol(read_register(self.names.toPlainText()))
        except refusals.Refusal as refusal:
            self._note.setText(self._model.explain(refusal))
            recolour(self._note, theme.RED.lighter(120))
        else:
            self.dismiss()

    def _enrol(self, names: list[str]) -> None:
        """Add everyone, or raise a Refusal having added nobody."""
        model, match = self._model, self._model.match
        taken = [player.name for player in match.present]
        teams = deal_teams(names, self._teams, match.seed)
        if teams:
            numbered = (tr("Team {}").format(number) for number in count(1))
            free = (name for name in numbered if name.casefold() not in map(str.casefold, taken))
            names = [next(free) for _ in teams]
        if not names:
            raise refusals.EmptyName
        if len(taken) + len(names) > match.settings.most_players:
            raise refusals.TooManyPlayers
        for name in names:
            taken.append(check_name(name, taken))
        for name in names:
            model.do(newcomer(name, model.match.players))
        if teams:
            ids = {player.name.casefold(): player.id for player in model.match.players}
            members = zip((ids[name.casefold()] for name in names), teams, strict=True)
            model.do(NameTeams(tuple(members)))


def _teams_text(teams: int) -> str:
    return tr("{} teams").format(teams) if teams else tr("No teams")
