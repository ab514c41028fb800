"""Who gets in, and keeping a seat all evening."""

import os

import pytest

from catchgames.phones import admission as door
from catchgames.phones.admission import Admission
from catchgames.rules.moves import EndMatch, Leave, Next, Rename
from tests.phones.party import until
from tests.rules.table import ANN, BO


def refusal(phone):
    until(lambda: phone.gone)
    assert [reply["type"] for reply in phone.heard] == ["refused"]
    return phone.heard[0]["words"]


def test_without_the_secret_a_phone_learns_nothing(party, phone):
    party.begin()
    for hello in ({"secret": ""}, {"secret": "é"}, {"token": "made up"}):
        assert "out of date" in refusal(phone(**hello))


def test_the_code_has_limited_tries_until_it_is_renewed(party, phone):
    room = party.begin()
    assert phone(code=room.admission.code).screen["choices"]
    for _ in range(door.TRIES_EACH - 1):
        assert "isn't the code" in refusal(phone(code="wrong"))
    assert "Too many" in refusal(phone(code="wrong"))
    assert "Too many" in refusal(phone(code=room.admission.code))
    assert phone().screen["choices"]
    room.seating.renew()
    assert phone(code=room.admission.code).screen["choices"]


def test_one_persons_wrong_codes_lock_out_nobody_else_at_that_address(party, phone):
    party.turn_on()
    for _ in range(door.TRIES_EACH + 3):
        refused = phone(code="wrong", browser="clumsy")
    assert "Too many tries" in refused.latest("refused")["words"]
    assert phone(code=party.room.admission.code, browser="another").screen


def test_tries_are_limited_across_addresses_too():
    entrance = Admission()
    for peer in range(door.TRIES_IN_ALL):
        entrance.try_code("wrong", str(peer))
    assert not entrance.try_code(entrance.code, "another")


def test_a_taken_seat_moves_only_with_approval(party, phone):
    party.begin()
    ann, other = phone("Ann"), phone()
    assert party.news == "Ann has joined by phone"
    party.do(Next())
    other.ask_for("Ann")
    until(lambda: "waiting to be let in" in str(party.stage.notices.standing))
    party.window.phones.show_sheet()
    party.click("Refuse: Ann")
    until(lambda: other.latest("note"))
    assert party.answer not in str(other.heard)
    other.ask_for("Ann")
    party.click("Allow: Ann")
    until(lambda: other.name == "Ann" and ann.gone)
    assert refusal(phone(token=ann.token))


def test_a_removed_phone_cannot_come_straight_back(party, phone):
    room = party.begin()
    ann, bo, second_tab, secret = phone("Ann"), phone("Bo"), phone(), room.admission.secret
    party.window.phones.show_sheet()
    party.click("Remove: Bo")
    party.click("Just the phone")
    until(lambda: bo.gone and second_tab.gone)
    assert refusal(phone(token=bo.token, secret=secret))
    assert room.seating.connected == {ANN}
    assert phone(token=ann.token).name == "Ann"
    until(lambda: ann.latest("replaced"))


def test_seats_can_be_changed_in_the_lobby_but_not_in_a_match(party, phone, handled):
    party.turn_on()
    for name in ("Ann", "Bo", "Cy"):
        party.roster.seat(name)
    mine = phone("Ann")
    mine.send("stand")
    until(lambda: mine.name is None)
    mine.sit("Bo")
    party.click("Start")
    mine.send("stand")
    mine.send("sit", place=ANN)
    mine.send("addname", name="Dee")
    handled(mine)
    assert party.room.seating.connected == {BO}
    assert len(party.match.players) == 3


@pytest.mark.parametrize(("name", "words"), [(" ", "Type a name"), ("x" * 41, "up to 40")])
@pytest.mark.parametrize("in_a_match", [False, True])
def test_a_name_that_cannot_be_used_is_explained(party, phone, name, words, in_a_match):
    party.roster.seat("Ann")
    party.begin() if in_a_match else party.turn_on()
    late = phone()
    late.send("addname", name=name)
    assert words in until(lambda: late.latest("note"))["words"]


def test_seats_last_through_renames_late_arrivals_a_rematch_and_the_lobby(party, phone):
    party.turn_on()
    party.window.lobby.plan.change(hosting="rotation")
    for name in ("Gone", "Ann", "Bo"):
        party.roster.seat(name)
    gone, bo, late = phone("Gone"), phone("Bo"), phone()
    assert party.window.lobby.phones_joined == 2
    party.roster.remove(party.roster.rows[0])
    until(lambda: gone.name is None)
    for typed in ("", "Bob"):
        party.roster.rows[1].name.setText(typed)
        until(lambda typed=typed: bo.name == typed)
    party.click("Start")
    late.send("addname", name="Cy")
    until(lambda: late.name == "Cy")
    party.do(Rename(2, "Robert"), Leave(ANN, now=True))
    until(lambda: bo.name == "Robert")
    party.do(EndMatch())
    party.click("Rematch")
    until(lambda: party.room.seating.connected == {1, 2} and "Catch Phrase · game" in bo.screen["title"])
    assert (bo.name, late.name) == ("Robert", "Cy")
    party.window.match.closed.emit()
    until(lambda: bo.name == "Bob" and late.screen["may_stand"])
    assert [player.name for player in party.roster.players] == ["Ann", "Bob", "Cy"]


def test_resuming_listens_where_it_did_and_nothing_else_does(party, phone, data_folder):
    authority = party.begin().server.authority
    bo = phone("Bo")
    party.quit()
    os.utime(data_folder / "phones.json", (0, 0))
    party.launch()
    assert party.room is None
    party.click("Resume")
    assert party.room.server.authority == authority
    back = phone(token=bo.token)
    assert back.name == "Bo"

    party.window.phones.show_sheet()
    party.click("Turn phones off")
    until(lambda: back.gone)
    assert "turned off" in back.latest("refused")["words"]
    assert party.room is None
    party.quit()
    party.launch()
    party.click("Resume")
    assert party.room is None
    party.turn_on()
    assert refusal(phone(token=bo.token))


def test_an_earlier_launchs_phones_hold_no_seat_in_a_new_match_until_they_return(party, phone):
    party.begin()
    ann, _ = phone("Ann"), phone("Bo")
    party.quit()
    party.launch()
    party.window.phones.turn_on()
    party.begin()
    assert phone(token=ann.token).name == "Ann"
    assert [choice["taken"] for choice in phone().screen["choices"]] == [True, False, False]


def test_another_evening_or_a_damaged_file_gives_a_new_door(data_folder):
    (old := Admission()).save()
    file = data_folder / "phones.json"
    assert Admission.load().secret == old.secret
    os.utime(file, (0, 0))
    assert Admission.load().secret != old.secret
    file.write_bytes(b'{"port": 99999, \xff')
    assert Admission.load().port == door.USUAL_PORT


def allow(party, name):
    party.window.phones.show_sheet()
    party.click(f"Allow: {name}")


@pytest.mark.parametrize(("game", "name"), [("phrase", "Ann"), ("sketch", "Bo")])
def test_a_free_seat_that_holds_a_secret_needs_the_desks_consent(party, phone, game, name):
    party.begin(game=game)
    party.do(party.desk.offers[0].command)
    snoop = phone()
    snoop.ask_for(name)
    until(lambda: "ask at the computer" in snoop.screen["waiting"])
    assert party.answer not in str(snoop.heard)
    allow(party, name)
    until(lambda: snoop.name == name)


def test_with_a_quizmaster_a_typed_name_waits_off_the_stage_until_it_is_allowed(party, phone):
    party.begin(hosting="quizmaster")
    late = phone()
    late.send("addname", name="Rude")
    until(lambda: late.name)
    assert "Rude" not in repr(party.stage)
    party.room.seating.settle_name(*party.room.seating.unapproved, allowed=True)
    until(lambda: late.name == "Rude")


@pytest.mark.parametrize("in_a_match", [False, True])
def test_removing_a_phone_can_remove_its_name(party, phone, in_a_match):
    party.begin() if in_a_match else party.turn_on()
    late = phone()
    late.send("addname", name="Rude")
    until(lambda: late.name)
    party.window.phones.show_sheet()
    party.click("Remove: Rude")
    party.click("The name too")
    assert "Rude" not in repr(party.match if in_a_match else party.roster.players)
    assert not in_a_match or len(party.match.present) == 3


def test_typing_ones_own_listed_name_takes_that_seat_and_a_code_may_have_a_dash(party, phone):
    code = party.begin().admission.code
    bo = phone(code=f"{code[:3]}-{code[3:]}")
    bo.send("addname", name=" bo ")
    until(lambda: bo.name == "Bo")
    assert len(party.match.players) == 3


def test_the_joining_code_stays_up_while_seats_are_free(party, phone):
    room = party.begin()
    phone("Ann"), phone("Bo")
    assert room.admission.spaced_code in party.stage.notices.invitation
    phone("Cy")
    assert not party.stage.notices.invitation
