"""Everyone who has a phone out: passing on their moves, and keeping their screens up to date."""

import msgspec
from PySide6.QtCore import QObject, Qt, QTimer, Signal

from catchgames.phones import messages, replies
from catchgames.phones.door import Door
from catchgames.phones.hand import Hand
from catchgames.phones.link import Link
from catchgames.phones.screens import lobby_screen
from catchgames.phones.seating import Guest, Seating
from catchgames.phones.server import Server
from catchgames.phones.table import Place, Table
from catchgames.play.views import Offer, StageView
from catchgames.rules.moves import QUIZMASTER, Actor


class Room(QObject):
    changed = Signal()

    def __init__(self, host: str, port: int, door: Door, table: Table, parent: QObject | None = None) -> None:
        """Start listening, or raise OSError."""
        server = Server(host, port)
        super().__init__(parent)
        door.move(host, server.port)
        self.server, self.door, self.seating = server, door, Seating(door, table, self)
        self._open, self._saved = True, b""
        self._on_phones: set[int] = set()
        # Phones are told once the stage has been, and once for any number of changes.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._catch_up)
        self.server.heard.connect(self._hear, Qt.ConnectionType.QueuedConnection)
        self.server.lost.connect(self._lose, Qt.ConnectionType.QueuedConnection)
        self.seating.reseated.connect(self.refresh)
        self.server.start()
        self.refresh()

    @property
    def link(self) -> str:
        return f"http://{self.server.authority}/#{self.door.secret}"

    def say_goodbye(self) -> None:
        """Tell every phone not to wait for the game to come back."""
        for link in self.seating.guests:
            link.send(replies.Refused(self.tr("Phones have been turned off.")))

    def close(self) -> None:
        self._open = False
        self._soon.stop()
        self.seating.guests.clear()
        self.server.stop()
        if inputs := self.seating.table.inputs:
            inputs.model.set_phones(())
            inputs.model.set_phone_notices("", "")

    def move_to(self, table: Table) -> None:
        self.seating.move_to(table)
        self._on_phones = set()
        if inputs := table.inputs:
            inputs.delays = self._delays
            inputs.refused.connect(self._explain)
            inputs.asked.connect(self._ask)
            inputs.model.stage_changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        if self._open:
            self._soon.start()

    def _hear(self, link: Link, message: messages.Message, arrived: int) -> None:
        if self._open and isinstance(message, messages.Hello):
            self.seating.greet(link, message)
            self.refresh()
        elif not (guest := self.seating.guests.get(link)):
            return
        elif isinstance(message, messages.Sit | messages.AddName | messages.Stand):
            self.seating.choose_seat(guest, message)
            self.refresh()
        elif guest.hand:
            guest.hand.hear(message, arrived)
            if isinstance(message, messages.Pick):
                self.refresh()

    def _hands(self) -> list[Hand]:
        return [guest.hand for guest in self.seating.guests.values() if guest.hand]

    def _delays(self) -> dict[Actor, int]:
        return {hand.actor: hand.link.delay.allowance for hand in self._hands()}

    def _explain(self, actor: Actor, words: str) -> None:
        self._send_to(actor, replies.Note(words))

    def _ask(self, actor: Actor, offer: Offer) -> None:
        self._send_to(actor, replies.Ask(offer.id, offer.question))

    def _send_to(self, actor: Actor, reply: replies.Reply) -> None:
        for hand in self._hands():
            if hand.actor == actor:
                hand.link.send(reply)

    def _lose(self, link: Link) -> None:
        if self.seating.guests.pop(link, None):
            self.refresh()

    def _catch_up(self) -> None:
        model = inputs.model if (inputs := self.seating.table.inputs) else None
        self.seating.follow_people()
        if model and (players := self.seating.connected - {QUIZMASTER}) != self._on_phones:
            self._on_phones = players
            model.set_phones(players)
        if model:
            model.set_phone_notices(self._invitation(), self._waiting())
        if (state := msgspec.json.encode(self.door)) != self._saved:
            self._saved = state
            self.door.save()
        places, stage = self.seating.table.places(), model.stage_view() if model else None
        for guest in self.seating.guests.values():
            if (screen := self._screen_for(guest, places, stage)) != guest.shown:
                guest.shown = screen
                guest.link.send(screen)
        for hand in self._hands():
            hand.follow_screen()
        self.changed.emit()

    def _invitation(self) -> str:
        table = self.seating.table
        if all(self.door.holder(table.id, place.key) for place in table.places()):
            return ""
        return self.tr("Phones: {address}, code {code}").format(
            address=self.server.authority, code=self.door.spaced_code
        )

    def _waiting(self) -> str:
        """A typed name is left out, as nobody has approved it yet."""
        return (
            self.tr("A phone is waiting to be let in: open Menu, then Phones") if self.seating.claims else ""
        )

    def _screen_for(self, guest: Guest, places: list[Place], stage: StageView | None) -> replies.Reply:
        key, inputs = self.seating.place_of(guest), self.seating.table.inputs
        if not (place := next((place for place in places if place.key == key), None)):
            guest.hand = None
            return self.seating.seats_for(guest, places)
        if not (inputs and stage):
            return lobby_screen(place.person)
        if not guest.hand or guest.hand.actor != place.key:
            guest.hand = Hand(guest.link, inputs, place.key)
        return guest.hand.screen(stage, place.person)
