"""The phone's page in Chromium, which can emulate touch, pens and dark mode."""

import pytest
from PIL import Image

from catchgames.games.phrase.rules.moves import Hint
from catchgames.games.sketch.rules import heats
from catchgames.games.sketch.rules.moves import StartHeat
from catchgames.games.sketch.rules.state import RaceReplay
from catchgames.play.inputs import Inputs
from catchgames.rules.marks import ERASER, TakeBack, Wipe, count_points
from catchgames.rules.moves import Buzz, Next
from tests.phones.browser import SIZES, ZIGZAG
from tests.phones.party import until
from tests.rules.table import ANN, BO, CY, DEE


@pytest.fixture
def browser(chromium):
    yield chromium
    assert chromium.close_pages() == []


def test_a_drawing_outlasts_a_reload_a_lost_link_and_a_restart(party, browser, monkeypatch):
    room = party.begin(3, game="sketch", draw_seconds=0, young=[BO])
    bo = browser.open(room.link, "Bo")
    bo.come_back(party, "Phones ready")
    monkeypatch.setattr(heats, "COUNT_IN_MS", 600_000)
    party.click("Start the race")
    bo.come_back(party, "Get ready")
    bo.look("count-in")
    party.do(Next())
    bo.shows(party.answer, "#word")
    bo.tap("Done")
    bo.shows("Draw something first", "#note")
    bo.tap("Red")
    bo.draw(*ZIGZAG)
    until(lambda: count_points(party.marks(BO)) == 5)
    bo.reload()
    bo.shows(party.answer, "#word")
    assert bo.has_ink()
    bo.look("young")

    bo.cut_link()
    until(
        lambda: any(
            offer.label == "Bo goes on here" and offer.look == "player" for offer in party.desk.offers
        )
    )
    bo.tap("Clear")
    assert not bo.has_ink()
    bo.tap("Undo")
    bo.tap("Eraser")
    bo.draw((0.1, 0.1), (0.2, 0.1))
    bo.mend_link()
    until(lambda: count_points(party.marks(BO)) == 7)

    party.quit()
    bo.shows("Reconnecting", "#offline")
    bo.tap("Blue")
    bo.draw((0.3, 0.9), (0.7, 0.9), pressure=0.25)
    party.launch()
    party.click("Resume")
    bo.shows("Paused")
    bo.look("paused")
    party.click("Carry on")
    until(lambda: count_points(party.marks(BO)) == 9)
    red, wipe, undo, rubbed, blue = party.marks(BO)
    assert (red.ink, type(wipe), type(undo), rubbed.ink, blue.ink) == (1, Wipe, TakeBack, ERASER, 2)
    assert (red.points[0].x, red.points[0].y) == pytest.approx((320, 840), abs=6)
    assert blue.points[0].pressure == 0.25
    bo.tap("Done")
    bo.shows("Cy, take the pen")
    assert party.desk.offers[0].command == StartHeat((CY,))


def test_a_quizmasters_phone_pays_any_of_eight(party, browser):
    room = party.begin(8, hosting="quizmaster", seconds=120, own_cards=1)
    quizmaster = browser.open(room.link, "Quizmaster")
    party.do(Next(), Next())
    quizmaster.shows(party.answer, "#cards")
    quizmaster.look("host-of-eight")
    quizmaster.tap("Hal got it")
    until(lambda: party.match.score(8) == 200)


def test_the_hosts_pay_buttons_stay_put_and_the_answer_stays_in_sight(party, browser):
    room = party.begin(8, seconds=120, own_cards=1)
    host = browser.open(room.link, "Ann")
    party.do(Next(), Next(), Hint())
    host.shows("Hal", "#seats-zone")
    host.evaluate("new Promise((done) => setTimeout(done, 1000))")
    place = host.box("[aria-label='Dee got it']")
    party.do(Buzz(BO), by=BO)
    host.shows("Right", "#step-zone")
    assert host.box("[aria-label='Dee got it']") == place
    assert host.box(".card p")["bottom"] <= host.box("#news")["bottom"]
    host.tap("Dee got it", hastily=True)
    until(lambda: party.match.score(DEE) == 200)


def test_a_second_tap_on_ones_name_does_not_buzz(party, browser):
    room = party.begin(seconds=120, own_cards=1)
    party.do(Next(), Next())
    bo = browser.open(room.link)
    bo.evaluate(
        """new MutationObserver((_, watcher) => {
          const buzzer = document.querySelector(".buzz");
          if (buzzer) watcher.disconnect();
          buzzer?.dispatchEvent(new PointerEvent("pointerdown"));
        }).observe(document, { subtree: true, childList: true })"""
    )
    bo.tap("Bo")
    bo.shows("only just changed", "#note")
    assert party.phase.buzzed is None


def start_drawing(party, browser):
    room = party.begin(3, game="sketch", draw_seconds=0)
    bo, cy = browser.open(room.link, "Bo"), browser.open(room.link, "Cy")
    party.click("Start the race")
    for page in (bo, cy):
        page.shows(party.answer, "#word")
    return bo, cy


def test_strokes_colour_and_done_made_without_a_link_outlast_a_reload_and_count(party, browser):
    bo, cy = start_drawing(party, browser)
    bo.tap("Red")
    bo.cut_link()
    bo.draw(*ZIGZAG)
    bo.reload()
    until(lambda: count_points(party.marks(BO)) == 5)
    bo.cut_link()
    bo.draw(*ZIGZAG)
    bo.tap("Done")
    bo.shows("once the link is back", "#note")
    cy.draw(*ZIGZAG)
    cy.tap("Done")
    party.reach(RaceReplay)
    bo.reload()
    until(lambda: party.phase.race.order == (BO, CY))
    assert [(mark.ink, len(mark.points)) for mark in party.marks(BO)] == [(1, 5), (1, 5)]


def test_a_resting_hand_neither_draws_nor_presses_and_a_new_word_is_asked_about(party, browser):
    bo, _ = start_drawing(party, browser)
    bo.touch("Start", palm=(0.8, 0.8))
    bo.touch("Start", palm=(0.8, 0.8), finger=ZIGZAG[0])
    for place in ZIGZAG[1:]:
        bo.touch("Move", palm=(0.8, 0.8), finger=place)
    bo.touch("End")
    until(lambda: count_points(party.marks(BO)) == 5)
    bo.draw(*ZIGZAG, lift=False, pressure=0.5)
    for button in ("#wipe", "#eraser", ".done"):
        bo.touch("Start", palm=button)
        bo.touch("End")
    bo.draw(*ZIGZAG, pressure=0.5)
    until(lambda: count_points(party.marks(BO)) == 15)
    assert [mark.ink for mark in party.marks(BO)] == [0, 0, 0]
    word = party.answer
    bo.evaluate("new Promise((done) => setTimeout(done, 400))")
    bo.tap("New word")
    bo.shows("Put every board away", "#ask")
    bo.look("new-word")
    assert party.answer == word
    bo.tap("Yes")
    bo.shows("Bo asked for a new word")


def test_a_half_typed_answer_outlasts_a_reload_and_a_pause(party, browser, monkeypatch):
    monkeypatch.setattr("catchgames.play.model.TYPING_PATIENCE_MS", 600_000)
    ann = browser.open(party.begin(hosting="robot", typed=True, seconds=120).link, "Ann")
    party.do(Next(), Next(), Buzz(ANN))
    ann.fill("Your answer", "half a")
    party.do("pause")
    ann.shows("Paused")
    ann.reload()
    party.do("pause")
    ann.shows("type your answer")
    ann.tap("Answer")
    ann.shows("Sorry, it isn't “half a”")


@pytest.mark.parametrize(("size", "least"), list(zip(SIZES, (750, 400, 290, 295, 350), strict=True)))
def test_the_board_takes_the_room_and_no_banner_covers_the_clock_or_the_word(party, browser, size, least):
    bo = browser.open(party.begin(3, game="sketch", draw_seconds=180).link, "Bo")
    bo.resize(*size)
    party.click("Start the race")
    bo.shows(party.answer, "#word")
    assert bo.box("#board")["width"] >= least
    bo.cut_link()
    banner = bo.box("#offline")
    for box in (bo.box("#clock"), bo.box("#word")):
        assert banner["top"] >= box["bottom"] or banner["right"] <= box["left"]


def test_turning_the_phone_draws_no_line_and_clear_puts_the_eraser_away(party, browser):
    bo, _ = start_drawing(party, browser)
    bo.tap("Blue")
    bo.touch("Start", finger=ZIGZAG[0])
    bo.touch("Move", finger=ZIGZAG[1])
    until(lambda: count_points(party.marks(BO)) == 2)
    bo.resize(553, 375)
    bo.box("#board")
    bo.touch("Move", finger=(0.9, 0.9))
    bo.lift()
    bo.tap("Eraser")
    bo.tap("Clear")
    bo.draw(*ZIGZAG)
    until(lambda: len(party.marks(BO)) == 3)
    first, wipe, second = party.marks(BO)
    assert (len(first.points), type(wipe), second.ink) == (2, Wipe, 2)


def test_the_board_stays_white_in_a_forced_dark_mode(party, browser, tmp_path):
    bo, _ = start_drawing(party, browser)
    bo.force_dark()
    box = bo.box("#board")
    bo.screenshot(tmp_path / "dark.png")
    with Image.open(tmp_path / "dark.png") as shot:
        assert shot.convert("RGB").getpixel((box["x"] + 50, box["y"] + 50)) == (255, 255, 255)


@pytest.mark.parametrize("is_decided", [True, False])
def test_the_answer_box_is_focused_inside_the_touch_that_buzzed(party, browser, monkeypatch, is_decided):
    """Only that raises an iPhone's keyboard."""
    monkeypatch.setattr("catchgames.play.model.TYPING_PATIENCE_MS", 600_000)
    ann = browser.open(party.begin(hosting="robot", typed=True, seconds=120).link, "Ann")
    party.do(Next(), Next())
    ann.shows("Buzz")
    ann.evaluate(
        """const box = document.getElementById("answer"), focus = box.focus;
        box.focus = () => { window.focusedIn = window.event?.type; focus.call(box) };
        new Promise((done) => setTimeout(done, 1100))"""
    )
    with monkeypatch.context() as slow:
        if not is_decided:
            slow.setattr(Inputs, "release", lambda inputs: None)
        ann.touch("Start", finger=".buzz")
        if is_decided:
            ann.shows("type your answer")
        ann.lift()
        until(lambda: ann.evaluate("window.focusedIn") == "touchend")
        until(lambda: is_decided or party.window.match.inputs.is_holding(ANN))
    party.window.match.inputs.release()
    ann.shows("type your answer")
    assert ann.evaluate("[document.activeElement.id, document.activeElement.form.className]") == [
        "answer",
        "",
    ]


def test_a_browser_that_is_too_old_is_told_so(party, browser):
    browser.open(party.turn_on().link, script="delete window.HTMLDialogElement").shows("too old")
    assert not party.room.admission.tickets


def test_the_name_box_comes_before_the_seats_when_they_are_all_taken(party, browser):
    party.gather(["Ann"], quizmaster=True)
    late = browser.open(party.room.link)
    late.shows("Ann")
    assert late.box("#name")["top"] > late.box("#choices")["top"]
    browser.open(party.room.link, "Ann")
    late.shows("has a phone")
    assert late.box("#name")["top"] < late.box("#choices")["top"]
