"""Rulings that keep a mixed table fair."""

import pytest

from catchgames.games.phrase.rules.moves import Pass, Pay, Shout
from catchgames.games.phrase.rules.rounds import only_host
from catchgames.games.phrase.rules.state import BonusGuess, Guessing, Judging, Ready
from catchgames.rules import refusals
from catchgames.rules.marks import ERASER, Point, Stroke, is_blank
from catchgames.rules.moves import Answer, Buzz, Done, Join, Leave, Next, Skip
from catchgames.rules.standings import standings
from tests.rules.table import ANN, ANSWER, BO, CY, DEE, EVE, WRONG, Table

NEAR_MISS = "lighthorse"


def with_robot(round=1, **how):
    table = Table(3, hosting="robot", **how)
    table.go_to_round(round)
    table.show_card()
    return table


def test_a_buzz_to_blip_lets_the_player_speak_before_the_answer_shows():
    table = with_robot(2)
    table.do(Buzz(BO), by=BO)
    assert isinstance(table.phase, Guessing)
    table.refuses(Shout(), refusals.NotYourMove, by=CY)
    table.do(Shout(), by=BO)
    assert isinstance(table.phase, Judging)


def test_after_a_wrong_shout_the_others_get_their_chance_on_a_fresh_card():
    table = with_robot()
    first = table.phase.card
    table.do(Shout(), WRONG, Next(), Skip(), Next(), Shout())
    assert table.phase.guessing.card != first
    table.refuses(Pay(ANN))
    table.do(Pay(CY), Next())
    assert (table.scores, table.phase) == ([0, 0, 100], BonusGuess(CY))
    table.do(WRONG)
    assert (table.play.turn, table.play.others_only) == (BO, False)


def test_the_others_get_only_one_fresh_card():
    table = with_robot()
    table.do(Shout(), WRONG, Next(), Next(), Shout(), WRONG, Next())
    assert (table.play.turn, type(table.phase), len(table.play.played)) == (BO, Ready, 1)


def test_a_close_answer_earns_one_more_try_that_rivals_do_not_see():
    table = with_robot(2, typed=True)
    table.do(Buzz(BO), Answer(BO, NEAR_MISS))
    assert (table.phase.buzzed, table.phase.tries) == (BO, ())
    table.do(Answer(BO, NEAR_MISS))
    assert (table.phase.buzzed, len(table.phase.tries)) == (None, 1)
    table.do(Buzz(CY), Answer(CY, NEAR_MISS), Answer(CY, ANSWER))
    assert table.scores == [0, 0, 200]


def test_close_is_wrong_where_guesses_are_counted():
    table = with_robot(typed=True)
    table.do(Buzz(ANN), Answer(ANN, ANSWER), Next(), Answer(ANN, NEAR_MISS))
    assert isinstance(table.phase, Ready)


@pytest.mark.parametrize("young", [[], [CY]])
def test_with_a_young_player_half_the_later_cards_and_the_bonus_are_for_kids(young):
    table = Table(3, young=young)
    assert table.play.bonus.deck == ("kids-bonus" if young else "bonus")
    for round in (2, 3):
        table.go_to_round(round)
        decks = []
        while table.play.round == round:
            table.show_card()
            decks.append(table.phase.card.deck.startswith("kids"))
            table.do(Pass() if len(decks) == 2 else Pay(BO), Next())
        assert sum(decks) >= len(decks) / 2 if young else not any(decks)


def test_whoever_hosted_every_game_is_thanked_and_not_ranked():
    table = Table(3, short=True)
    table.play_game()
    assert (only_host(table.match), [standing.player for standing in standings(table.match, ANN)]) == (
        ANN,
        [BO, CY],
    )


def test_keys_stay_with_people():
    table = Table(8)
    table.do(Leave(BO), Leave(DEE), Join("Ivy"), Join("Bo"))
    numbers = {player.name: player.number for player in table.match.seated}
    assert (numbers["Cy"], numbers["Eve"], numbers["Ivy"], numbers["Bo"]) == (CY, EVE, 2, 4)


def line(ink, y, start=100.0, end=900.0):
    return Stroke((Point(start, y, 0, 0.5), Point(end, y, 0, 0.5)), ink)


def test_a_board_rubbed_out_with_the_eraser_is_blank():
    assert is_blank([line(0, 300.0), line(ERASER, 320.0)])
    assert not is_blank([line(0, 300.0), line(ERASER, 320.0, end=700.0)])
    assert not is_blank([Stroke((Point(50.0, 50.0, 0, 0.5),)), line(ERASER, 320.0)])
    table = Table(3, game="sketch")
    table.start()
    table.mark(BO, line(0, 300.0), line(ERASER, 300.0))
    table.refuses(Done(BO), refusals.BlankBoard)
