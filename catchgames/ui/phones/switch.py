"""Turning phones on and off, and taking them along from the lobby to each match."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from catchgames.art import theme
from catchgames.phones import addresses
from catchgames.phones.door import Door
from catchgames.phones.room import Room
from catchgames.play.preferences import load_preferences, update_preferences
from catchgames.rules.moves import QUIZMASTER
from catchgames.ui.kit.sheet import tell
from catchgames.ui.phones.sheet import PhonesSheet
from catchgames.ui.phones.tables import LobbyTable, MatchTable
from catchgames.ui.phones.trouble import show_trouble

if TYPE_CHECKING:
    from catchgames.ui.main_window import MainWindow

_MATCHES_REMEMBERED = 20


class PhoneSwitch(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self.room: Room | None = None
        self.sheet: PhonesSheet | None = None
        self._window, self._lobby = window, LobbyTable(window.lobby)
        window.match_opened.connect(self._enter_match)
        window.match_closed.connect(self._leave_match)
        window.closing.connect(self._stop)
        window.lobby.roster.changed.connect(self._refresh)
        window.lobby.plan.changed.connect(self._refresh)

    def turn_on(self, host: str = "", port: int | None = None) -> Room:
        """Listen at an address, or at the likeliest. If that can't be done, raise OSError."""
        door = self.room.door if self.room else Door.load()
        host = host or next((address.host for address in self._addresses()), "127.0.0.1")
        return self._listen(door, host, door.port if port is None else port)

    def resume(self) -> None:
        """Listen where a resumed match's phones last found the game, so that they come back unasked."""
        if self.room or not (door := Door.load(however_old=True)).host:
            return
        port = door.port
        try:
            moved = self._listen(door, door.host, port).server.port != port
        except OSError:
            moved = True
        if moved:
            self._announce(self.tr("Phones must scan again: open Menu, then Phones"))

    def turn_off(self) -> None:
        """Stop listening, and forget every seat and code."""
        if self.room:
            self.room.say_goodbye()
        self._stop()
        Door().save()
        update_preferences(phone_matches=())
        self._show_room()

    def invite(self) -> None:
        """Say how to join. In a match, the stage does."""
        if not self._window.match:
            self.show_sheet()

    def show_sheet(self, host: str = "") -> None:
        """Open the sheet, first turning phones on or moving them to another address if need be."""
        room = self.room
        try:
            if not room or host not in ("", room.server.host):
                room = self.turn_on(host)
            real = [address.host for address in self._addresses() if address.kind in ("wifi", "wired")]
        except (OSError, ImportError) as error:  # Qt's network library needs one that Linux may lack
            words = self.tr("This computer's network can't be used: {reason}. The games play on without it.")
            tell(self._over, self.tr("Phones can't connect"), words.format(reason=error))
            return
        warning = self.tr("This isn't a Wi-Fi or wired address, so phones may not reach it.")
        self.sheet = sheet = PhonesSheet(self._over, room, "" if room.server.host in real else warning)
        sheet.dismissed.connect(self._forget_sheet)
        sheet.add_button(self.tr("Turn phones off"), self.turn_off)
        sheet.add_button(self.tr("New code"), self._renew)
        sheet.add_button(self.tr("Can't connect?"), self._show_trouble)
        sheet.add_button(self.tr("Done"), main=True)
        sheet.open()

    @property
    def _over(self) -> QWidget:
        return self._window.match.desk if self._window.match else self._window

    def _addresses(self) -> list[addresses.Address]:
        return addresses.ranked(addresses.interfaces())

    def _listen(self, door: Door, host: str, port: int) -> Room:
        room = Room(host, port, door, self._lobby, self)
        self._stop()
        self.room = room
        room.changed.connect(self._show_room)
        room.seating.joined.connect(self._greet)
        self._enter_match()
        return room

    def _stop(self) -> None:
        if self.sheet:
            self.sheet.dismiss()
        if room := self.room:
            self.room = None
            room.close()
            room.deleteLater()

    def _enter_match(self) -> None:
        if self.room and (screen := self._window.match):
            model, earlier = screen.model, load_preferences().phone_matches
            self.room.move_to(MatchTable(screen.inputs))
            if model.record.id not in earlier:
                update_preferences(phone_matches=(*earlier, model.record.id)[-_MATCHES_REMEMBERED:])

    def _leave_match(self) -> None:
        if self.room:
            self.room.move_to(self._lobby)

    def _refresh(self) -> None:
        if self.room:
            self.room.refresh()

    def _forget_sheet(self) -> None:
        self.sheet = None

    def _renew(self) -> None:
        if self.room:
            self.room.seating.renew()
            self.show_sheet()

    def _show_trouble(self) -> None:
        if self.room:
            show_trouble(self._over, self.room.server, self._addresses(), self.show_sheet)

    def _greet(self, name: str) -> None:
        self._announce(self.tr("{name} has joined by phone").format(name=name))

    def _announce(self, news: str) -> None:
        if self._window.match:
            self._window.match.model.announce(news)

    def _show_room(self) -> None:
        room, lobby = self.room, self._window.lobby
        connected, claims = (room.seating.connected, room.seating.claims) if room else (set(), [])
        if claims:
            lobby.phones.relabel(self.tr("A phone asks"), theme.GOLD)
        elif room:
            lobby.phones.relabel(self.tr("Phones: {count}").format(count=len(connected)), theme.TEAL)
        else:
            lobby.phones.relabel(self.tr("Use phones"), theme.RAISED)
        if (players := len(connected - {QUIZMASTER})) != lobby.phones_joined:
            lobby.phones_joined = players
            lobby.show_plan()
