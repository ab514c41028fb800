"""Catch Phrase for other tables: a quizmaster, the robot, children, little time, one's own pictures."""

import pytest

from catchgames.games.phrase.rules.moves import EndRound, Hint, Pass, Pay, Shout
from catchgames.games.phrase.rules.state import BonusGuess, BonusOver, CardOver, Guessing, Judging
from catchgames.rules import refusals
from catchgames.rules.moves import QUIZMASTER, Answer, Buzz, EndMatch, Next, PlayOn
from tests.rules.table import ANN, ANSWER, BO, CY, DEE, RIGHT, VARIANT, WRONG, Table


def with_robot(players=3, round=1, **how):
    table = Table(players, hosting="robot", **how)
    table.go_to_round(round)
    table.show_card()
    return table


def hosts_to_the_end(table):
    hosts = []
    while not table.finished:
        hosts.append(table.play.host)
        table.play_game()
    return hosts


def test_a_quizmaster_hosts_the_chosen_number_of_games_and_everyone_plays():
    table = Table(8, hosting="quizmaster", games=3)
    assert hosts_to_the_end(table) == [None] * 3
    assert table.scores == [2600, 2600, 2600, 0, 0, 0, 0, 0]


def test_only_the_quizmaster_pays():
    table = Table(2, hosting="quizmaster")
    table.show_card()
    table.refuses(Pay(ANN), refusals.NotYourMove, by=BO)
    table.do(Pay(ANN), by=QUIZMASTER)
    assert table.scores == [100, 0]


def test_a_shout_has_the_robot_show_the_answer_and_then_the_table_pays():
    table = with_robot(round=2)
    table.refuses(Pay(BO))
    table.do(Shout())
    assert isinstance(table.phase, Judging)
    table.do(Pay(BO))
    assert table.scores == [0, 200, 0]


def test_a_wrong_shout_ends_the_card_since_the_answer_is_out():
    table = with_robot()
    table.do(Shout())
    table.refuses(Pay(BO))
    table.do(WRONG)
    assert isinstance(table.phase, CardOver)
    assert table.scores == [0, 0, 0]


@pytest.mark.parametrize("text", [ANSWER, "The Light-Hosue", VARIANT])
def test_a_typed_answer_that_is_close_enough_wins(text):
    table = with_robot(typed=True)
    table.do(Buzz(ANN), Answer(ANN, text), by=ANN)
    assert table.scores == [100, 0, 0]


def test_only_the_player_who_buzzed_can_type():
    table = with_robot(round=2, typed=True)
    table.refuses(Answer(BO, ANSWER))
    table.refuses(Shout())
    table.do(Buzz(BO))
    table.refuses(Answer(CY, ANSWER))
    table.refuses(Answer(BO, ANSWER), refusals.NotYourMove, by=CY)
    table.refuses(RIGHT)


def test_a_wrong_typed_answer_reopens_the_card_and_that_player_waits():
    table = with_robot(round=2, typed=True)
    table.do(Buzz(BO), Answer(BO, "sea lamp"), at=4000)
    assert isinstance(table.phase, Guessing)
    table.refuses(Buzz(BO), at=4001)
    table.do(Buzz(CY), Answer(CY, ANSWER), at=4001)
    assert table.scores == [0, 0, 200]


def test_the_table_can_overrule_once_the_answer_is_up():
    table = with_robot(typed=True)
    table.do(Buzz(ANN), Answer(ANN, "sea lamp"))
    table.refuses(Pay(ANN))
    table.do(Pass(), Buzz(BO), Answer(BO, ANSWER), WRONG)
    assert table.scores == [0, 0, 0]
    table.do(Pay(BO), Pay(ANN), Next())
    assert (table.scores, table.phase) == ([100, 0, 0], BonusGuess(ANN))


def test_the_bonus_is_always_typed_and_can_be_overruled():
    table = with_robot()
    table.do(Shout(), Pay(ANN), Next())
    table.refuses(RIGHT)
    table.do(Answer(ANN, "sea lamp"), Next(), Shout(), Pay(BO), Next(), Answer(BO, ANSWER))
    assert table.scores == [100, 400, 0]
    table.refuses(Pay(CY))
    table.do(Pay(ANN))
    assert table.scores == [400, 100, 0]


def test_five_unsolved_cards_in_a_row_end_the_robots_round_1():
    table = with_robot()
    table.refuses(EndRound())
    for _ in range(4):
        table.miss()
    table.do(Next(), Shout(), Pay(BO), Next(), WRONG)
    for _ in range(5):
        assert table.phase != BonusOver(None)
        table.miss()
    assert table.phase == BonusOver(None)


@pytest.mark.parametrize(("players", "prize"), [(1, 50), (2, 100)])
def test_a_hint_has_a_price_only_in_solo_play(players, prize):
    table = with_robot(players)
    table.do(Hint())
    table.refuses(Hint())
    table.do(Shout(), Pay(ANN))
    assert table.scores[0] == prize


@pytest.mark.parametrize(
    ("how", "hosts"),
    [
        ({"young": [ANN, CY]}, [BO, DEE]),
        ({"young": [ANN, CY], "young_host": True}, [ANN, BO, CY, DEE]),
        ({"young": [ANN, BO, CY, DEE]}, [ANN, BO, CY, DEE]),
    ],
)
def test_young_players_can_sit_out_hosting(how, hosts):
    assert hosts_to_the_end(Table(4, **how)) == hosts


def test_a_young_player_gets_kids_cards_on_their_own_turns_of_round_1():
    table, decks = Table(3, young=[BO]), []
    for round in (1, 1, 1, 1):
        table.go_to_round(round)
        table.show_card()
        decks.append(table.phase.card.deck)
        table.miss()
    assert decks == ["kids", "opening", "kids", "regular"]


def test_a_short_match_is_one_game_and_then_one_more_on_request():
    table = Table(2, short=True)
    for host in (ANN, BO, ANN):
        assert hosts_to_the_end(table) == [host]
        table.do(PlayOn())
    assert table.scores == [2600, 5200]


def test_another_round_after_ending_early_is_still_one_game():
    table = Table(3, short=True)
    table.do(EndMatch(), PlayOn())
    assert len(hosts_to_the_end(table)) == 1


def test_a_full_match_has_no_encore():
    table = Table(2)
    hosts_to_the_end(table)
    table.refuses(PlayOn())


def test_just_my_cards_plays_each_picture_once_under_rapid_fire_rules():
    table, cards = Table(3, own_cards=7), []
    while not table.finished:
        table.show_card()
        cards.append(table.phase.card)
        table.solve(CY)
    assert [(card.deck, card.number) for card in cards] == [("own", number) for number in range(7)]
    assert table.scores == [0, 0, 1400]
