"""Which cards are dealt, within a match and from one evening to the next."""

import shutil
from itertools import product
from typing import get_args

import pytest
from msgspec.structs import replace

from catchgames.cards.card import Word, WordCard
from catchgames.cards.pack import BUILTIN, Pack, load_pack
from catchgames.cards.saving import save_cards
from catchgames.cards.scene import Item
from catchgames.play import supply
from catchgames.rules.moves import Next, Skip
from catchgames.rules.state import Deck
from catchgames.storage.folders import packs_folder
from catchgames.storage.history import forget_seen_cards
from catchgames.ui.lobby.advice import advise
from tests.play.evening import DECK, puzzles
from tests.rules.table import BO, settings_for

REGULAR = {puzzle.answer for puzzle in DECK.puzzles if puzzle.kind == "regular"}


def shelve(name, puzzles=(), words=()):
    save_cards(Pack(name, puzzles, words), packs_folder() / name)
    return name


def shelve_pictures(name, count):
    """Shelve a pack whose cards are picture files."""
    shelve(name, tuple(replace(p, scene=(Item(picture="photo.png"),)) for p in puzzles(name, count)))
    (packs_folder() / name / "photo.png").write_bytes(b"pixels")
    return name


def needs_top_up(evening):
    return "top them up" in advise(evening.model.game, evening.match, False, 0)


def see_cards(evening, count):
    """Return the answers of the next cards, skipping from each to the next."""
    answers = []
    for _ in range(count):
        evening.do(Skip() if evening.card else Next())
        answers.append(evening.answer)
    return answers


def see_words(evening, count):
    words = []
    for _ in range(count):
        evening.start_drawing()
        words.append(evening.desk.board.word)
        evening.do(Skip())
    return words


def test_the_decks_are_separate(start):
    evening, firsts = start(), []
    bonus = evening.record.dealer.card(evening.play.bonus).answer
    for round in (1, 2, 3):
        evening.go_to_round(round)
        firsts += see_cards(evening, 1)
    assert set(firsts[:2]) <= REGULAR
    assert (firsts[2].split()[0], bonus.split()[0]) == ("riddle", "mural")


def test_no_card_repeats_until_the_deck_is_used_up_and_then_the_oldest_comes_first(start):
    answers = see_cards(start(), 45)
    assert set(answers[:20]) == REGULAR
    assert answers[20:] == answers[:25]


def test_that_holds_across_resumes(start, open_database):
    evening, answers = start(), []
    for _ in range(9):
        answers += see_cards(evening, 5)
        evening.resume(open_database())
    assert set(answers[:20]) == REGULAR
    assert answers[20:] == answers[:25]


def test_that_holds_across_evenings(start):
    answers = [answer for seed in range(9) for answer in see_cards(start(seed=seed), 5)]
    assert set(answers[:20]) == REGULAR
    assert answers[20:] == answers[:25]


def test_that_holds_for_words(start):
    words = [word for seed in range(4) for word in see_words(start(game="sketch", seed=seed), 6)]
    assert len(set(words[:20])) == 20
    assert words[20:] == words[:4]


def test_an_answer_in_two_packs_is_one_card(start):
    shouted = tuple(replace(puzzle, answer=puzzle.answer.upper() + "!") for puzzle in puzzles("saying", 16))
    packs = (BUILTIN, shelve("mine", shouted))
    answers = see_cards(start(packs=packs), 11) + see_cards(start(packs=packs, seed=1), 33)
    answers = [answer.lower().rstrip("!") for answer in answers]
    assert len(set(answers[:22])) == 22
    assert answers[22:] == answers[:22]


@pytest.mark.parametrize("seed", range(3))
def test_children_and_adults_share_the_regular_cards_without_a_quick_repeat(start, seed):
    evening, answers = start(young=[BO], seed=seed), []
    evening.do(Next())
    for _ in range(50):
        answers.append(evening.answer)
        evening.miss()
    assert all(answer.startswith("rhyme") for answer in answers[::2])
    assert all(len(set(answers[at : at + 6])) == 6 for at in range(45))


def test_a_card_stays_seen_after_undo(start):
    evening = start()
    (seen,) = see_cards(evening, 1)
    evening.do("undo")
    assert seen not in see_cards(start(), 19)


def test_a_word_that_nobody_saw_is_still_unseen(start):
    waiting = start(game="sketch").answer
    assert see_words(start(game="sketch"), 1) == [waiting]


def test_seen_cards_can_be_forgotten(start, open_database):
    first = see_cards(start(), 3)
    forget_seen_cards(open_database())
    assert see_cards(start(), 3) == first


def test_five_pictures_play_first_and_are_topped_up_as_the_lobby_said(start):
    evening = start(packs=(shelve("mine", puzzles("photo", 5)),))
    assert needs_top_up(evening)
    answers = see_cards(evening, 8)
    assert sorted(answers[:5]) == [f"photo {number}" for number in range(5)]
    assert set(answers[5:]) <= REGULAR
    while not evening.finished:
        evening.play_game()
    assert sum(evening.scores) == 3 * 2600


@pytest.mark.parametrize("shuffled", [False, True])
def test_just_my_cards_deals_each_once_even_across_a_resume(start, shuffled):
    evening = start(packs=(shelve("mine", puzzles("photo", 6)),), own_cards=6, shuffled=shuffled)
    answers = see_cards(evening, 3)
    evening.resume()
    answers += see_cards(evening, 3)
    assert sorted(answers) == [f"photo {number}" for number in range(6)]
    assert (answers != sorted(answers)) == shuffled


@pytest.mark.parametrize("how", [{}, {"easy_words": True}, {"young": [BO]}])
def test_ten_unlevelled_words_play_at_any_level(start, how):
    pack = shelve("mine", words=tuple(WordCard(hard=Word(f"mine {number}")) for number in range(10)))
    evening = start(game="sketch", packs=(pack,), **how)
    assert not needs_top_up(evening)
    assert sorted(see_words(evening, 10)) == [f"mine {number}" for number in range(10)]


def test_either_word_may_be_upright_but_younger_players_get_the_easy_one(start):
    assert {word[:4] for word in see_words(start(game="sketch"), 12)} == {"easy", "hard"}
    assert {word[:4] for word in see_words(start(game="sketch", easy_words=True), 12)} == {"easy"}


def test_a_missing_pack_is_named_and_the_built_in_deck_plays(start):
    evening = start(packs=("gone",))
    assert evening.notice == "gone can't be opened, so built-in cards are dealt instead"
    assert set(see_cards(evening, 3)) <= REGULAR


def test_a_match_outlives_its_pack(start):
    evening = start(packs=(shelve_pictures("mine", 5),))
    see_cards(evening, 1)
    shutil.rmtree(packs_folder())
    evening.resume()
    evening.show_card()
    assert evening.stage.scene.face.picture.files == (("photo.png", b"pixels"),)


@pytest.mark.parametrize("own_cards", [0, 5])
def test_play_goes_on_if_a_pack_vanishes_in_mid_match(start, own_cards):
    evening = start(packs=(shelve_pictures("mine", 5),), own_cards=own_cards)
    see_cards(evening, 1)
    shutil.rmtree(packs_folder())
    assert len(set(see_cards(evening, 3)) & REGULAR) == 3


def test_no_choice_of_filters_empties_a_built_in_deck(monkeypatch):
    pack = load_pack(BUILTIN)
    monkeypatch.setattr(supply, "builtin_pack", lambda: pack)
    for hardest, deck in product((1, 2, 3), get_args(Deck)):
        assert supply.CardSupply(settings_for(hardest=hardest, kids_only=True, british=False)).chosen_count(
            deck
        ), deck
