"""Letting phones in, and who sits where."""

from contextlib import suppress
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from catchgames.phones import messages, replies
from catchgames.phones.admission import Admission, Ticket
from catchgames.phones.link import Link
from catchgames.phones.seat_list import NoSeat, SeatList
from catchgames.phones.seated_phone import SeatedPhone
from catchgames.play.newcomers import animal_name
from catchgames.play.viewers import holds_a_secret
from catchgames.rules.moves import QUIZMASTER
from catchgames.rules.players import tidy


@dataclass(eq=False)
class Guest:
    """A connection that has been let in."""

    link: Link
    ticket: Ticket | None
    claim: int | str | None = None
    """The place that it has asked the desk for, or the name that it wants to add."""
    phone: SeatedPhone | None = None
    shown: replies.Reply | None = None

    def show(self, screen: replies.Reply) -> None:
        if screen != self.shown:
            self.shown = screen
            self.link.send(screen)


class Seating(QObject):
    joined = Signal(str)
    reseated = Signal()
    """Something was decided at the desktop."""

    def __init__(self, admission: Admission, seats: SeatList, parent: QObject | None) -> None:
        super().__init__(parent)
        self.admission, self.seats = admission, seats
        self.guests: dict[Link, Guest] = {}
        self._present: set[Ticket] = set()
        """The tickets that have been shown since phones were turned on."""

    @property
    def connected(self) -> set[int]:
        """The places whose phones can be reached."""
        return {key for guest in self.guests.values() if (key := self.place_of(guest)) is not None}

    @property
    def claims(self) -> list[tuple[Guest, str]]:
        """Each phone that waits for the desk, and the name that it wants."""
        names: dict[object, str] = {place.key: place.person.name for place in self.seats.places()}
        wanted = (
            (g, g.claim if isinstance(g.claim, str) else names.get(g.claim)) for g in self.guests.values()
        )
        return [(guest, name) for guest, name in wanted if name]

    def move_to(self, seats: SeatList) -> None:
        self.seats = seats
        for guest in self.guests.values():
            guest.phone = guest.claim = None

    def choices(self) -> tuple[replies.SeatChoice, ...]:
        held = self.admission.held(self.seats.id)
        return tuple(
            replies.SeatChoice(key, person, key in held) for key, person in self.seats.places() if person.name
        )

    def seats_for(self, guest: Guest, choices: tuple[replies.SeatChoice, ...]) -> replies.Seats:
        """Return the screen for someone who has yet to sit down."""
        name = guest.claim
        if isinstance(name, int):
            name = next((choice.person.name for choice in choices if choice.place == name), "")
        words = self.tr("To play as {name}, ask at the computer: open Phones, then Allow.")
        return replies.Seats(choices, words.format(name=name) if name else "")

    def allow_new_names(self, as_animals: bool = False) -> None:
        """Let in everyone who waits with a name of their own. Claims to a seat are left to be looked at."""
        for guest in list(self.guests.values()):
            if isinstance(guest.claim, str):
                if as_animals:
                    people = [place.person for place in self.seats.places() if place.person.name]
                    guest.claim = animal_name([p.name for p in people], [p.avatar for p in people])
                self.settle_claim(guest, True)

    def settle_claim(self, guest: Guest, allowed: bool) -> None:
        key, guest.claim = guest.claim, None
        if key is None or guest.link not in self.guests:
            return
        if allowed and isinstance(key, str):
            self._add(guest, key)
        elif allowed and isinstance(key, int):
            self._evict(key, self.tr("Your seat has moved to another phone."))
            self._seat(guest, key)
        else:
            guest.link.send(replies.Note(self.tr("The desk said no. Choose again.")))
        self.reseated.emit()

    def remove(self, key: int, name_too: bool = False) -> None:
        """Take a seat's phone away. The code changes, or it could come straight back."""
        self._evict(key, self.tr("This phone was removed from the game."))
        if name_too:
            self.seats.remove(key)
        self.renew()

    def renew(self) -> None:
        """Change the secret and the code, and turn away whoever has yet to take a seat."""
        self.admission.renew()
        self._dismiss(None, replies.Refused(self.tr("The code has changed. Scan again, or type it.")))
        self.reseated.emit()

    def place_of(self, guest: Guest) -> int | None:
        ticket = guest.ticket
        return ticket.places.get(self.seats.id) if ticket and ticket in self.admission.tickets else None

    def greet(self, link: Link, hello: messages.Hello) -> None:
        admission = self.admission
        if ticket := admission.ticket(hello.token):
            self._dismiss(ticket, replies.Replaced())
            self.guests[link] = Guest(link, ticket)
        elif admission.knows_secret(hello.secret) or (
            hello.code and admission.try_code(hello.code, link.peer, hello.browser)
        ):
            self.guests[link] = Guest(link, None)
            link.send(replies.Welcome(secret=admission.secret))
        else:
            if not hello.code:
                words = self.tr("That link is out of date. Scan again, or type the code.")
            elif admission.has_tries(link.peer, hello.browser):
                words = self.tr("That isn't the code. Try again.")
            else:
                words = self.tr("Too many tries. Scan the QR code, or ask for a new code.")
            link.send(replies.Refused(words))
            link.close()

    def choose_seat(self, guest: Guest, wish: messages.Sit | messages.AddName | messages.Stand) -> None:
        self.follow_people()  # The table may have only just changed, and its seats still look free.
        guest.claim = None
        if self.place_of(guest) is not None:
            # In a match, changing seats would be a way to read someone else's secrets.
            if isinstance(wish, messages.Stand) and not self.seats.inputs:
                self._tear_up(guest.ticket)
                guest.ticket = None
                guest.link.send(replies.Welcome(secret=self.admission.secret))
        elif isinstance(wish, messages.Sit):
            self._ask_for_place(guest, wish.place)
        elif isinstance(wish, messages.AddName):
            self._ask_for_name(guest, tidy(wish.name))

    def _ask_for_place(self, guest: Guest, key: int) -> None:
        inputs = self.seats.inputs
        if self.admission.holder(self.seats.id, key) or (inputs and holds_a_secret(inputs.model.record, key)):
            guest.claim = key
        else:
            self._seat(guest, key)

    def _ask_for_name(self, guest: Guest, name: str) -> None:
        listed = {place.person.name.casefold(): place.key for place in self.seats.places()}
        if name and name.casefold() in listed:
            self._ask_for_place(guest, listed[name.casefold()])
        elif name and QUIZMASTER in listed.values():
            guest.claim = name
        else:
            self._add(guest, name)

    def _add(self, guest: Guest, name: str) -> None:
        try:
            self._seat(guest, self.seats.add(name))
        except NoSeat as reason:
            guest.link.send(replies.Note(str(reason)))

    def _seat(self, guest: Guest, key: int) -> None:
        if name := next((place.person.name for place in self.seats.places() if place.key == key), ""):
            self._tear_up(guest.ticket)
            guest.ticket = Ticket(name, {self.seats.id: key})
            self.admission.tickets.append(guest.ticket)
            guest.link.send(replies.Welcome(token=guest.ticket.token))
            self.joined.emit(name)

    def _tear_up(self, ticket: Ticket | None) -> None:
        self.admission.tickets = [other for other in self.admission.tickets if other is not ticket]

    def _evict(self, key: int, words: str) -> None:
        if ticket := self.admission.holder(self.seats.id, key):
            self._tear_up(ticket)
            self._dismiss(ticket, replies.Refused(words))

    def _dismiss(self, ticket: Ticket | None, farewell: replies.Reply) -> None:
        for link in [link for link, guest in self.guests.items() if guest.ticket is ticket]:
            del self.guests[link]
            link.send(farewell)
            link.close()

    def _bring_to_lobby(self) -> None:
        """Add the names of those who joined during a match."""
        here = [guest.ticket for guest in self.guests.values()]
        for ticket in self.admission.tickets:
            if (
                ticket in here
                and self.seats.id not in ticket.places
                and QUIZMASTER not in ticket.places.values()
            ):
                with suppress(NoSeat):
                    ticket.places[self.seats.id] = self.seats.add(ticket.name)

    def follow_people(self) -> None:
        self._present.update(guest.ticket for guest in self.guests.values() if guest.ticket)
        self.admission.follow(self.seats.id, self.seats.places(), self._present)
        if not self.seats.inputs:
            self._bring_to_lobby()
