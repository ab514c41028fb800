"""Whole matches played from phones in Chromium, and again in WebKit."""

import pytest

from catchgames.games.phrase.rules.state import BonusGuess, Guessing
from catchgames.games.quiz.rules.moves import Close
from catchgames.games.sketch.rules.state import TurnOver
from catchgames.rules.marks import count_points
from catchgames.rules.moves import Next, Submit
from tests.phones.browser import ZIGZAG
from tests.phones.party import until
from tests.rules.table import ANN, BO, CY, DEE, NAMES

pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium warns of its own call


@pytest.fixture(params=["chromium", "webkit"])
def browser(request):
    yield (browser := request.getfixturevalue(request.param))
    assert browser.close_pages() == []


def seat_everyone(browser, room, count):
    pages = {id: browser.open(room.link, name) for id, name in enumerate(NAMES[:count], 1)}
    until(lambda: len(room.seating.connected) == count)
    return pages


def assert_never_sent(page, secret, since=0):
    page.evaluate("0")
    assert (texts := [text.partition(",")[2] for text in page.received[since:]])  # without each one's type
    assert not [text for text in texts if f':"{secret}"' in text or "data:image" in text]


def test_a_sketch_match_from_the_lobby_with_everyone_on_phones(party, browser):
    room = party.turn_on()
    party.window.lobby.plan.change(game="sketch", short=True, draw_seconds=180)
    for name in NAMES[:3]:
        party.roster.seat(name)
    pages = seat_everyone(browser, room, 3)
    pages[DEE] = dee = browser.open(f"http://{room.server.authority}/")
    dee.look("code")
    dee.type("Code", "x")
    dee.shows("That isn't the code")
    dee.type("Code", room.admission.code)
    dee.shows("Who are you?")
    dee.look("seats")
    dee.type("Your name", "<b>Dee")
    dee.shows("<b>Dee", "#me")
    dee.look("lobby")
    party.click("Start")

    for turn in range(4):
        guesser, (first, second, slow) = party.play.guesser, party.play.drawers
        word, since = party.answer, len(pages[guesser].received)
        pages[guesser].shows("You're guessing")
        party.click("Start the race")
        for id in (slow, first, second):
            pages[id].shows(word, "#word")
            if id == slow:
                pages[id].tap("Red")
            pages[id].draw(*ZIGZAG, lift=id != slow)
        until(lambda slow=slow: count_points(party.marks(slow)) == len(ZIGZAG))
        assert party.marks(slow)[0].ink == 1
        start = party.marks(slow)[0].points[0]
        assert (start.x, start.y) == pytest.approx((320, 840), rel=0.03)
        if turn == 0:
            pages[first].reload()
            pages[first].shows(word, "#word")
        assert pages[first].has_ink()
        pages[first].tap("Done")
        pages[first].shows("You have No. 1")
        if turn == 0:
            pages[second].look("board")
            pages[first].look("token")
            pages[guesser].look("guesser")
            pages[guesser].come_back(party, "You're guessing")
        pages[second].tap("Done")
        pages[slow].shows("STOP!")
        pages[slow].hides("#board")
        pages[slow].lift()
        assert party.phase.race.order == (first, second, slow)
        party.do(Next())
        pages[guesser].shows("drawn?")
        if turn == 0:
            pages[first].come_back(party, "Peek at the word")
            pages[first].look("judge")
        assert_never_sent(pages[guesser], word, since)
        pages[first].tap("Right")
        party.reach(TurnOver)
        party.do(Next())

    assert party.finished
    dee.shows("And the winner is…")
    dee.shows("share the win")
    dee.shows("6 stars", "#score")
    dee.look("final")
    assert len(party.record.drawings()) == 12
    assert all(url.startswith(f"http://{room.server.authority}/") for url in dee.fetched)


def test_a_phrase_match_hosted_from_phones(party, browser):
    room = party.begin(3, seconds=120, short=True)
    pages = seat_everyone(browser, room, 3)
    seen, answers = set(), set()
    while not party.finished:
        host, phase, step = pages[party.play.host], party.phase, party.match.step
        id = party.play.turn if party.play.round == 1 else party.play.host % 3 + 1
        player, first_time = pages[id], type(phase) not in seen
        seen.add(type(phase))
        if party.card:
            answers.add(party.answer)
            host.shows(party.answer, "#cards")
        if first_time:
            host.come_back(party, party.stage.prompt)
            player.reload()
            player.shows(party.stage.prompt)
            host.look(f"host-{type(phase).__name__}")
        if isinstance(phase, Guessing):
            if first_time:
                player.look("buzzer")
                player.tap("Buzz")
                for page in pages.values():
                    page.shows(f"{NAMES[id - 1]} buzzed first")
                host.look("host-buzzed")
                player.look("buzzed")
                host.tap("More")
                host.look("more")
                host.tap("Back to the game")
            host.tap("Right" if first_time else f"{NAMES[id - 1]} got it")
        elif isinstance(phase, BonusGuess):
            host.tap("Right")
        elif first_time:
            host.tap(party.desk.offers[0].label)
        else:
            party.do(Next())
        until(lambda step=step: party.match.step != step)
    for id, page in pages.items():
        page.shows("Thank you for hosting") if id == ANN else page.shows(
            f"£{party.match.score(id):,}", "#score"
        )
    for answer in answers:
        assert any(f':"{answer}"' in text for text in pages[ANN].received)
        for id in (BO, CY):
            assert_never_sent(pages[id], answer)


def test_typed_answers_and_moving_a_seat_to_another_phone(party, browser, monkeypatch):
    monkeypatch.setattr("catchgames.play.model.TYPING_PATIENCE_MS", 600_000)
    room = party.begin(8, hosting="robot", typed=True, seconds=120)
    old, new = browser.open(room.link, "Ann"), browser.open(room.link)
    new.shows("has a phone")
    new.look("seats-full")
    new.tap("Ann")
    new.shows("ask at the computer")
    new.look("claim")
    party.window.phones.show_sheet()
    party.click("Allow")
    party.click("Done")
    old.shows("moved to another phone")
    party.do(Next(), Next())
    new.tap("Buzz")
    new.shows("type your answer")
    new.type("Your answer", "a wild guess")
    until(lambda: party.phase.tries)
    new.tap("Buzz")
    new.shows("type your answer")
    new.look("typing")
    new.type("Your answer", party.answer)
    new.shows("£100", "#score")
    assert party.match.score(ANN) == 100


def test_a_quiz_with_a_long_register_and_the_quizmaster_on_a_phone(party, browser):
    party.gather([f"Pupil {number}" for number in range(28)], quizmaster=True, pictures=1, seconds=120)
    ann, host = browser.open(party.room.link), browser.open(party.room.link)
    ann.shows("Pupil 27")
    assert ann.box("#name")["bottom"] <= ann.evaluate("innerHeight")
    ann.type("Your name", "Ann")
    host.shows("has a phone")
    host.tap("Quizmaster")
    party.click("Phones")
    party.click("Allow: Quizmaster")
    party.click("Done")
    host.tap("Start on phones")
    host.tap("Yes")
    ann.shows("What do you see?")
    ann.type("Your answer", "a bird in the hand is worth two in the bush")
    ann.shows("Sent!")
    ann.look("answered")
    for player, text in enumerate(("every cloud has a silver lining", "look before you leap"), 1):
        party.model.do(Submit(text), player)
    party.model.do(Close())
    host.shows("Accept: a bird")
    host.look("checking")
    clipped = "[...document.querySelectorAll('.player')].some((it) => it.scrollHeight > it.clientHeight)"
    assert not host.evaluate(clipped)
    host.tap("Accept: a bird")
    host.tap("Show the answer")
    ann.shows("Right!")
    host.tap("Final standings")
    until(lambda: party.model.match.is_over)
