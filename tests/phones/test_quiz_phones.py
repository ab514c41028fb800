"""A class at a Picture Quiz, all from one address."""

import pytest
from PySide6.QtWidgets import QLabel, QLineEdit, QWidget

from catchgames.games.quiz.rules.moves import Begin, Close
from catchgames.rules.moves import DESK
from catchgames.storage.database import read_only
from catchgames.storage.folders import data_folder
from tests.phones.party import until


def test_an_answer_is_heard_by_its_own_phone_alone_and_a_score_comes_back_with_its_player(party, phone):
    party.gather(names := [f"Pupil {number}" for number in range(20)])
    first, *others = [phone(name) for name in names]
    party.model.do(Begin(False))
    for each in (first, *others):
        each.offer("Answer")
    told = [len(each.heard) for each in others]
    first.press("Answer", text=party.record.dealer.card(party.model.match.play.card).answer)
    until(lambda: first.latest("heard"))
    assert read_only(data_folder(), "SELECT player FROM marks") == [(1,)]
    until(lambda: party.window.match.desk.stage.view.scene.count == 1)
    assert first.screen["prompt"].startswith("Your answer: ")
    assert [len(each.heard) for each in others] == told
    assert party.room.admission.spaced_code in party.model.stage_view().notices.invitation
    party.model.do(Close())
    assert int(phone(token=first.token).screen["score"]) == party.model.match.score(1) > 100


def type_names(phone, *names):
    phones = [phone() for _ in names]
    for each, name in zip(phones, names, strict=True):
        each.send("addname", name=name)
        until(lambda each=each: each.name or each.screen["waiting"])
    return phones


def on_the_screen(party):
    widgets = [widget for widget in party.window.findChildren(QWidget) if widget.isVisible()]
    words = [w.text() if isinstance(w, QLabel | QLineEdit) else w.accessibleName() for w in widgets]
    return str(words) + str(party.window.match and party.model.stage_view())


@pytest.mark.parametrize("quizmaster", [False, True])
def test_a_typed_name_is_an_animals_until_the_desk_approves_it(party, phone, quizmaster):
    party.gather(["Panda"], quizmaster=quizmaster)
    rude, ann = type_names(phone, "Something rude", "Ann")
    party.window.phones.show_sheet()
    assert (rude.name, ann.name) == ("Panda 2", "Frog")
    assert [reply["words"] for reply in ann.heard if reply["type"] == "note"] == [
        "You're Frog until your name is approved"
    ]
    party.click("Read them")
    assert "rude" not in on_the_screen(party) + str(ann.heard)
    party.click("Show them")
    (late,) = type_names(phone, "Unread")
    party.click("Something rude")
    party.click("Approve them")
    until(lambda: ann.name == "Ann")
    party.click("Read them")
    party.click("Show them")
    party.click("Keep animal names")
    assert [player.name for player in party.model.match.players] == ["Panda", "Panda 2", "Ann", late.name]
    assert late.name != "Unread"
    assert not party.room.seating.unapproved


def test_a_late_arrivals_name_is_approved_from_the_leaderboard(party, phone):
    party.gather(["Ann", "Bo"])
    party.model.do(Begin(False))
    (late,) = type_names(phone, "Cy")
    party.model.do(Close())
    for button in ("Leaderboard", "Approve names", "Show them", "Approve them"):
        party.click(button)
    until(lambda: late.name == "Cy")
    until(lambda: "Approve names" not in on_the_screen(party))


def test_starting_on_phones_asks_first_if_anyone_has_none(party, phone):
    party.gather(["Ann", "Bo"])
    phone("Ann")
    assert "Not everyone has a phone" in party.model.view_for(DESK).offers[0].question
    phone("Bo")
    until(lambda: not party.model.view_for(DESK).offers[0].question)


def test_a_name_that_another_phone_has_typed_or_been_given_is_refused(party, phone):
    party.gather(["Ann"])
    phone("Ann"), type_names(phone, "Sam")
    for name in ("sam", "Ann"):
        (second := phone()).send("addname", name=name)
        assert "Add an initial" in until(lambda second=second: second.latest("note"))["words"]
    assert len(party.model.match.players) == 2


def test_a_class_that_joins_in_the_lobby_is_seated_in_each_quiz_and_its_names_outlast_a_dropped_link(
    party, phone
):
    party.click("Picture Quiz")
    party.turn_on()
    names = [f"Pupil {number}" for number in range(12)]
    phones = type_names(phone, *names)
    assert "Pupil" not in on_the_screen(party)
    assert phones[-1].screen["waiting"] == "You're in as soon as the game starts."
    party.click("Start")
    phones[0] = phone(token=phones[0].token)
    until(lambda: all(each.name for each in phones))
    assert "Pupil" not in on_the_screen(party)
    for button in ("Approve names", "Show them", "Approve them"):
        party.click(button)
    party.window.match.closed.emit()
    until(lambda: phones[-1].name is None)
    party.click("New match")
    until(lambda: [each.name for each in phones] == names)
    assert [player.name for player in party.model.match.players] == names


def test_with_one_screen_a_volunteer_draws_on_their_phone(party, phone):
    party.gather(["Ann", "Bo"], drawn_by="volunteer")
    ann, bo = phone("Ann"), phone("Bo")
    party.model.do(Begin(False))
    party.click("Start drawing")
    ann.draw(0, 10, 20)
    until(lambda: party.window.match.desk.stage.view.scene.face.marks)
    assert ann.screen["word"]["text"] not in str(bo.heard) + str(party.model.view_for(DESK))
    assert not ann.screen["buttons"]


def test_the_quizmasters_seat_waits_for_the_desk_and_then_accepts_a_group_with_one_tap(party, phone):
    party.gather(["Ann", "Bo"], quizmaster=True)
    ann, bo, host = phone("Ann"), phone("Bo"), phone()
    host.ask_for("Quizmaster")
    until(lambda: party.room.seating.claims)
    party.window.phones.show_sheet()
    party.click("Allow: Quizmaster")
    host.press("Start on phones")
    until(lambda: host.screen["prompt"] == "Everyone is answering")
    for each in (ann, bo):
        each.press("Answer", text="a star")
    host.press("Accept: a star (2)")
    host.offer("Reject: a star (2)")
    host.press("Show the answer")
    until(lambda: ann.screen["prompt"].startswith("Right!") and bo.screen["prompt"].startswith("Right!"))
