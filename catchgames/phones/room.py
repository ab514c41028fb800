"""Everyone who has a phone out: passing on their moves, and keeping their screens up to date."""

import msgspec
from PySide6.QtCore import QObject, Qt, QTimer, Signal

from catchgames.phones import messages, replies
from catchgames.phones.admission import Admission
from catchgames.phones.link import Link
from catchgames.phones.screens import lobby_screen
from catchgames.phones.seat_list import SeatList
from catchgames.phones.seated_phone import SeatedPhone
from catchgames.phones.seating import Guest, Seating
from catchgames.phones.server import Server
from catchgames.play.views import Joining, Offer, StageView
from catchgames.rules.moves import Actor


class Room(QObject):
    changed = Signal()

    def __init__(
        self, host: str, port: int, admission: Admission, seats: SeatList, parent: QObject | None = None
    ) -> None:
        """Start listening, or raise OSError."""
        server = Server(host, port)
        super().__init__(parent)
        admission.move(host, server.port)
        self.server, self.admission, self.seating = server, admission, Seating(admission, seats, self)
        self._open, self._saved = True, b""
        self._on_phones: set[int] = set()
        # Phones are told once the stage has been, and once for any number of changes.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._catch_up)
        self._tapped: set[Link] = set()
        self._after_taps = QTimer(self, singleShot=True, interval=0)
        self._after_taps.timeout.connect(self._answer_taps)
        self.server.heard.connect(self._hear, Qt.ConnectionType.QueuedConnection)
        self.server.lost.connect(self._lose, Qt.ConnectionType.QueuedConnection)
        self.seating.reseated.connect(self.refresh)
        self.server.start()
        self.refresh()

    @property
    def link(self) -> str:
        return f"http://{self.server.authority}/#{self.admission.secret}"

    @property
    def joining(self) -> Joining:
        names_wait = bool(self.seating.unapproved)
        return Joining(self.link, self.server.authority, self.admission.spaced_code, names_wait)

    def say_goodbye(self) -> None:
        """Tell every phone not to wait for the game to come back."""
        for link in self.seating.guests:
            link.send(replies.Refused(self.tr("Phones have been turned off.")))

    def close(self) -> None:
        self._open = False
        self._soon.stop()
        self.seating.guests.clear()
        self.server.stop()
        if inputs := self.seating.seats.inputs:
            inputs.model.set_phones(())
            inputs.model.set_phone_notices("", "")

    def move_to(self, seats: SeatList) -> None:
        self.seating.move_to(seats)
        self._on_phones = set()
        if inputs := seats.inputs:
            inputs.delays = self._delays
            inputs.refused.connect(self._explain)
            inputs.asked.connect(self._ask)
            inputs.model.published.connect(self.refresh)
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
        elif guest.phone:
            guest.phone.hear(message, arrived)
            if isinstance(message, messages.Pick):
                self._tapped.add(link)
                if not self._after_taps.isActive():
                    self._after_taps.start()

    def _answer_taps(self) -> None:
        """Bring up to date just the phones that have tapped. A burst of answers shares one write to disk."""
        tapped, self._tapped = self._tapped, set()
        if self._soon.isActive() or not (self._open and (inputs := self.seating.seats.inputs)):
            return
        inputs.model.save()
        stage = inputs.model.stage_view()
        for guest in filter(None, map(self.seating.guests.get, tapped)):
            if guest.phone and isinstance(guest.shown, replies.Screen):
                guest.show(guest.phone.screen(stage, guest.shown.me))
                guest.phone.follow_screen()

    def _phones(self) -> list[SeatedPhone]:
        return [guest.phone for guest in self.seating.guests.values() if guest.phone]

    def _delays(self) -> dict[Actor, int]:
        return {phone.actor: phone.link.delay.allowance for phone in self._phones()}

    def _explain(self, actor: Actor, words: str) -> None:
        self._send_to(actor, replies.Note(words))

    def _ask(self, actor: Actor, offer: Offer) -> None:
        self._send_to(actor, replies.Ask(offer.id, offer.question))

    def _send_to(self, actor: Actor, reply: replies.Reply) -> None:
        for phone in self._phones():
            if phone.actor == actor:
                phone.link.send(reply)

    def _lose(self, link: Link) -> None:
        if self.seating.guests.pop(link, None):
            self.refresh()

    def _catch_up(self) -> None:
        model = inputs.model if (inputs := self.seating.seats.inputs) else None
        self.seating.follow_people()
        if model and (players := self.seating.connected) != self._on_phones:
            self._on_phones = players
            model.set_phones(players)
        if model:
            model.save()
            model.set_phone_notices(self._invitation(), self._waiting(), self.joining)
        if (state := msgspec.json.encode(self.admission)) != self._saved:
            self._saved = state
            self.admission.save()
        self._soon.stop()  # What has just been published is about to be sent.
        people, stage = dict(self.seating.seats.places()), model.stage_view() if model else None
        choices = self.seating.choices()
        for guest in self.seating.guests.values():
            guest.show(self._screen_for(guest, people, stage) or self.seating.seats_for(guest, choices))
        for phone in self._phones():
            phone.follow_screen()
        self.changed.emit()

    def _invitation(self) -> str:
        seats = self.seating.seats
        keys = (place.key for place in seats.places())
        if not seats.settings.gathers and self.admission.held(seats.id).issuperset(keys):
            return ""
        return self.tr("Phones: {address}, code {code}").format(
            address=self.server.authority, code=self.admission.spaced_code
        )

    def _waiting(self) -> str:
        if self.seating.claims:
            return self.tr("A phone is waiting to be let in: open Menu, then Phones")
        if self.seating.unapproved:
            return self.tr("Names are waiting for approval: open Menu, then Phones")
        return ""

    def _screen_for(
        self, guest: Guest, people: dict[int, replies.Person], stage: StageView | None
    ) -> replies.Screen | None:
        key, inputs = self.seating.place_of(guest), self.seating.seats.inputs
        if key is None or key not in people:
            guest.phone = None
            return None
        if not (inputs and stage):
            return lobby_screen(people[key])
        if not guest.phone or guest.phone.actor != key:
            guest.phone = SeatedPhone(guest.link, inputs, key)
        return guest.phone.screen(stage, people[key])
