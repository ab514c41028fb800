"""What lies behind a face in the lobby: its look, its age, and whether it goes first."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QHBoxLayout

from catchgames.art import theme
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.kit.text import label
from catchgames.ui.lobby.roster import Roster
from catchgames.ui.lobby.seats import LobbySeat

_ACROSS = 8


class SeatSheet(Sheet):
    def __init__(self, roster: Roster, seat: LobbySeat) -> None:
        super().__init__(roster, seat.player.name or self.tr("An empty seat"), 640)
        self._roster, self._seat = roster, seat
        others = [other.player for other in roster.rows if other is not seat and other.player.name]
        self.column.addLayout(grid := QGridLayout())
        grid.setSpacing(0)
        self._avatars = {avatar: BigButton(prop=avatar, pixels=22) for avatar in theme.AVATARS}
        self._colours = {
            at: BigButton("", theme.player_colour(at)) for at in range(len(theme.PLAYER_COLOURS))
        }
        for at, (avatar, button) in enumerate(self._avatars.items()):
            button.setCheckable(True)
            button.setAccessibleName(self.tr("Avatar {}").format(avatar))
            button.setEnabled(all(other.avatar != avatar for other in others))
            button.clicked.connect(partial(self._change, "avatar", avatar))
            grid.addWidget(button, *divmod(at, _ACROSS))
        for at, button in self._colours.items():
            button.setAccessibleName(self.tr("Colour {}").format(at + 1))
            button.setEnabled(all(other.colour != at for other in others))
            button.clicked.connect(partial(self._change, "colour", at))
            grid.addWidget(button, len(theme.AVATARS) // _ACROSS, at)
        self.young, self.first = BigButton(self.tr("Young")), BigButton(roster.first_words)
        self.column.addLayout(toggles := QHBoxLayout())
        for toggle in (self.young, self.first):
            toggle.setCheckable(True)
            toggles.addWidget(toggle)
        self.first.setEnabled(bool(seat.player.name))
        if not roster.first_words:
            self.first.hide()
        self.young.clicked.connect(self._toggle_young)
        self.first.clicked.connect(self._go_first)
        self.column.addWidget(label(roster.note, 17, theme.LILAC, wrap=True))
        self.add_button(self.tr("Remove"), partial(roster.remove, seat))
        self.add_button(self.tr("Done"), main=True)
        self._show_player()
        self.open()

    def _change(self, field: str, value: object, checked: bool = False) -> None:
        self._roster.restyle(self._seat, **{field: value})
        self._show_player()

    def _toggle_young(self) -> None:
        self._change("young", self.young.isChecked())

    def _go_first(self) -> None:
        self._roster.put_first(self._seat)
        self._show_player()

    def _show_player(self) -> None:
        player = self._seat.player
        for avatar, button in self._avatars.items():
            button.setChecked(avatar == player.avatar)
        wearers = {each.colour: each.avatar for each in (*self._roster.players, player)}
        for colour, button in self._colours.items():
            button.prop = wearers.get(colour, "")
            button.update()
        self.young.setChecked(player.young)
        self.first.setChecked(self._roster.first_seat is self._seat)
