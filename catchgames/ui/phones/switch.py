"""Turning phones on and off, and taking them along from the lobby to each match."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from catchgames.art import theme
from catchgames.phones import addresses
from catchgames.phones.admission import Admission
from catchgames.phones.room import Room
from catchgames.rules.moves import QUIZMASTER
from catchgames.storage.preferences import load_preferences, update_preferences
from catchgames.ui.kit.sheet import tell
from catchgames.ui.lobby.lobby import Lobby
from catchgames.ui.match.screen import MatchScreen
from catchgames.ui.phones.names import show_names
from catchgames.ui.phones.seat_lists import LobbySeats, MatchSeats
from catchgames.ui.phones.sheet import PhonesSheet
from catchgames.ui.phones.trouble import show_trouble

_MATCHES_REMEMBERED = 20


class PhoneSwitch(QObject):
    def __init__(self, window: QWidget, lobby: Lobby, match: MatchScreen | None) -> None:
        super().__init__(window)
        self.room: Room | None = None
        self.sheet: PhonesSheet | None = None
        self._window, self._lobby, self._match, self._lobby_seats = window, lobby, match, LobbySeats(lobby)
        lobby.roster.changed.connect(self._refresh)
        lobby.plan.changed.connect(self._refresh)

    def follow(self, match: MatchScreen | None) -> None:
        """Take the phones into a match or, for None, back to the lobby."""
        self._match = match
        if self.room:
            self.room.move_to(MatchSeats(match.inputs) if match else self._lobby_seats)
        if self.room and match:
            id, ids = match.model.record.id, load_preferences().phone_matches
            if id not in ids:
                update_preferences(phone_matches=(*ids, id)[-_MATCHES_REMEMBERED:])

    def turn_on(self, host: str = "", port: int | None = None) -> Room:
        """Listen at an address, or at the likeliest. If that can't be done, raise OSError."""
        admission = self.room.admission if self.room else Admission.load()
        host = host or next((address.host for address in self._addresses()), "127.0.0.1")
        return self._listen(admission, host, admission.port if port is None else port)

    def resume(self) -> None:
        """Listen where a resumed match's phones last found the game, so that they come back unasked."""
        if self.room or not (admission := Admission.load(however_old=True)).host:
            return
        port = admission.port
        try:
            moved = self._listen(admission, admission.host, port).server.port != port
        except OSError:
            moved = True
        if moved:
            self._announce(self.tr("Phones must scan again: open Menu, then Phones"))

    def turn_off(self) -> None:
        """Stop listening, and forget every seat and code."""
        if self.room:
            self.room.say_goodbye()
        self.stop()
        Admission().save()
        update_preferences(phone_matches=())
        self._show_room()

    def invite(self) -> None:
        """Say how to join. In a match, the stage does."""
        if not self._match:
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
        sheet.names_wanted.connect(self.show_names)
        sheet.add_button(self.tr("Turn phones off"), self.turn_off)
        sheet.add_button(self.tr("New code"), self._renew)
        sheet.add_button(self.tr("Can't connect?"), self._show_trouble)
        sheet.add_button(self.tr("Done"), main=True)
        sheet.open()

    @property
    def _over(self) -> QWidget:
        return self._match.desk if self._match else self._window

    def _addresses(self) -> list[addresses.Address]:
        return addresses.ranked(addresses.interfaces())

    def _listen(self, admission: Admission, host: str, port: int) -> Room:
        room = Room(host, port, admission, self._lobby_seats, self)
        self.stop()
        self.room = room
        room.changed.connect(self._show_room)
        room.seating.joined.connect(self._greet)
        self.follow(self._match)
        return room

    def stop(self) -> None:
        if self.sheet:
            self.sheet.dismiss()
        if room := self.room:
            self.room = None
            room.close()
            room.deleteLater()

    def _refresh(self) -> None:
        if self.room:
            self.room.refresh()

    def _forget_sheet(self) -> None:
        self.sheet = None

    def _renew(self) -> None:
        if self.room:
            self.room.seating.renew()
            self.show_sheet()

    def show_names(self) -> None:
        if self.room:
            is_private = self._match is not None and self._match.model.is_desk_private
            show_names(self._over, self.room.seating, is_private)

    def _show_trouble(self) -> None:
        if self.room:
            show_trouble(self._over, self.room.server, self._addresses(), self.show_sheet)

    def _greet(self, name: str) -> None:
        self._announce(self.tr("{name} has joined by phone").format(name=name))

    def _announce(self, news: str) -> None:
        if self._match:
            self._match.model.announce(news)

    def _show_room(self) -> None:
        room, lobby = self.room, self._lobby
        connected = room.seating.connected if room else set()
        if room and room.seating.claims:
            lobby.phones.relabel(self.tr("A phone asks"), theme.GOLD)
        elif room and room.seating.unapproved:
            lobby.phones.relabel(self.tr("Approve names"), theme.GOLD)
        elif room:
            count = len(connected) + sum(bool(guest.unseated) for guest in room.seating.guests.values())
            lobby.phones.relabel(self.tr("Phones: {count}").format(count=count), theme.TEAL)
        else:
            lobby.phones.relabel(self.tr("Use phones"), theme.RAISED)
        lobby.show_phones(len(connected - {QUIZMASTER}), room.joining if room else None)
