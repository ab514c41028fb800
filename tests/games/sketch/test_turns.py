"""Catch Sketch by the book: turns, guesses, stars and fouls. Ann guesses first."""

import pytest

from catchgames.games.sketch.rules.moves import Foul
from catchgames.games.sketch.rules.state import HandOver, TurnOver
from catchgames.rules import refusals
from catchgames.rules.moves import Answer, Correct, Done, Next, PlayOn, Skip
from catchgames.rules.standings import standings
from tests.rules.table import ANN, ANSWER, BO, CY, DEE, RIGHT, WRONG, Table, stroke


def guessing(players=4, **how):
    table = Table(players, game="sketch", **how)
    table.reach_guessing()
    return table


def guessers_to_the_end(table):
    guessers = []
    while not table.finished:
        guessers.append(table.play.guesser)
        table.play_turn()
    return guessers


def test_the_youngest_guesses_first_then_clockwise_three_times_each():
    assert guessers_to_the_end(Table(4, game="sketch", first=2)) == [CY, DEE, ANN, BO] * 3


def test_a_short_match_is_one_turn_each_and_then_one_more_on_request():
    table = Table(3, game="sketch", short=True)
    assert guessers_to_the_end(table) == [ANN, BO, CY]
    table.do(PlayOn())
    assert guessers_to_the_end(table) == [ANN, BO, CY]


@pytest.mark.parametrize(
    ("how", "deck"), [({}, "words"), ({"easy_words": True}, "easy"), ({"young": [CY]}, "pictured")]
)
def test_younger_players_get_the_easy_word(how, deck):
    assert Table(3, game="sketch", **how).play.card.deck == deck


def test_the_books_example_gives_the_guesser_and_second_drawer_2_each():
    table = guessing()
    table.do(WRONG, RIGHT)
    assert table.scores == [2, 0, 2, 0]


@pytest.mark.parametrize(
    ("players", "misses", "board", "stars"),
    [
        *[(6, board, board, stars) for board, stars in enumerate([3, 2, 1, 1, 1])],
        *[(3, 0, 0, 3), (3, 1, 0, 3), (3, 2, 1, 1), (3, 3, 1, 1)],
    ],
)
def test_the_guesser_and_the_board_just_shown_get_the_same_stars(players, misses, board, stars):
    table = guessing(players)
    table.do(*[WRONG] * misses, RIGHT)
    scorers = (ANN, table.phase.race.order[board])
    assert table.scores == [stars * (id in scorers) for id in range(1, players + 1)]


@pytest.mark.parametrize(("players", "guesses"), [(3, 4), (4, 3), (5, 4), (6, 5)])
def test_no_right_guess_no_stars(players, guesses):
    table = guessing(players)
    table.do(*[WRONG] * guesses)
    assert isinstance(table.phase, TurnOver)
    assert not any(table.scores)


def test_a_drawer_marks_the_guess_and_the_guesser_cannot():
    table = guessing()
    table.refuses(RIGHT, refusals.NotYourMove, by=ANN)
    table.do(RIGHT, by=DEE)
    assert table.scores == [3, 3, 0, 0]


def test_guesses_can_be_typed_if_the_table_chose_that():
    guessing().refuses(Answer(ANN, ANSWER))
    table = guessing(typed=True)
    table.do(Answer(ANN, "light"), Answer(ANN, "lighthouses"))
    assert table.scores == [2, 0, 2, 0]


def test_a_foul_hides_the_board_and_the_next_keeps_its_own_value():
    table = guessing()
    table.do(Foul(BO), RIGHT)
    assert table.scores == [2, 0, 2, 0]


def test_a_board_fouled_before_its_place_is_never_shown():
    table = guessing()
    table.do(Foul(CY), WRONG, RIGHT)
    assert table.scores == [1, 0, 0, 1]


def test_a_foul_that_gives_the_word_away_ends_the_turn_with_no_stars():
    table = guessing()
    table.do(Foul(BO, word_out=True))
    assert isinstance(table.phase, TurnOver)
    assert not any(table.scores)


@pytest.mark.parametrize(
    ("foul", "scores"),
    [(Foul(CY), [0, 0, 0, 0]), (Foul(BO), [2, 0, 2, 0]), (Foul(BO, word_out=True), [0, 0, 0, 0])],
)
def test_a_foul_can_be_called_after_the_stars_until_the_next_turn_starts(foul, scores):
    table = guessing()
    table.do(WRONG, RIGHT, foul, Next())
    assert table.scores == scores
    table.refuses(Foul(DEE))


def test_a_drawer_who_has_not_finished_can_ask_for_a_new_card_which_restarts_the_turn():
    table = Table(4, game="sketch")
    unknown = table.play.card
    table.start(BO, CY, DEE, phones=True)
    table.mark(BO, stroke(0))
    table.do(Done(BO), at=900)
    table.refuses(Skip(), refusals.NotYourMove, by=BO)
    table.refuses(Skip(), refusals.NotYourMove, by=ANN)
    table.do(Skip(), by=CY)
    assert (table.play.guesser, table.play.runs, table.phase) == (ANN, (), HandOver())
    assert table.play.card != unknown


@pytest.mark.parametrize(("before", "ends"), [(16, False), (17, True), (19, True)])
def test_the_game_ends_after_the_turn_in_which_anyone_reaches_20(before, ends):
    table = guessing()
    table.do(Correct(BO, before), RIGHT)
    assert not table.finished
    table.do(Next())
    assert (table.finished, table.scores[1]) == (ends, before + 3)


def test_stars_lost_to_a_foul_do_not_end_the_game():
    table = guessing()
    table.do(Correct(BO, 17), RIGHT, Foul(BO), Next())
    assert table.play.guesser == BO


def test_equal_totals_share_the_win():
    table = guessing()
    table.do(RIGHT, Next())
    guessers_to_the_end(table)
    assert standings(table.match) == [(ANN, 1), (BO, 1), (CY, 3), (DEE, 3)]
