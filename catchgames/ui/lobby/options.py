"""The settings that most evenings can leave alone."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from catchgames.rules.moves import Join
from catchgames.translation import tr
from catchgames.ui.kit.choosers import add_row
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.lobby.plan import Plan
from catchgames.ui.sound.effects import Sounds
from catchgames.ui.sound.settings import add_sound_and_motion_rows


def show_options(over: QWidget, plan: Plan, players: Sequence[Join], sounds: Sounds) -> Sheet:
    sheet = Sheet(over, tr("Options"), 720)
    rows = sheet.add_rows()
    for row in plan.game.options.more_rows(plan.settings):
        if row.shown:
            add_row(rows, row.name, plan.control(row))
    plan.game.options.extend_options(sheet, plan, players, sounds)
    add_sound_and_motion_rows(rows, sounds)
    sheet.add_button(tr("Done"), main=True)
    sheet.open()
    return sheet
