"""The lobby's list of players."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from catchgames.art import theme
from catchgames.play.newcomers import newcomer
from catchgames.rules.moves import Join
from catchgames.rules.players import LONGEST_NAME, tidy
from catchgames.rules.settings import Settings
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.field import Field
from catchgames.ui.kit.page import Panel
from catchgames.ui.kit.scroll import Scroll
from catchgames.ui.kit.shapes import centred, paint_avatar
from catchgames.ui.kit.text import label
from catchgames.ui.lobby.game_options import GameOptions

_MOST_SEATS = 8
_SEATS_AT_FIRST = 4
T = TypeVar("T")


class AvatarButton(BigButton):
    def __init__(self, player: Join) -> None:
        super().__init__(colour=theme.PANEL, pixels=18)
        self.player = player
        self.setAccessibleName(self.tr("Change avatar and colour"))
        self.setToolTip(self.accessibleName())

    def paint_face(self, painter: QPainter, face: QRectF, ink: QColor) -> None:
        box = centred(face.center().x(), face.center().y() + 1, face.height() + 3, face.height() + 3)
        if self.illustrated:
            paint_avatar(painter, box, self.player.avatar, self.player.colour)


class SeatRow(QWidget):
    def __init__(self, player: Join) -> None:
        super().__init__()
        self.avatar = AvatarButton(player)
        self.name = Field(self.tr("Player's name"), LONGEST_NAME, self.tr("Type a name"))
        self.name.setText(player.name)
        self.name.setFont(theme.font(19))
        self.first, self.young = BigButton(pixels=15), BigButton(self.tr("Young"), pixels=15)
        for toggle in (self.first, self.young):
            toggle.setCheckable(True)
        self.young.setChecked(player.young)
        self.remove = BigButton("×", pixels=15)
        self.remove.setAccessibleName(self.tr("Remove this player"))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(4)
        for widget in (self.avatar, self.name, self.first, self.young, self.remove):
            row.addWidget(widget, widget is self.name)

    @property
    def player(self) -> Join:
        return replace(self.avatar.player, name=tidy(self.name.text()), young=self.young.isChecked())


class Roster(Panel):
    changed = Signal()
    finished = Signal()
    """Enter was pressed with no name left to type."""

    def __init__(self, players: Sequence[Join]) -> None:
        super().__init__()
        self.rows: list[SeatRow] = []
        self._first: SeatRow | None = None
        self._first_words, self._youngest_first = "", False
        self._note = label(pixels=15, colour=theme.LILAC, wrap=True)
        self.add = BigButton(self.tr("Add a player"), pixels=16)
        self.add.clicked.connect(self._add_empty)
        heading = QHBoxLayout()
        heading.addWidget(label(self.tr("Who's playing?"), 24, theme.GOLD), 1)
        heading.addWidget(self.add)
        self._scroll = Scroll()
        self._list = QVBoxLayout(self._scroll.content)
        self._list.setContentsMargins(0, 0, 0, 0)
        self._list.setSpacing(0)
        self._list.addStretch()
        self.column.addLayout(heading)
        self.column.addWidget(self._scroll, 1)
        self.column.addWidget(self._note)
        for player in players[:_MOST_SEATS]:
            known = player.avatar in theme.AVATARS  # Preferences can be damaged, or from another version.
            self._add_row(player if known else replace(self._stranger(), name=player.name))
        while len(self.rows) < (1 if players else _SEATS_AT_FIRST):
            self._add_row(self._stranger())

    @property
    def players(self) -> list[Join]:
        """Those with names. An empty seat is left out."""
        return [row.player for row in self._named_rows()]

    @property
    def first(self) -> int:
        named = self._named_rows()
        if self._first in named:
            return named.index(self._first)
        return next((at for at, row in enumerate(named) if row.player.young == self._youngest_first), 0)

    def explain(self, options: GameOptions, settings: Settings) -> None:
        """Say what the buttons beside each name mean in the chosen game."""
        (self._first_words, note), self._youngest_first = (
            options.roster_words(settings),
            options.youngest_first,
        )
        self._note.setText(note)
        self._show_first()

    def seat(self, name: str) -> None:
        """Put a name in the first empty seat, or in a new one."""
        if all(row.player.name for row in self.rows):
            self._add_empty()
        if row := next((row for row in self.rows if not row.player.name), None):
            row.name.setText(name)

    def focus_name(self, name: str = "") -> None:
        """Put the cursor in the last seat with this name or, for "", the first empty seat."""
        rows = self.rows[::-1] if name else self.rows
        if row := next((row for row in rows if row.player.name.casefold() == name.casefold()), None):
            row.name.setFocus()
            self._scroll.ensureWidgetVisible(row)
        elif not name:
            self._add_empty()

    def _named_rows(self) -> list[SeatRow]:
        return [row for row in self.rows if tidy(row.name.text())]

    def _stranger(self) -> Join:
        return newcomer("", (row.player for row in self.rows))

    def _add_empty(self) -> None:
        # One row more than can play, so that a name too many is told so instead of pressing Start.
        if len(self.rows) <= _MOST_SEATS:
            self._add_row(self._stranger())
            self.rows[-1].show()
            self.rows[-1].name.setFocus()
            self.changed.emit()

    def _add_row(self, player: Join) -> None:
        row = SeatRow(player)
        row.name.textChanged.connect(self._edited)
        row.young.clicked.connect(self._edited)
        row.name.returnPressed.connect(self._next_name)
        row.avatar.clicked.connect(self._change_look)
        row.first.clicked.connect(self._choose_first)
        row.remove.clicked.connect(self._remove)
        self._list.insertWidget(len(self.rows), row)
        previous: QWidget = self.rows[-1].remove if self.rows else self.add
        for control in (row.avatar, row.name, row.first, row.young, row.remove):
            QWidget.setTabOrder(previous, control)
            previous = control
        self.rows.append(row)
        self._show_first()

    def _row_of_sender(self) -> SeatRow:
        return next(row for row in self.rows if row is self.sender().parent())

    def _edited(self) -> None:
        self._show_first()
        self.changed.emit()

    def _next_name(self) -> None:
        row = self._row_of_sender()
        if not row.player.name or len(self.players) > _MOST_SEATS:
            self.finished.emit()
        else:
            self.focus_name()

    def _change_look(self) -> None:
        row = self._row_of_sender()
        others = [other.player for other in self.rows if other is not row]
        avatar = _next_free(theme.AVATARS, row.player.avatar, [other.avatar for other in others])
        colour = _next_free(
            range(len(theme.PLAYER_COLOURS)), row.player.colour, [other.colour for other in others]
        )
        row.avatar.player = replace(row.player, avatar=avatar, colour=colour)
        row.avatar.update()
        self.changed.emit()

    def _choose_first(self) -> None:
        self._first = self._row_of_sender()
        self._edited()

    def _remove(self) -> None:
        row = self._row_of_sender()
        self.rows.remove(row)
        self._first = None if self._first is row else self._first
        self.add.setEnabled(True)
        self.add.setFocus(Qt.FocusReason.MouseFocusReason)
        row.hide()
        row.deleteLater()
        self._edited()

    def _show_first(self) -> None:
        named, first = self._named_rows(), self.first
        self.add.setEnabled(len(self.rows) < _MOST_SEATS)
        for row in self.rows:
            row.first.relabel(self._first_words)
            row.first.setChecked(row in named[first : first + 1])


def _next_free(cycle: Sequence[T], current: T, taken: Sequence[T]) -> T:
    after = cycle.index(current) + 1 if current in cycle else 0
    return next((each for each in (*cycle[after:], *cycle[:after]) if each not in taken), current)
