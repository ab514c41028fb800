import pytest

from tests.phones.chromium import Chromium
from tests.phones.party import open_party
from tests.phones.webkit import open_webkit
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


@pytest.fixture(scope="module")
def chromium(qapp):
    yield (browser := Chromium())
    browser.quit()


@pytest.fixture(scope="module")
def webkit(qapp, tmp_path_factory):
    with open_webkit(tmp_path_factory.mktemp("webkit")) as browser:
        yield browser
