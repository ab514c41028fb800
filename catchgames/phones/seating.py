"""Letting phones in, and who sits where."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from catchgames.phones import messages, replies
from catchgames.phones.admission import Admission, Ticket
from catchgames.phones.link import Link
from catchgames.phones.seat_list import NoSeat, SeatList
from catchgames.phones.seated_phone import SeatedPhone
from catchgames.play.newcomers import animal_name
from catchgames.play.viewers import holds_a_secret
from catchgames.rules.moves import QUIZMASTER, Rename
from catchgames.rules.players import tidy
from catchgames.rules.refusals import Refusal


@dataclass(eq=False)
class Guest:
    """A connection that has been let in."""

    link: Link
    ticket: Ticket | None
    claim: int | None = None
    """The place that it has asked the desk for."""
    unseated: str = ""
    """Why its ticket has no place here."""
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
        return [(guest, name) for guest in self.guests.values() if (name := names.get(guest.claim))]

    @property
    def unapproved(self) -> list[Ticket]:
        """The tickets whose typed names wait for the desk."""
        return [ticket for ticket in self.admission.tickets if ticket.typed and ticket in self._present]

    def move_to(self, seats: SeatList) -> None:
        self.seats = seats
        for guest in self.guests.values():
            guest.phone, guest.claim, guest.unseated = None, None, ""

    def choices(self) -> tuple[replies.SeatChoice, ...]:
        held = self.admission.held(self.seats.id)
        return tuple(
            replies.SeatChoice(key, person, key in held) for key, person in self.seats.places() if person.name
        )

    def seats_for(self, guest: Guest, choices: tuple[replies.SeatChoice, ...]) -> replies.Seats:
        """Return the screen for someone who has yet to sit down."""
        name = next((choice.person.name for choice in choices if choice.place == guest.claim), "")
        words = self.tr("To play as {name}, ask at the computer: open Phones, then Allow.")
        return replies.Seats(choices, words.format(name=name) if name else guest.unseated)

    def settle_name(self, ticket: Ticket, allowed: bool) -> None:
        """Give a player the name that they typed, or leave them their animal's."""
        name, ticket.typed, inputs = ticket.typed, "", self.seats.inputs
        if allowed and name:
            key = ticket.places.get(self.seats.id) if inputs else None
            try:
                if inputs and key:
                    inputs.model.do(Rename(key, name))
            except Refusal:
                for guest in (guest for guest in self.guests.values() if guest.ticket is ticket):
                    guest.link.send(replies.Note(self.tr("Someone else has had that name in this match")))
            else:  # Any other match knows them as an animal.
                ticket.name, ticket.places = name, {self.seats.id: key} if key else {}
        self.reseated.emit()

    def settle_claim(self, guest: Guest, allowed: bool) -> None:
        key, guest.claim = guest.claim, None
        if key is None or guest.link not in self.guests:
            return
        if allowed:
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
        self.follow_people()  # The match may have only just changed, and its seats still look free.
        guest.claim = None
        # In a match, changing seats would be a way to read someone else's secrets.
        if (is_seated := self.place_of(guest) is not None) and self.seats.inputs:
            return
        if isinstance(wish, messages.Stand) and (is_seated or guest.unseated):
            self._tear_up(guest.ticket)
            guest.ticket, guest.unseated = None, ""
            guest.link.send(replies.Welcome(secret=self.admission.secret))
        elif isinstance(wish, messages.Sit) and not is_seated:
            self._ask_for_place(guest, wish.place)
        elif isinstance(wish, messages.AddName) and not is_seated:
            self._ask_for_name(guest, tidy(wish.name))

    def _ask_for_place(self, guest: Guest, key: int) -> None:
        inputs = self.seats.inputs
        if self.admission.holder(self.seats.id, key) or (inputs and holds_a_secret(inputs.model.record, key)):
            guest.claim = key
        else:
            self._seat(guest, key)

    def _ask_for_name(self, guest: Guest, name: str) -> None:
        listed = {place.person.name.casefold(): place.key for place in self.seats.places()}
        waits = name and self.seats.settings.approves_names
        here = self._present.intersection(self.admission.tickets)
        taken = {each.casefold() for ticket in here for each in (ticket.name, ticket.typed)}
        if waits and name.casefold() in taken:
            words = self.tr("Another phone has that name. Add an initial or, if it's you, pick your seat.")
            guest.link.send(replies.Note(words))
        elif name and name.casefold() in listed:
            self._ask_for_place(guest, listed[name.casefold()])
        elif waits:
            self._issue(guest, Ticket("", {}, typed=name))
        else:
            try:
                self._seat(guest, self.seats.add(name))
            except NoSeat as reason:
                guest.link.send(replies.Note(str(reason)))

    def _seat(self, guest: Guest, key: int) -> None:
        if name := next((place.person.name for place in self.seats.places() if place.key == key), ""):
            self._issue(guest, Ticket(name, {self.seats.id: key}))
            self.joined.emit(name)

    def _issue(self, guest: Guest, ticket: Ticket) -> None:
        self._tear_up(guest.ticket)
        guest.ticket = ticket
        self.admission.tickets.append(ticket)
        guest.link.send(replies.Welcome(token=ticket.token))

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

    def _bring_along(self, ticket: Ticket, link: Link) -> None:
        """Add a ticket's holder to this match, if it is one that takes them unasked. Or raise NoSeat."""
        seats = self.seats
        if seats.inputs and not ticket.name:
            ticket.places[seats.id] = seats.add(name := animal_name(seats.inputs.model.match.players))
            if ticket.typed:
                link.send(
                    replies.Note(self.tr("You're {name} until your name is approved").format(name=name))
                )
        elif not seats.inputs and (ticket.typed or not ticket.name):  # The lobby would remember an animal.
            raise NoSeat(self.tr("You're in as soon as the game starts."))
        elif not seats.inputs or seats.settings.gathers:
            ticket.places[seats.id] = seats.add(ticket.name)

    def follow_people(self) -> None:
        self._present.update(guest.ticket for guest in self.guests.values() if guest.ticket)
        self.admission.follow(self.seats.id, self.seats.places(), self._present)
        here = {guest.ticket: guest for guest in self.guests.values()}
        for ticket in filter(here.__contains__, self.admission.tickets):
            here[ticket].unseated = ""
            try:
                if self.seats.id not in ticket.places and QUIZMASTER not in ticket.places.values():
                    self._bring_along(ticket, here[ticket].link)
            except NoSeat as reason:
                here[ticket].unseated = str(reason)
