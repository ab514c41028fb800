"""What doesn't fit on the desk: the menu, and calling a foul."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from catchgames.art import theme
from catchgames.play.wording import tr
from catchgames.ui.comfort import add_comfort_rows
from catchgames.ui.host.choices import Choice
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.kit.text import label
from catchgames.ui.screen_sheets import check_privacy, choose_screens
from catchgames.ui.screens import Screens
from catchgames.ui.sounds import Sounds


def show_menu(over: QWidget, choices: Sequence[Choice]) -> Sheet:
    sheet = Sheet(over, tr("Menu"), 760)
    rows = sheet.add_rows()
    for index, choice in enumerate(choices):
        rows.addWidget(_button(sheet, choice), *divmod(index, 2))
    for column in (0, 1):
        rows.setColumnStretch(column, 1)
    sheet.add_button(tr("Back to the game"), main=True)
    sheet.open()
    return sheet


def screen_choices(over: QWidget, screens: Screens) -> Iterator[Choice]:
    """Yield what a match's menu offers about screens."""
    yield Choice(partial(choose_screens, over, screens), tr("Screens"))
    if screens.has_host_window and screens.setup == "two-screens":
        yield Choice(screens.swap, tr("Swap screens"))
    if screens.has_host_window and not screens.is_private:
        yield Choice(partial(check_privacy, over, screens), tr("Confirm a private screen"))


def show_comfort(over: QWidget, sounds: Sounds) -> Sheet:
    sheet = Sheet(over, tr("Sound and motion"))
    add_comfort_rows(sheet.add_rows(), sounds)
    sheet.add_button(tr("Done"), main=True)
    sheet.open()
    return sheet


def show_fouls(over: QWidget, fouls: Sequence[Choice]) -> Sheet:
    sheet = Sheet(over, tr("Who used letters or numbers?"), 800)
    words = tr("Their board is hidden and pays nothing. If the word is out, the turn ends with no stars.")
    sheet.column.addWidget(label(words, 17, theme.LILAC, wrap=True))
    rows = sheet.add_rows()
    for index, choice in enumerate(fouls):
        row, column = divmod(index, 2)
        if column == 0 and choice.seat:
            rows.addWidget(label(choice.seat.name, 20, wrap=True), row, 0)
        rows.addWidget(_button(sheet, choice), row, column + 1)
    sheet.add_button(tr("No foul"), main=True)
    sheet.open()
    return sheet


def _button(sheet: Sheet, choice: Choice) -> BigButton:
    button = BigButton(f"{choice.label} ({choice.key})" if choice.key else choice.label, pixels=18)
    button.clicked.connect(sheet.dismiss)
    button.clicked.connect(lambda: choice.act())
    return button
