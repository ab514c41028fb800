import pytest

from tests.ui.room import open_room


@pytest.fixture
def room(qapp, qtbot):
    with open_room() as room:
        yield room
