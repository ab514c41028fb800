"""The lobby's left side: the game, and the few settings that most players change."""

from PySide6.QtWidgets import QButtonGroup, QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from catchgames.play.wording import ROBOT
from catchgames.rules.settings import Game
from catchgames.ui.kit.choosers import Chooser, Stepper, add_row
from catchgames.ui.kit.page import Panel
from catchgames.ui.lobby.plan import Plan
from catchgames.ui.lobby.tiles import GameTile


class Basics(QWidget):
    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self._plan = plan
        self.tiles: dict[Game, GameTile] = {"phrase": GameTile("phrase"), "sketch": GameTile("sketch")}
        games, group = QHBoxLayout(), QButtonGroup(self)
        group.idClicked.connect(self._choose_game)
        for id, tile in enumerate(self.tiles.values()):
            group.addButton(tile, id)
            games.addWidget(tile)
        hosts = {"rotation": self.tr("Take turns"), "robot": self.tr("{} the robot").format(ROBOT)}
        seconds = self.tr("{} seconds")
        self.controls: dict[str, Chooser | Stepper] = {}
        self._grid = QGridLayout()
        self._grid.setVerticalSpacing(0)
        for setting, name, choices in (
            ("hosting", self.tr("Host"), {**hosts, "quizmaster": self.tr("Quizmaster")}),
            ("typed", self.tr("Answers"), {False: self.tr("Shouted"), True: self.tr("Typed")}),
            ("easy_words", self.tr("Words"), {False: self.tr("Easy and hard"), True: self.tr("Easy only")}),
            ("short", self.tr("Match"), {False: self.tr("Full"), True: self.tr("Short")}),
            ("games", self.tr("Games"), range(1, 9)),
            ("seconds", self.tr("Timer"), (10, 15, 20, 30, 45, 60, 90, 120)),
            ("draw_seconds", self.tr("Timer"), (15, 20, 30, 45, 60, 90, 120, 0)),
        ):
            if isinstance(choices, dict):
                self.controls[setting] = plan.chooser(setting, choices)
            else:
                self.controls[setting] = plan.stepper(
                    setting, name, choices, self.tr("{} × 3 rounds") if setting == "games" else seconds
                )
            add_row(self._grid, name, self.controls[setting])
        panel = Panel()
        panel.column.addLayout(self._grid)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(games, 1)
        column.addWidget(panel)
        plan.changed.connect(self._show_plan)
        self._show_plan()

    def _choose_game(self, id: int) -> None:
        self._plan.change(game=list(self.tiles)[id])

    def _show_plan(self) -> None:
        settings = self._plan.settings
        self.tiles[settings.game].setChecked(True)
        shown = {"easy_words", "short", "draw_seconds"}
        if settings.game == "phrase":
            extra = {"rotation": {"short"}, "robot": {"typed", "games"}, "quizmaster": {"games"}}
            shown = {"hosting", "seconds", *extra[settings.hosting]}
        for row, (setting, control) in enumerate(self.controls.items(), 1):
            control.set_value(getattr(settings, setting))
            name = self._grid.itemAtPosition(row, 0)
            for widget in (control, name and name.widget()):
                if widget:
                    widget.setVisible(setting in shown)
