import pytest

from catchgames.play import supply
from catchgames.storage.database import Database
from tests.play.evening import DECK, Evening


@pytest.fixture(autouse=True)
def small_deck(monkeypatch):
    monkeypatch.setattr(supply, "builtin_pack", lambda: DECK)


@pytest.fixture
def open_database(data_folder):
    """Open the saved matches, as a new launch does."""
    opened = []

    def open_database(folder=data_folder):
        opened.append(Database(folder))
        return opened[-1]

    yield open_database
    for database in opened:
        database.connection.close()


@pytest.fixture
def start(qapp, open_database):
    """Start a match. Each call is a new launch of the program."""
    evenings = []

    def start(players=3, database=None, **how):
        evenings.append(Evening(database or open_database(), players, **how))
        return evenings[-1]

    yield start
    for evening in evenings:
        evening.model.close()
