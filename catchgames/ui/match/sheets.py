"""What doesn't fit on the desk: the menu, a game's submenu, and questions."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from catchgames.art import theme
from catchgames.keyboard import key_label
from catchgames.play.gate import SEEN_ALL, Press
from catchgames.play.views import Offer
from catchgames.translation import tr
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.kit.shortcuts import Shortcuts
from catchgames.ui.kit.text import label
from catchgames.ui.screens.arrangement import Screens
from catchgames.ui.screens.sheets import check_privacy, choose_screens
from catchgames.ui.sound.effects import Sounds
from catchgames.ui.sound.settings import add_sound_and_motion_rows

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


def show_sound_and_motion(over: QWidget, sounds: Sounds) -> Sheet:
    sheet = Sheet(over, tr("Sound and motion"))
    add_sound_and_motion_rows(sheet.add_rows(), sounds)
    sheet.add_button(tr("Done"), main=True)
    sheet.open()
    return sheet


def show_submenu(over: QWidget, heading: Sequence[str], offers: Sequence[Offer], send: Send) -> Sheet:
    """Choosing from it is deliberate enough, so nothing more is asked."""
    sheet = Sheet(over, heading[0], 800)
    for line in heading[1:]:
        sheet.column.addWidget(label(line, 17, theme.LILAC, wrap=True))
    rows = sheet.add_rows()
    for row, (seat, group) in enumerate(groupby(offers, lambda offer: offer.seat)):
        buttons = [_button(sheet, entry_for(offer, send, confirmed=True)) for offer in group]
        name = [label(seat.name, 20, wrap=True)] if seat and len(buttons) > 1 else []
        for column, widget in enumerate((*name, *buttons)):
            rows.addWidget(widget, row, column)
    sheet.add_button(tr("Back to the game"), main=True)
    sheet.open()
    return sheet


def ask_first(over: QWidget, offer: Offer, send: Send) -> Sheet:
    """No has the focus, so a stray Space or Enter does no harm."""
    sheet = Sheet(over, offer.question)
    yes = sheet.add_button(tr("Yes (Y)"), entry_for(offer, send, confirmed=True).act, main=True)
    Shortcuts(sheet, {"Y": yes.click})
    sheet.add_button(tr("No, go back (Esc)"))
    sheet.open()
    return sheet


def _button(sheet: Sheet, entry: Entry) -> BigButton:
    button = BigButton(f"{entry.label} ({key_label(entry.key)})" if entry.key else entry.label, pixels=18)
    button.clicked.connect(sheet.dismiss)
    button.clicked.connect(lambda: entry.act())
    return button
