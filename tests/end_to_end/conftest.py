import pytest

from tests.phones.party import open_party
from tests.ui.room import open_room


@pytest.fixture(autouse=True)
def unsliced():
    """Leave slices as they are shipped."""


@pytest.fixture
def room(qapp, qtbot):
    with open_room() as room:
        room.is_patient = True
        yield room


@pytest.fixture
def party(qapp, qtbot):
    with open_party() as party:
        yield party
