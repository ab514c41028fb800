"""The settings that most evenings can leave alone."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QGridLayout, QWidget

from catchgames.art import theme
from catchgames.play.phrase_offers import BUZZER_KEYS
from catchgames.play.wording import tr
from catchgames.rules.moves import Join
from catchgames.ui.comfort import add_comfort_rows
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.choosers import add_row
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.kit.text import label
from catchgames.ui.lobby.plan import Plan
from catchgames.ui.sounds import Sounds


def show_options(over: QWidget, plan: Plan, players: Sequence[Join], sounds: Sounds) -> Sheet:
    sheet = Sheet(over, tr("Options"), 720)
    rows = sheet.add_rows()
    if plan.settings.game == "phrase":
        _add_phrase_rows(rows, plan)
        sheet.add_button(tr("Try the buzzers"), partial(try_buzzers, over, plan, players, sounds))
    else:
        add_row(rows, tr("Guesses"), plan.chooser("typed", {False: tr("Spoken"), True: tr("Typed")}))
    add_comfort_rows(rows, sounds)
    sheet.add_button(tr("Done"), main=True)
    sheet.open()
    return sheet


def _add_phrase_rows(rows: QGridLayout, plan: Plan) -> None:
    if plan.settings.hosting == "rotation":
        add_row(
            rows,
            tr("Young players"),
            plan.chooser("young_host", {False: tr("Never host"), True: tr("Host too")}),
        )
    for name, control in (
        (tr("First to answer"), plan.chooser("buzzers", {False: tr("Shouts"), True: tr("Buzzes on a key")})),
        (tr("Pictures"), plan.chooser("hardest", {3: tr("All"), 2: tr("No hard ones"), 1: tr("Easy only")})),
        (tr("Age"), plan.chooser("kids_only", {False: tr("Everyone"), True: tr("Kids' cards only")})),
        (tr("British sayings"), plan.chooser("british", {True: tr("Keep"), False: tr("Leave out")})),
        (tr("Money"), plan.chooser("currency", {sign: sign for sign in "£$€"})),
    ):
        add_row(rows, name, control)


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
        button.clicked.connect(lambda _=False, seat=seat: buzz(seat))
        QShortcut(QKeySequence(key), sheet, button.click, autoRepeat=False)
        rows.addWidget(button, *divmod(seat, 2))
    sheet.add_button(tr("We'll shout"), partial(plan.change, buzzers=False))
    sheet.add_button(tr("Use buzzers"), partial(plan.change, buzzers=True), main=True)
    sheet.open()
    return sheet
