"""Both games played from phones in Safari's engine."""

import shutil
from contextlib import ExitStack

import pytest

from catchgames.games.sketch.rules.state import TurnOver
from catchgames.rules.marks import count_points
from catchgames.rules.moves import Next
from tests.end_to_end.test_phones import ZIGZAG
from tests.phones.browser import HAS_INK, look
from tests.phones.party import until
from tests.phones.webkit import DRIVER, WebKitPage
from tests.rules.table import ANN, BO, CY
from tests.ui.elsewhere import x_display

pytestmark = [
    pytest.mark.skipif(not (DRIVER and shutil.which("Xvfb")), reason="needs WebKitGTK and Xvfb"),
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),  # Selenium warns of its own call
]


@pytest.fixture(scope="module")
def windows(qapp, tmp_path_factory):
    with ExitStack() as stack:
        display, pages = stack.enter_context(x_display("1280x900")), []
        for _ in range(2):
            pages.append(WebKitPage(display, tmp_path_factory.mktemp("webkit")))
            stack.callback(pages[-1].quit)
        yield pages


@pytest.fixture
def phones(windows):
    yield windows
    assert [page.evaluate("window.errors") for page in windows] == [[], []]


def test_a_race_is_drawn_and_judged(party, phones):
    room, (bo, cy) = party.begin(3, game="sketch", draw_seconds=180), phones
    bo.join(room.link, "Bo")
    cy.join(room.link, "Cy")
    party.click("Start the race")
    for page, ink in ((bo, "Red"), (cy, "Brown")):
        page.shows(party.answer, "#word")
        assert not page.evaluate(HAS_INK)
        page.tap(ink)
        page.draw(*ZIGZAG)
    until(lambda: count_points(party.marks(BO)) == count_points(party.marks(CY)) == len(ZIGZAG))
    (stroke,) = party.marks(BO)
    assert (stroke.ink, stroke.points[0].x, stroke.points[0].y) == pytest.approx((1, 320, 840), rel=0.03)
    bo.reload()
    bo.shows(party.answer, "#word")
    until(lambda: bo.evaluate(HAS_INK))
    look(bo, "webkit-board")
    bo.tap("Done")
    cy.shows("STOP!")
    party.do(Next())
    cy.tap("Right")
    party.reach(TurnOver)
    bo.shows("3 stars", "#score")


def test_a_card_is_buzzed_for_and_paid(party, phones):
    room, (host, bo) = party.begin(8, seconds=120, own_cards=1), phones
    host.join(room.link, "Ann")
    bo.join(room.link, "Bo")
    party.do(Next())
    host.tap("Show the picture")
    host.shows(party.answer, "#cards")
    bo.tap("Buzz")
    host.shows("Bo buzzed first")
    look(host, "webkit-host")
    host.tap("Right")
    bo.shows("£200", "#score")


def test_an_answer_is_typed(party, phones, monkeypatch):
    monkeypatch.setattr("catchgames.play.model.TYPING_PATIENCE_MS", 600_000)
    ann = phones[0]
    ann.join(party.begin(hosting="robot", typed=True, seconds=120).link, "Ann")
    party.do(Next(), Next())
    ann.tap("Buzz")
    ann.shows("type your answer")
    ann.type(party.answer)
    until(lambda: party.match.score(ANN) == 100)
