"""Approving the names that were typed on phones."""

from functools import partial

from PySide6.QtWidgets import QWidget

from catchgames.art import theme
from catchgames.phones.seating import Seating
from catchgames.translation import tr
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.sheet import Sheet, ask
from catchgames.ui.kit.text import label

_COLUMNS = 4


def show_names(over: QWidget, seating: Seating, is_private: bool) -> None:
    if is_private:
        NamesSheet(over, seating)
    else:
        words = tr("The room may see this screen, and nobody has checked what was typed.")
        ask(over, tr("Show the names?"), words, tr("Show them"), partial(NamesSheet, over, seating))


class NamesSheet(Sheet):
    """It lists those who were waiting when it opened, so that no name is approved unread."""

    def __init__(self, over: QWidget, seating: Seating) -> None:
        super().__init__(over, tr("Approve these names?"), 1120)
        self._seating = seating
        self._toggles = {ticket: BigButton(ticket.typed, pixels=18) for ticket in seating.unapproved}
        words = tr("Switch off any that you don't want shown. That player keeps an animal's name.")
        self.column.addWidget(label(words, 17, theme.LILAC, wrap=True))
        grid = self.add_rows()
        for at, toggle in enumerate(self._toggles.values()):
            toggle.setCheckable(True)
            toggle.setChecked(True)
            grid.addWidget(toggle, *divmod(at, _COLUMNS))
            grid.setColumnStretch(at % _COLUMNS, 1)
        self.add_button(tr("Approve them"), partial(self._settle, allowed=True), main=True)
        self.add_button(tr("Keep animal names"), partial(self._settle, allowed=False))
        self.add_button(tr("Later"))
        self.open()

    def _settle(self, allowed: bool) -> None:
        for ticket, toggle in self._toggles.items():
            self._seating.settle_name(ticket, allowed and toggle.isChecked())
