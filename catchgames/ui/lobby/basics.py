"""The lobby's left side: the game, and the few settings that most players change."""

from PySide6.QtWidgets import QButtonGroup, QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from catchgames.ui.kit.choosers import Chooser, Stepper, add_row
from catchgames.ui.kit.page import Panel
from catchgames.ui.lobby.plan import Plan
from catchgames.ui.lobby.tiles import GameTile


class Basics(QWidget):
    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self._plan = plan
        self.tiles = {id: GameTile(game) for id, game in plan.games.items()}
        games, group = QHBoxLayout(), QButtonGroup(self)
        group.idClicked.connect(self._choose_game)
        for id, tile in enumerate(self.tiles.values()):
            group.addButton(tile, id)
            games.addWidget(tile)
        self._rows: dict[tuple[str, str], tuple[QWidget, Chooser | Stepper]] = {}
        """The label and control for each game's settings, made when that game is first chosen."""
        self._grid = QGridLayout()
        self._grid.setVerticalSpacing(0)
        self._panel = Panel()
        self._panel.column.addLayout(self._grid)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(games, 1)
        column.addWidget(self._panel)
        plan.changed.connect(self._show_plan)
        self._show_plan()

    def _choose_game(self, id: int) -> None:
        self._plan.change(game=list(self.tiles)[id])

    def _show_plan(self) -> None:
        game, settings = self._plan.game, self._plan.settings
        self.tiles[game.id].setChecked(True)
        rows = {(game.id, row.setting): row for row in game.options.rows(settings)}
        for key, row in rows.items():
            if key not in self._rows:
                control = self._plan.control(row)
                self._rows[key] = add_row(self._grid, row.name, control), control
            self._rows[key][1].set_value(getattr(settings, row.setting))
        for key, widgets in self._rows.items():
            for widget in widgets:
                widget.setVisible(key in rows and rows[key].shown)
