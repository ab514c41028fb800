"""What a seated phone is told, and what it may do."""

import time

import pytest

from catchgames.games.phrase.rules import cards as phrase
from catchgames.games.phrase.rules.state import PhraseGame
from catchgames.games.sketch.rules.state import CountIn, Drawing, HandOver, SketchTurn, TurnOver
from catchgames.phones import delay, screens
from catchgames.rules.marks import count_points
from catchgames.rules.moves import Correct, EndMatch, Next, Verdict
from tests.phones.handset import own_clock
from tests.phones.party import until
from tests.rules.table import ANN, BO, CY, NAMES


def test_a_phone_can_pick_only_its_own_offers_and_each_only_once(party, phone, handled):
    party.begin()
    ann, bo = phone("Ann"), phone("Bo")
    party.do(Next(), Next())
    pay = ann.offer("Bo got it")
    bo.send("pick", **pay, at=own_clock())
    handled(bo)
    assert party.match.score(BO) == 0
    for _ in range(2):
        ann.send("pick", **pay, at=own_clock())
    handled(ann)
    assert party.match.score(BO) == 100


def test_an_earlier_press_wins_through_lag_on_every_screen_and_buzzers_reopen(party, phone, monkeypatch):
    monkeypatch.setattr(delay, "MOST_CORRECTION_MS", 700)  # so that a busy machine can't tip the result
    party.begin(own_cards=3)
    phones = ann, slow, quick = phone("Ann"), phone("Bo", lag=0.35), phone("Cy")
    party.do(Next(), Next())
    buzz = slow.offer("Buzz")
    until(lambda: max(link.delay.allowance for link in party.room.seating.guests) == 700)
    pressed = own_clock() - 80
    quick.press("Buzz")
    until(lambda: own_clock() > pressed + 150)
    slow.send("pick", **buzz, at=pressed)
    until(lambda: all(each.screen["prompt"] == "Bo buzzed first" for each in phones))
    assert party.stage.prompt == "Bo buzzed first"
    ann.press("Wrong")
    quick.press("Buzz")
    until(lambda: party.phase.buzzed == CY)


def test_a_stale_buzz_is_dropped(party, phone, handled):
    party.begin(own_cards=3)
    bo = phone("Bo")
    party.do(Next(), Next())
    until(lambda: bo.pongs >= 2)
    earlier = bo.offer("Buzz")
    bo.press("Buzz", ago=5000)
    handled(bo)
    assert party.phase.buzzed is None
    bo.press("Buzz")
    until(lambda: party.phase.buzzed == BO)
    party.do(Verdict(False))
    bo.send("pick", **earlier, at=own_clock())
    handled(bo)
    assert party.phase.buzzed is None


def test_only_whoever_is_answering_can_hold_the_clock_by_typing(party, phone, handled, monkeypatch):
    party.begin(hosting="robot", typed=True)
    ann, bo, held = phone("Ann"), phone("Bo"), []
    party.do(Next(), Next())
    ann.press("Buzz")
    ann.offer("Answer")
    monkeypatch.setattr(party.model, "keep_typing", lambda: held.append(True))
    handled(bo)
    assert not held
    handled(ann)
    assert held


def secrets_now(party):
    """Return the live answers, and who may know them."""
    play = party.play
    if isinstance(play, SketchTurn) and not isinstance(play.phase, TurnOver):
        return {party.answer}, () if isinstance(play.phase, HandOver | CountIn) else play.drawers
    if isinstance(play, PhraseGame):
        cards = filter(None, (phrase.card_in_play(play), play.bonus))
        return {party.record.dealer.card(card).answer for card in cards}, (play.host,)
    return set(), ()


@pytest.mark.parametrize("how", [{}, {"hosting": "robot", "typed": True}, {"game": "sketch"}], ids=str)
def test_no_phone_is_sent_what_its_seat_may_not_know(party, phone, monkeypatch, how):
    """Check each message as it is sent, through random play with undo, new hosts and rejoining."""
    room = party.begin(short=True, seed=1, **how)
    monkeypatch.setattr(screens, "_THUMBNAIL_HEIGHT", 12)
    monkeypatch.setattr(party, "wait", lambda ms: party.stage.paused or time.sleep(0.03))
    phones = {id: phone(name) for id, name in enumerate(NAMES[:3], 1)}
    tokens = {id: each.token for id, each in phones.items()}
    link_type, told = type(next(iter(room.seating.guests))), set()
    send = link_type.send

    def checked_send(link, reply):
        if (guest := room.seating.guests.get(link)) and guest.phone:
            answers, knowers = secrets_now(party)
            secret = any(f"'{answer}'" in repr(reply) for answer in answers) or "data:image" in repr(reply)
            assert not secret or guest.phone.actor in knowers, reply
            told.update([guest.phone.actor] if secret else [])
        send(link, reply)

    monkeypatch.setattr(link_type, "send", checked_send)
    for move, _ in enumerate(party.random_play(seed=3, moves=160)):
        until(lambda: True)
        if move % 10 == 0:
            id = move % 3 + 1
            phone(token=tokens[id])
    assert bool(told) == ("hosting" not in how)


def test_a_mixed_table_and_a_lost_phone_going_on_at_the_desktop(party, phone, handled):
    party.begin(4, game="sketch")
    ann, bo, cy = phone("Ann"), phone("Bo"), phone("Cy")
    party.click("Start the race")
    for drawer in (bo, cy):
        drawer.draw(0, 1)
    key = bo.latest("board")["key"]
    ann.send("ink", board=key, after=2, mark={"type": "clear", "ms": 1})
    handled(ann)
    bo.finish()
    until(lambda: bo.screen["prompt"].startswith("Pens down"))
    cy.close()
    party.click("Cy goes on here")
    party.click("Cy is ready")
    party.reach(Drawing)
    assert count_points(party.desk.board.marks) == count_points(party.marks(BO)) == 2
    assert not party.marks(ANN)
    assert not ann.latest("board")
    assert [reply["marks"] for reply in bo.heard if reply["type"] == "board"] == [[]]


def test_a_star_final_is_judged_from_one_phone_and_passed_from_another(party, phone):
    party.begin()
    bo, cy = phone("Bo"), phone("Cy")
    party.do(Correct(BO, 100), EndMatch())
    until(lambda: party.desk.offers[0].command.judge == CY)
    party.click("Star Final")
    cy.press("Start the clock")
    bo.press("Pass")
    until(lambda: party.phase.place == 1 and party.answer in str(cy.screen))
    assert party.answer not in str(bo.screen)
    cy.press("Right")
    until(lambda: party.play.cleared)
