"""All the settings that lie behind the lobby's one line."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from catchgames.rules.moves import Join
from catchgames.ui.kit.choosers import Chooser, Stepper, add_row
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.lobby.game_options import SettingRow
from catchgames.ui.lobby.plan import Plan
from catchgames.ui.screens.arrangement import Screens
from catchgames.ui.screens.sheets import choose_screens, setup_name
from catchgames.ui.sound.effects import Sounds
from catchgames.ui.sound.settings import add_sound_and_motion_rows


class OptionsSheet(Sheet):
    def __init__(
        self, over: QWidget, plan: Plan, players: Sequence[Join], screens: Screens, sounds: Sounds
    ) -> None:
        super().__init__(over, self.tr("Options"), 820)
        self._plan = plan
        self._controls: dict[str, tuple[QWidget, Chooser | Stepper]] = {}
        grid = self.add_rows()
        for row in self._rows():
            control = plan.control(row)
            self._controls[row.setting] = add_row(grid, row.name, control), control
        add_sound_and_motion_rows(grid, sounds)
        grid.setRowStretch(grid.rowCount(), 1)
        words = self.tr("Screens: {}").format(setup_name(screens.setup).lower())
        self.add_button(words, partial(choose_screens, over, screens))
        plan.game.options.extend_options(self, plan, players, sounds)
        self._suggest = self.add_button(self.tr("Choose for us"), plan.follow_suggestions)
        self._suggest.setToolTip(self.tr("Go by the number of players and screens"))
        self.add_button(self.tr("Done"), main=True)
        plan.changed.connect(self._show_plan)
        self.open()
        self._show_plan()

    def _rows(self) -> list[SettingRow]:
        options, settings = self._plan.game.options, self._plan.settings
        return options.rows(settings) + options.more_rows(settings)

    def _show_plan(self) -> None:
        if self.isHidden():
            return
        for row in self._rows():
            name, control = self._controls[row.setting]
            control.set_value(getattr(self._plan.settings, row.setting))
            name.setVisible(row.shown)
            control.setVisible(row.shown)
        self._suggest.setEnabled(self._plan.overrides_a_suggestion)
        self.fit()
