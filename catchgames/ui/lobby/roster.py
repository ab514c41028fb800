"""The lobby's row of players."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from catchgames.art import theme
from catchgames.play.newcomers import newcomer
from catchgames.rules.moves import Join
from catchgames.rules.settings import Settings
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.page import Panel
from catchgames.ui.kit.text import label
from catchgames.ui.lobby.game_options import GameOptions
from catchgames.ui.lobby.seats import LobbySeat
from catchgames.ui.lobby.tiles import ENTER_KEYS

_MOST_SEATS = 8
_SEATS_AT_FIRST = 4
_FEWEST_ACROSS = 5
"""A seat is no wider than if there were this many."""


class Roster(Panel):
    changed = Signal()
    finished = Signal()
    """Enter was pressed with no name left to type."""

    def __init__(self, players: Sequence[Join]) -> None:
        super().__init__()
        self.rows: list[LobbySeat] = []
        self._first: LobbySeat | None = None
        self.first_words, self.note, self._youngest_first = "", "", False
        self._hint = label(pixels=16, colour=theme.LILAC)
        self._hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.phones = BigButton(self.tr("Use phones"), prop="📱", pixels=17)
        self.add = BigButton(self.tr("Add a player"), pixels=17)
        self.add.clicked.connect(self._add_empty)
        self.column.addLayout(heading := QHBoxLayout())
        heading.addWidget(label(self.tr("Who's playing?"), 26, theme.GOLD))
        heading.addSpacing(8)
        heading.addWidget(self._hint, 1)
        heading.addWidget(self.phones)
        heading.addWidget(self.add)
        self._seats = QHBoxLayout()
        self._seats.addStretch()
        self._seats.addStretch()
        self.column.addLayout(self._seats, 1)
        for player in players[:_MOST_SEATS]:
            known = player.avatar in theme.AVATARS  # Preferences can be damaged, or from another version.
            self._add_seat(player if known else replace(self._stranger(), name=player.name))
        while len(self.rows) < (1 if players else _SEATS_AT_FIRST):
            self._add_seat(self._stranger())

    @property
    def players(self) -> list[Join]:
        """Those with names. An empty seat is left out."""
        return [seat.player for seat in self._named_seats()]

    @property
    def first(self) -> int:
        named = self._named_seats()
        if self._first in named:
            return named.index(self._first)
        return next((at for at, seat in enumerate(named) if seat.player.young == self._youngest_first), 0)

    @property
    def first_seat(self) -> LobbySeat | None:
        return named[self.first] if (named := self._named_seats()) else None

    def explain(self, options: GameOptions, settings: Settings) -> None:
        """Say what going first and being young mean in the chosen game."""
        self.first_words, self.note = options.roster_words(settings)
        self._youngest_first = options.youngest_first
        hint = self.tr("Pick a face to change it, or to mark a young player")
        self._hint.setText(self.note if settings.has_quizmaster else hint)
        self._show_seats()

    def seat(self, name: str) -> None:
        """Put a name in the first empty seat, or in a new one."""
        if all(seat.player.name for seat in self.rows):
            self._add_empty()
        if seat := next((seat for seat in self.rows if not seat.player.name), None):
            seat.name.setText(name)

    def focus_name(self, name: str = "") -> None:
        """Put the cursor in the last seat with this name or, for "", the first empty seat."""
        seats = self.rows[::-1] if name else self.rows
        if seat := next((seat for seat in seats if seat.player.name.casefold() == name.casefold()), None):
            seat.name.setFocus()
        elif not name:
            self._add_empty()

    def restyle(self, seat: LobbySeat, **changes: object) -> None:
        """Change a player. An empty seat that had the avatar or the colour gets another."""
        seat.face.player = replace(seat.face.player, **changes)
        for other in self.rows:
            if other is not seat and not other.player.name:
                rest = (each.player for each in self.rows if each is not other)
                other.face.player = replace(newcomer("", rest), young=other.player.young)
        self._edited()

    def put_first(self, seat: LobbySeat) -> None:
        self._first = seat
        self._edited()

    def remove(self, seat: LobbySeat) -> None:
        self.rows.remove(seat)
        self._first = None if self._first is seat else self._first
        self.add.setEnabled(True)
        self.add.setFocus(Qt.FocusReason.MouseFocusReason)
        seat.hide()
        seat.deleteLater()
        self._edited()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in a name goes on to the next one."""
        seat = next((seat for seat in self.rows if seat.name.hasFocus()), None)
        if not seat or event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif event.isAutoRepeat():
            return
        elif not seat.player.name or len(self.players) > _MOST_SEATS:
            self.finished.emit()
        else:
            self.focus_name()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_seats()

    def _named_seats(self) -> list[LobbySeat]:
        return [seat for seat in self.rows if seat.player.name]

    def _stranger(self) -> Join:
        return newcomer("", (seat.player for seat in self.rows))

    def _add_empty(self) -> None:
        # One seat more than can play, so that a name too many is told so instead of starting the match.
        if len(self.rows) <= _MOST_SEATS:
            self._add_seat(self._stranger())
            self.rows[-1].show()
            self.rows[-1].name.setFocus()
            self.changed.emit()

    def _add_seat(self, player: Join) -> None:
        seat = LobbySeat(player)
        seat.name.textChanged.connect(self._edited)
        seat.face.clicked.connect(self._show_sheet)
        self._seats.insertWidget(1 + len(self.rows), seat, 100)
        QWidget.setTabOrder(self.rows[-1].name if self.rows else self.add, seat.face)
        QWidget.setTabOrder(seat.face, seat.name)
        self.rows.append(seat)
        self._show_seats()

    def _show_sheet(self) -> None:
        from catchgames.ui.lobby.seat_sheet import SeatSheet

        SeatSheet(self, next(seat for seat in self.rows if seat.face is self.sender()))

    def _edited(self) -> None:
        self._show_seats()
        self.changed.emit()

    def _show_seats(self) -> None:
        first = self.first_seat if len(self._named_seats()) > 1 else None
        self.add.setEnabled(len(self.rows) < _MOST_SEATS)
        for seat in self.rows:
            seat.describe(self.first_words if seat is first else "")
            seat.setMaximumWidth(self.width() // _FEWEST_ACROSS)
