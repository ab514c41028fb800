"""The sheet that phones join from: how to get in, and who has."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QLabel, QSizePolicy, QVBoxLayout, QWidget

from catchgames.art import theme
from catchgames.phones.room import Room
from catchgames.play.explanations import leaving_warning
from catchgames.rules.moves import QUIZMASTER, Leave
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.scroll import Scroll
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.kit.text import CENTRE, label
from catchgames.ui.kit.zoom import zoom_for
from catchgames.ui.phones.qr import QrCode


class PhonesSheet(Sheet):
    names_wanted = Signal()

    def __init__(self, over: QWidget, room: Room, warning: str = "") -> None:
        super().__init__(over, self.tr("Scan to join with a phone"), 940)
        self._room = room
        self._listed: object = None
        self.qr = QrCode()
        self.address, self.code = label(pixels=24), label(pixels=24, colour=theme.TEAL)
        joining = QVBoxLayout()
        joining.setSpacing(2)
        joining.addWidget(self.qr, 0, CENTRE)
        joining.addSpacing(6)
        other_way = label(self.tr("Or open this in its browser:"), 16, theme.LILAC)
        for line in (other_way, self.address, self.code):
            line.setAlignment(CENTRE)
            joining.addWidget(line)
        joining.addStretch()
        self._people = Scroll()
        self._rows = QVBoxLayout(self._people.content)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setSpacing(2)
        self._rows.setAlignment(Qt.AlignmentFlag.AlignTop)
        who = QVBoxLayout()
        if warning:
            who.addWidget(label(warning, 17, theme.GOLD, wrap=True))
        who.addWidget(self._people, 1)
        self.column.addLayout(both := QHBoxLayout())
        both.setSpacing(26)
        both.addLayout(joining)
        both.addLayout(who, 1)
        room.changed.connect(self._show_room)
        self.dismissed.connect(self._stop_following)
        self._show_room()

    def fit(self) -> None:
        factor = zoom_for(self.window())
        side = min(round(330 * factor), self.window().height() - (290 if factor >= 1 else 215))
        self.qr.setFixedSize(side, side)
        super().fit()

    def _stop_following(self) -> None:
        self._room.changed.disconnect(self._show_room)

    def _show_room(self) -> None:
        room, admission = self._room, self._room.admission
        self.qr.show_link(room.link)
        self.address.setText(room.server.authority)
        self.code.setText(self.tr("Code {code}").format(code=admission.spaced_code))
        connected, claims = room.seating.connected, room.seating.claims
        seats = [
            (key, person, key in connected, admission.holder(room.seating.seats.id, key) is not None)
            for key, person in room.seating.seats.places()
            if person.name
        ]
        typed = len(room.seating.unapproved)
        if (claims, seats, typed) == self._listed:
            return
        self._listed = claims, seats, typed
        self._clear_rows()
        if typed:
            words = self.tr("Typed names waiting: {count}").format(count=typed)
            row = self._add_row(label(words, 20, theme.GOLD))
            self._add_action(row, self.tr("Read them"), words, self.names_wanted.emit)
        for guest, name in claims:
            row = self._add_row(
                label(self.tr("A phone asks to be {name}").format(name=name), 18, theme.GOLD, wrap=True)
            )
            for words, allowed in ((self.tr("Allow"), True), (self.tr("Refuse"), False)):
                self._add_action(row, words, name, partial(room.seating.settle_claim, guest, allowed))
        for key, person, here, held in seats:
            row = self._add_row(label(person.name, 20))
            state = self.tr("Connected") if here else self.tr("Out of reach") if held else self.tr("No phone")
            row.addWidget(label(state, 17, theme.GREEN if here else theme.GOLD if held else theme.LILAC))
            remove = self._add_action(
                row, self.tr("Remove"), person.name, partial(self._remove, key, person.name)
            )
            remove.setEnabled(held)
        words = self.tr("Join the same Wi-Fi as this computer, scan, then pick a name or add your own.")
        if len(seats) + len(claims) < 7:
            self._add_row(label(words, 17, theme.LILAC, wrap=True)).setContentsMargins(0, 8, 0, 0)
        if self.isVisible():
            self.fit()

    def _remove(self, key: int, name: str) -> None:
        sheet = Sheet(self, self.tr("Remove {name}'s phone?").format(name=name), 720)
        seating = self._room.seating
        words = self.tr("The code will change, so that it can't come straight back.")
        if (inputs := seating.seats.inputs) and (
            warning := leaving_warning(inputs.model.game, inputs.model.match, Leave(key))
        ):
            words += self.tr(" If the name goes too: {warning}").format(warning=warning)
        sheet.column.addWidget(label(words, 20, wrap=True))
        sheet.add_button(self.tr("Just the phone"), partial(seating.remove, key), main=True)
        if key != QUIZMASTER:
            sheet.add_button(self.tr("The name too"), partial(seating.remove, key, name_too=True))
        sheet.add_button(self.tr("Cancel"))
        sheet.open()

    def _clear_rows(self) -> None:
        if self._people.isAncestorOf(self.window().focusWidget() or self):
            (self._last_button or self).setFocus()
        while (item := self._rows.takeAt(0)) and (row := item.widget()):
            row.hide()
            row.deleteLater()

    def _add_row(self, words: QLabel) -> QHBoxLayout:
        row = QHBoxLayout(line := QWidget())
        row.setContentsMargins(0, 0, 0, 0)
        if not words.wordWrap():
            words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        row.addWidget(words, 1)
        self._rows.addWidget(line)
        return row

    def _add_action(self, row: QHBoxLayout, words: str, name: str, act: Callable[[], None]) -> BigButton:
        button = BigButton(words, pixels=16)
        button.setAccessibleName(f"{words}: {name}")
        button.clicked.connect(lambda: act())
        row.addWidget(button)
        return button
