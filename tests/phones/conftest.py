import pytest

from catchgames.play import supply
from tests.phones.handset import Handset
from tests.phones.party import open_party, until
from tests.play.evening import DECK


@pytest.fixture
def party(qapp, qtbot, monkeypatch):
    monkeypatch.setattr(supply, "builtin_pack", lambda: DECK)
    with open_party() as party:
        yield party


@pytest.fixture
def phone(party):
    """Connect a phone, and perhaps take a seat with it."""
    phones = []

    def phone(name=None, **how):
        phones.append(Handset(party.room, **how))
        return phones[-1].sit(name) if name else phones[-1]

    yield phone
    for each in phones:
        each.close()


@pytest.fixture
def handled(party):
    """Wait until the game has dealt with all that a seated phone has sent."""

    def handled(phone):
        heard = []
        party.room.server.heard.connect(note := lambda link, message, at: heard.append(message))
        phone.send("typing")
        until(lambda: any(type(message).__name__ == "Typing" for message in heard))
        party.room.server.heard.disconnect(note)
        for _ in range(3):
            until(lambda: True)

    return handled
