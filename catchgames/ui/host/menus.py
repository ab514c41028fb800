"""What doesn't fit on the desk: the menu, fouls, overrules and questions."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from catchgames.art import theme
from catchgames.play.gate import SEEN_ALL, Press
from catchgames.play.views import Offer
from catchgames.play.wording import tr
from catchgames.ui.comfort import add_comfort_rows
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.kit.text import label
from catchgames.ui.screen_sheets import check_privacy, choose_screens
from catchgames.ui.screens import Screens
from catchgames.ui.sounds import Sounds

Send = Callable[[Press], object]


class Entry(NamedTuple):
    act: Callable[[], object]
    label: str
    key: str = ""


def entry_for(offer: Offer, send: Send, confirmed: bool = False) -> Entry:
    return Entry(partial(send, Press(offer.id, seen=SEEN_ALL, confirmed=confirmed)), offer.label, offer.key)


def show_menu(over: QWidget, title: str, entries: Sequence[Entry]) -> Sheet:
    sheet = Sheet(over, title, 760)
    rows = sheet.add_rows()
    for index, entry in enumerate(entries):
        rows.addWidget(_button(sheet, entry), *divmod(index, 2))
    for column in (0, 1):
        rows.setColumnStretch(column, 1)
    sheet.add_button(tr("Back to the game"), main=True)
    sheet.open()
    return sheet


def screen_entries(over: QWidget, screens: Screens) -> Iterator[Entry]:
    yield Entry(partial(choose_screens, over, screens), tr("Screens"))
    if screens.has_host_window and screens.setup == "two-screens":
        yield Entry(screens.swap, tr("Swap screens"))
    if screens.has_host_window and not screens.is_private:
        yield Entry(partial(check_privacy, over, screens), tr("Confirm a private screen"))


def show_comfort(over: QWidget, sounds: Sounds) -> Sheet:
    sheet = Sheet(over, tr("Sound and motion"))
    add_comfort_rows(sheet.add_rows(), sounds)
    sheet.add_button(tr("Done"), main=True)
    sheet.open()
    return sheet


def show_fouls(over: QWidget, fouls: Sequence[Offer], send: Send) -> Sheet:
    sheet = Sheet(over, tr("Who used letters or numbers?"), 800)
    words = tr("Their board is hidden and pays nothing. If the word is out, the turn ends with no stars.")
    sheet.column.addWidget(label(words, 17, theme.LILAC, wrap=True))
    rows = sheet.add_rows()
    for index, offer in enumerate(fouls):
        row, column = divmod(index, 2)
        if column == 0 and offer.seat:
            rows.addWidget(label(offer.seat.name, 20, wrap=True), row, 0)
        rows.addWidget(_button(sheet, entry_for(offer, send)), row, column + 1)
    sheet.add_button(tr("No foul"), main=True)
    sheet.open()
    return sheet


def ask_first(over: QWidget, offer: Offer, send: Send) -> Sheet:
    """No has the focus, so a stray Space or Enter does no harm."""
    sheet = Sheet(over, offer.question)
    yes = sheet.add_button(tr("Yes (Y)"), entry_for(offer, send, confirmed=True).act, main=True)
    QShortcut(QKeySequence("Y"), sheet, yes.click, autoRepeat=False)
    sheet.add_button(tr("No, go back (Esc)"))
    sheet.open()
    return sheet


def _button(sheet: Sheet, entry: Entry) -> BigButton:
    button = BigButton(f"{entry.label} ({entry.key})" if entry.key else entry.label, pixels=18)
    button.clicked.connect(sheet.dismiss)
    button.clicked.connect(lambda: entry.act())
    return button
