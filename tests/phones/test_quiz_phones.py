"""A class at a Picture Quiz, all from one address."""

from catchgames.games.quiz.rules.moves import Begin, Close
from catchgames.games.registry import GAMES
from catchgames.rules.engine import new_match
from catchgames.rules.moves import DESK, Join
from catchgames.storage.database import read_only
from catchgames.storage.folders import data_folder
from tests.phones.party import until

QUIZ = GAMES["quiz"]


def gather(party, names, **settings):
    party.window.start(new_match(QUIZ.rules, QUIZ.settings(**settings), [Join(name) for name in names]))
    party.turn_on()


def test_an_answer_is_heard_by_its_own_phone_alone_and_a_score_comes_back_with_its_player(party, phone):
    gather(party, names := [f"Pupil {number}" for number in range(20)])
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


def test_waiting_names_can_be_swapped_for_animals(party, phone):
    gather(party, ["Panda"], quizmaster=True)
    waiting = [phone(), phone()]
    for each in waiting:
        each.send("addname", name="Something rude")
    until(lambda: len(party.room.seating.claims) == 2)
    party.window.phones.show_sheet()
    party.click("Give animal names")
    until(lambda: [each.name for each in waiting] == ["Panda 2", "Frog"])


def test_with_one_screen_a_volunteer_draws_on_their_phone(party, phone):
    gather(party, ["Ann", "Bo"], drawn_by="volunteer")
    ann, bo = phone("Ann"), phone("Bo")
    party.model.do(Begin(False))
    party.click("Start drawing")
    ann.draw(0, 10, 20)
    until(lambda: party.window.match.desk.stage.view.scene.face.marks)
    assert ann.screen["word"]["text"] not in str(bo.heard) + str(party.model.view_for(DESK))
    assert not ann.screen["buttons"]


def test_typed_names_and_the_quizmasters_seat_wait_for_the_desk(party, phone):
    gather(party, [], quizmaster=True)
    ann, bo, host = phone(), phone(), phone()
    ann.send("addname", name="Ann")
    bo.send("addname", name="Bo")
    host.ask_for("Quizmaster")
    until(lambda: len(party.room.seating.claims) == 3)
    assert not party.model.stage_view().scene.players
    party.window.phones.show_sheet()
    party.click("Allow them all")
    until(lambda: (ann.name, bo.name, host.name) == ("Ann", "Bo", None))
    party.click("Allow: Quizmaster")
    host.press("Start on phones")
    for each in (ann, bo):
        each.press("Answer", text="a star")
    host.press("Accept: a star (2)")
    host.offer("Reject: a star (2)")
    host.press("Show the answer")
    until(lambda: ann.screen["prompt"].startswith("Right!") and bo.screen["prompt"].startswith("Right!"))
