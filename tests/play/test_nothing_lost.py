"""What undo, edits, pauses and sleeps must neither lose nor give away."""

import shutil

import pytest

from catchgames.cards.card import Word, WordCard, card_key
from catchgames.cards.hidden import set_hidden_from_play
from catchgames.cards.pack import Pack
from catchgames.cards.reading import forget_errors
from catchgames.cards.saving import save_cards
from catchgames.games.phrase.rules.moves import Pass, Pay
from catchgames.games.phrase.rules.state import Ready
from catchgames.games.sketch.rules.state import Drawing
from catchgames.play.news import NOTICE_MS, notice_on_show
from catchgames.rules.moves import Answer, Buzz, EndMatch, Join, Leave, Next, Rename, Skip
from catchgames.storage.folders import packs_folder
from tests.play.evening import DECK, puzzles
from tests.rules.table import ANN, BO, CY, DEE, RIGHT


def shelve(cards=(), words=(), **more):
    save_cards(
        Pack("Mine", tuple(cards), tuple(WordCard(word) for word in words), **more), packs_folder() / "mine"
    )
    forget_errors()
    return ("mine",)


def undo_to(evening, cursor):
    while evening.record.cursor > cursor:
        evening.do("undo")


def test_nobody_is_asked_to_guess_a_word_that_they_have_seen(start):
    evening = start(5, game="sketch")
    evening.race()
    evening.do(RIGHT)
    cursor = evening.record.cursor
    evening.do(Next())
    evening.race()
    drawn = evening.answer
    undo_to(evening, cursor)
    evening.do(Next())
    assert evening.answer == drawn, "for the same guesser, undo re-rolls nothing"
    evening.do("undo", Leave(BO))
    evening.resume()
    evening.do(Next())
    assert evening.play.guesser == CY
    assert evening.answer != drawn


def test_nor_a_picture_that_they_read_as_host(start):
    evening = start()
    evening.go_to_round(3)
    cursor = evening.record.cursor
    evening.play_game()
    evening.do(Next())
    read = {evening.card, evening.play.bonus}
    undo_to(evening, cursor)
    evening.do(Leave(BO))
    while evening.play.host == ANN:
        evening.solve(CY)
    evening.do(Join("Bo"), Next())
    assert BO in [player.id for player in evening.match.seated]
    assert evening.card not in read


def test_undo_and_redo_keep_names_and_seats(start):
    evening = start(4)
    evening.show_card()
    evening.do(Pay(BO), Join("Eve"), Rename(CY, "Cyril"), Leave(DEE), Next())
    for commands in (["undo"] * 4, ["redo"] * 4):
        evening.do(*commands)
        staying = [player.name for player in evening.match.present if player.presence != "leaving"]
        assert staying == ["Ann", "Bo", "Cyril", "Eve"]
    assert evening.match.score(BO) == 100


def test_a_departure_that_ended_the_match_can_be_undone(start):
    evening = start(game="sketch")
    evening.do(Rename(BO, "Bartholomew"), Leave(BO))
    assert evening.desk.offers[-2].label == "Undo: Bartholomew leaving"
    evening.do("undo")
    assert [player.presence for player in evening.match.players] == ["playing"] * 3


def test_a_pause_turns_the_picture_face_down(start):
    evening = start()
    evening.show_card()
    evening.do("pause")
    assert evening.stage.scene.face is None
    evening.do("pause")
    assert evening.stage.scene.face


def test_a_suspend_pauses_the_drawer(start):
    evening = start(game="sketch")
    evening.start_drawing()
    evening.wait(4000)
    evening.ms += 60_000
    evening.model.tick()
    assert (type(evening.phase), evening.stage.paused, evening.model.clock_ms) == (Drawing, True, 4000)


@pytest.mark.parametrize("ending", [[EndMatch()], [RIGHT, Next(), "undo", "undo", Skip(), EndMatch()]])
def test_the_gallery_keeps_drawings_however_their_turn_ended(start, ending):
    evening = start(game="sketch")
    evening.race()
    assert not evening.record.drawings(), "the word is still to guess"
    evening.do(*ending)
    assert [drawing.artist for drawing in evening.record.drawings()] == ["Bo", "Cy"]


def answers_to_the_end(evening):
    answers = []
    while not evening.finished:
        evening.show_card()
        answers.append(evening.answer)
        evening.do(Pass(), Next())
    return answers


@pytest.mark.parametrize("shuffled", [False, True])
def test_editing_a_pack_in_mid_match_deals_each_card_once(start, shuffled):
    cards = puzzles("mine", 6)
    evening = start(packs=shelve(cards), own_cards=6, shuffled=shuffled)
    evening.show_card()
    first = evening.answer
    evening.do(Pass(), Next())
    cut = next(card for card in cards if card.answer not in (first, evening.answer))
    edited = [*puzzles("new", 2), *(card for card in cards[::-1] if card != cut)]
    shelve(edited)
    evening.resume()
    assert sorted([first, *answers_to_the_end(evening)]) == sorted(card.answer for card in edited)


def test_a_pack_that_has_gone_is_named_and_no_built_in_card_takes_its_place(start):
    evening = start(packs=shelve(puzzles("mine", 6)), own_cards=6)
    evening.do(Next())
    shutil.rmtree(packs_folder())
    forget_errors()
    evening.resume()
    assert evening.notice == "mine can't be opened, so its cards are left out"
    assert len(answers_to_the_end(evening)) == 1


def test_a_player_is_told_that_their_typed_answer_was_wrong(start):
    evening = start(hosting="robot", typed=True)
    evening.show_card()
    evening.do(Buzz(ANN), Answer(ANN, "zzz"))
    assert [evening.model.view_for(id).note for id in (ANN, BO)] == ["Sorry, it isn't “zzz”", ""]


def test_nothing_is_not_a_personal_best(start):
    evening = start(1, hosting="robot")
    evening.do(EndMatch())
    assert evening.stage.scene.verdict == "Better luck next time!"


def test_notices_take_turns(start):
    evening = start()
    evening.show_card()
    evening.do(Join("Dee"))
    for words in ("One", "Two"):
        evening.model.announce(words)
    shown = [notice_on_show(evening.stage.notices, turn * NOTICE_MS) for turn in range(4)]
    assert shown == ["One", "Two", "Joining next: Dee", "Joining next: Dee"]


def test_hidden_cards_are_not_dealt(start):
    packs_folder().mkdir(parents=True)
    set_hidden_from_play(packs_folder(), "builtin", {card_key(card) for card in DECK.puzzles[1:]})
    evening = start()
    evening.do(Next(), Skip(), Skip())
    assert (evening.answer, type(evening.phase)) == ("saying 0", Ready)


def test_a_lessons_words_repeat_with_their_meanings_pictures_and_exact_spelling(start):
    packs = shelve(words=[Word("necessary", meaning="lamb")], exact_spelling=True)
    evening = start(game="sketch", packs=packs, repeats=True, typed=True, young=[BO])
    for _ in range(2):
        assert evening.record.dealer.card(evening.card).prop == "🐑"
        evening.race()
        evening.do(Answer(evening.play.guesser, "neccessary"), Answer(evening.play.guesser, "Necessary"))
        assert (len(evening.play.tries), evening.stage.scene.reveal.explanation) == (1, "lamb")
        evening.do(Next())


def test_a_category_is_shown_with_its_picture(start):
    evening = start(packs=shelve(puzzles("mine", 1, category="Films")), own_cards=1)
    evening.show_card()
    assert evening.stage.scene.category == "Films"
