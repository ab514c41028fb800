"""The rules of the round being played, and the keys."""

from PySide6.QtWidgets import QWidget

from catchgames.art import theme
from catchgames.keyboard import key_label
from catchgames.rules.settings import Settings
from catchgames.rules.state import Play
from catchgames.translation import tr
from catchgames.ui.game import ShownGame
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.kit.text import label


def show_rules(over: QWidget, game: ShownGame, settings: Settings, play: Play | None = None) -> Sheet:
    sheet = Sheet(over, tr("How to play {game}").format(game=game.name), 940)
    rows = sheet.add_rows()
    text = "\n\n".join(game.options.rules_text(settings, play))
    keys = _keys(game.options.keys(settings))
    rows.addWidget(label(text, 17, wrap=True), 0, 0, len(keys) + 1, 1)
    for row, (key, meaning) in enumerate(keys):
        rows.addWidget(label(key_label(key), 16, theme.GOLD), row, 1)
        rows.addWidget(label(meaning, 16, theme.LILAC), row, 2)
    rows.setColumnStretch(0, 1)
    rows.setRowStretch(len(keys), 1)
    rows.setHorizontalSpacing(22)
    sheet.add_button(tr("Got it"), main=True)
    sheet.open()
    return sheet


def _keys(own: list[tuple[str, str]]) -> list[tuple[str, str]]:
    return [
        ("Space", tr("Next step")),
        ("PgDown, PgUp", tr("Step on, step back")),
        *own,
        ("P", tr("Pause")),
        ("S", tr("Skip the card")),
        ("Ctrl+Z, Ctrl+Y", tr("Undo, redo")),
        ("Esc", tr("Menu")),
        ("F11", tr("Full screen")),
        ("F1", tr("These rules")),
    ]
