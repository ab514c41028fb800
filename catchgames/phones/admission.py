"""Who gets in: the link's secret, the short code and each seat's token. They outlast a restart."""

import logging
import secrets
import time
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Annotated, Self

import msgspec
from msgspec import Meta, Struct, field

from catchgames.cards.files import write_file
from catchgames.phones.seat_list import Place
from catchgames.storage.folders import data_folder

USUAL_PORT = 8642
TRIES_EACH, TRIES_AN_ADDRESS, TRIES_IN_ALL = 5, 200, 500
_AN_EVENING_SECONDS = 12 * 3600


def _new_secret() -> str:
    return secrets.token_urlsafe(16)


def _new_code() -> str:
    return f"{secrets.randbelow(10**6):06}"


def _same(given: str, wanted: str) -> bool:
    return secrets.compare_digest(given.encode(), wanted.encode())


def _file() -> Path:
    return data_folder() / "phones.json"


class Ticket(Struct, eq=False):
    """One phone's right to one person's seat."""

    name: str
    places: dict[str, int]
    """That person's place in each lobby or match where they have sat."""
    token: str = field(default_factory=_new_secret)
    typed: str = ""
    """The name that they asked for, until the desk has allowed or refused it."""


class Admission(Struct):
    host: str = ""
    port: Annotated[int, Meta(ge=0, lt=2**16)] = USUAL_PORT
    secret: str = field(default_factory=_new_secret)
    code: str = field(default_factory=_new_code)
    tickets: list[Ticket] = []
    wrong_codes: dict[str, int] = {}
    """By the address and the browser that they came from."""

    @classmethod
    def load(cls, however_old: bool = False) -> Self:
        """Return the door as it was earlier this evening, or a new one."""
        try:
            if however_old or time.time() - _file().stat().st_mtime < _AN_EVENING_SECONDS:
                return msgspec.json.decode(_file().read_bytes(), type=cls)
        except (OSError, ValueError, msgspec.DecodeError):
            pass
        return cls()

    @property
    def spaced_code(self) -> str:
        return f"{self.code[:3]} {self.code[3:]}"

    def save(self) -> None:
        try:
            write_file(_file(), msgspec.json.encode(self), 0o600)
        except OSError as error:
            logging.getLogger(__name__).warning("Phones will have to join again after a restart: %s", error)

    def move(self, host: str, port: int) -> None:
        """Note where the game listens. Browsers keep tokens by address, so a move frees every seat."""
        if (host, port) != (self.host, self.port):
            self.host, self.port, self.tickets = host, port, []

    def renew(self) -> None:
        """Change the secret and the code. Those who have a seat keep it."""
        self.secret, self.code, self.wrong_codes = _new_secret(), _new_code(), {}

    def ticket(self, token: str) -> Ticket | None:
        return next((ticket for ticket in self.tickets if _same(token, ticket.token)), None)

    def knows_secret(self, secret: str) -> bool:
        return _same(secret, self.secret)

    def has_tries(self, peer: str, browser: str = "") -> bool:
        wrong = Counter(self.wrong_codes)
        nearby = sum(count for source, count in wrong.items() if source.partition(" ")[0] == peer)
        return (
            wrong[f"{peer} {browser}"] < TRIES_EACH
            and nearby < TRIES_AN_ADDRESS
            and wrong.total() < TRIES_IN_ALL
        )

    def try_code(self, code: str, peer: str, browser: str = "") -> bool:
        if not self.has_tries(peer, browser):
            return False
        if not (right := _same("".join(filter(str.isalnum, code)), self.code)):
            source = f"{peer} {browser}"
            self.wrong_codes[source] = self.wrong_codes.get(source, 0) + 1
        return right

    def held(self, seats: str) -> set[int]:
        return {ticket.places[seats] for ticket in self.tickets if seats in ticket.places}

    def holder(self, seats: str, key: int) -> Ticket | None:
        return next((ticket for ticket in self.tickets if ticket.places.get(seats) == key), None)

    def follow(self, seats: str, places: Sequence[Place], present: Collection[Ticket]) -> None:
        """Keep tickets with their people: by place through a change of name, and by name to a new match.

        Only those `present` take new seats, so that this afternoon's visitors hold none this evening.
        """
        names = {place.key: place.person.name for place in places}
        self.tickets = [t for t in self.tickets if seats not in t.places or t.places[seats] in names]
        for ticket in self.tickets:
            if seats in ticket.places:
                ticket.name = names[ticket.places[seats]] or ticket.name
            elif ticket.name and ticket in present:
                for key, name in names.items():
                    if name.casefold() == ticket.name.casefold() and not self.holder(seats, key):
                        ticket.places[seats] = key
                        break
