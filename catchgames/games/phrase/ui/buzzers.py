"""Letting everyone find their buzzer key."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from catchgames.art import theme
from catchgames.play.buzzer_keys import BUZZER_KEYS
from catchgames.rules.moves import Join
from catchgames.translation import tr
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.kit.shortcuts import Shortcuts
from catchgames.ui.kit.text import label
from catchgames.ui.lobby.plan import Plan
from catchgames.ui.sound.effects import Sounds


def try_buzzers(over: QWidget, plan: Plan, players: Sequence[Join], sounds: Sounds) -> Sheet:
    sheet = Sheet(over, tr("Everyone, find your key"), 720)
    words = tr("Press it to try it. The first press wins, and holding it down wins nothing.")
    sheet.column.addWidget(label(words if players else tr("Type some names first."), wrap=True))
    rows = sheet.add_rows()
    buttons: list[BigButton] = []

    def buzz(seat: int) -> None:
        for index, button in enumerate(buttons):
            button.relabel(
                button.words, theme.player_colour(players[seat].colour) if index == seat else theme.RAISED
            )
        sounds.play("buzz", players[seat].colour)

    for seat, (player, key) in enumerate(zip(players, BUZZER_KEYS, strict=False)):
        buttons.append(button := BigButton(f"{key}: {player.name}", prop=player.avatar, pixels=24))
        button.clicked.connect(partial(buzz, seat))
        rows.addWidget(button, *divmod(seat, 2))
    Shortcuts(sheet, {key: button.click for key, button in zip(BUZZER_KEYS, buttons, strict=False)})
    sheet.add_button(tr("We'll shout"), partial(plan.change, buzzers=False))
    sheet.add_button(tr("Use buzzers"), partial(plan.change, buzzers=True), main=True)
    sheet.open()
    return sheet
