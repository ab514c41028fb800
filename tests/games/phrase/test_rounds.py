"""Catch Phrase by the book, with a player as host. Ann hosts first."""

import pytest

from catchgames.games.phrase.rules.moves import EndRound, Pass, Pay
from catchgames.games.phrase.rules.state import BonusGuess, BonusOver, CardOver, Guessing, Ready, Title
from catchgames.games.registry import GAMES
from catchgames.rules import refusals
from catchgames.rules.moves import Buzz, Correct, Next, Skip
from catchgames.rules.standings import standings
from tests.rules.table import ANN, BO, CY, DEE, RIGHT, WRONG, Table


def at_first_card(players=4, round=1, **how):
    table = Table(players, **how)
    table.go_to_round(round)
    table.show_card()
    return table


def test_the_chosen_host_goes_first_then_it_passes_left_until_everyone_has_hosted():
    table, hosts = Table(4, first=2), []
    while not table.finished:
        hosts.append(table.play.host)
        table.play_game()
    assert hosts == [CY, DEE, ANN, BO]


@pytest.mark.parametrize("round", [1, 2, 3])
def test_the_host_can_neither_score_nor_buzz(round):
    table = at_first_card(round=round)
    table.refuses(Pay(ANN))
    table.refuses(Buzz(ANN), by=ANN)


def test_a_game_solved_at_once_pays_2600():
    table = Table(3)
    table.play_game()
    assert sum(table.scores) == 2600


def test_the_most_that_a_game_can_pay_is_3400():
    table = Table(3)
    for _ in range(8):
        table.solve()
        table.do(WRONG)
    table.play_game()
    assert sum(table.scores) == 3400


def test_money_carries_over_and_equal_top_totals_share_the_win():
    table = Table(3)
    table.play_game()
    table.play_game()
    assert table.scores == [0, 2600, 2600]
    assert standings(table.match) == [(BO, 1), (CY, 1), (ANN, 3)]


def test_the_host_reads_the_answer_before_anyone_can_be_paid():
    table = Table(3)
    table.do(Next())
    assert isinstance(table.phase, Ready)
    table.refuses(Pay(BO))


def test_a_shout_made_just_in_time_can_be_paid_after_the_clock_stops():
    table = at_first_card()
    table.do(Pay(BO), at=30_000)
    assert table.scores == [0, 100, 0, 0]


def test_only_the_player_left_of_the_host_can_win_the_first_card():
    table = at_first_card(first=3)
    table.refuses(Pay(BO))
    table.refuses(Pay(CY))
    table.do(Pay(ANN))
    assert table.scores == [100, 0, 0, 0]


def test_a_passed_card_is_for_everyone_but_that_player_and_the_host():
    table = at_first_card()
    table.do(Pass())
    table.refuses(Pay(ANN))
    table.refuses(Pay(BO))
    table.do(Pay(DEE))
    assert table.scores == [0, 0, 0, 100]


def test_with_nobody_to_pass_to_the_card_is_over():
    table = at_first_card(players=2)
    table.do(Pass())
    assert isinstance(table.phase, CardOver)


def test_turns_go_clockwise_past_the_host_whoever_solves_the_card():
    table, turns = Table(4), []
    for _ in range(5):
        table.show_card()
        turns.append(table.play.turn)
        table.do(Pass(), Pay(BO if turns[-1] == DEE else DEE), Next(), WRONG)
    assert turns == [BO, CY, DEE, BO, CY]


def test_whoever_solves_the_card_takes_off_a_cover_and_may_win_300():
    table = at_first_card()
    table.do(Pass(), Pay(DEE), Next())
    assert (table.phase, table.play.covers_off) == (BonusGuess(DEE), 1)
    table.do(RIGHT, at=999_000)
    assert table.scores == [0, 0, 0, 400]
    table.do(Next())
    assert (table.play.round, table.phase) == (2, Title())


def test_there_is_one_guess_at_the_bonus():
    table = Table(3)
    table.solve()
    table.do(WRONG)
    table.refuses(RIGHT)


def test_unsolved_cards_remove_no_cover_and_never_end_a_human_hosts_round():
    table = Table(3)
    for _ in range(12):
        table.miss()
    assert (table.play.round, table.play.covers_off, table.scores) == (1, 0, [0, 0, 0])
    assert isinstance(table.phase, Ready)


def test_round_1_ends_on_a_wrong_guess_after_cover_9():
    table = Table(2)
    for _ in range(9):
        table.solve()
        table.do(WRONG)
    assert (table.phase, table.scores) == (BonusOver(None), [0, 900])


def test_the_host_can_end_round_1_with_the_bonus_unpaid_but_no_other_round():
    table = Table(3)
    table.solve()
    table.do(EndRound(), by=ANN)
    assert (table.phase, table.scores) == (BonusOver(None), [0, 100, 0])
    table.do(Next(), Next())
    table.refuses(EndRound())


def test_round_2_is_five_cards_solved_or_not_at_200_each():
    table = at_first_card(round=2)
    table.solve(DEE)
    table.miss()
    table.solve(CY)
    table.miss()
    assert table.play.round == 2
    table.solve(DEE)
    assert (table.play.round, table.scores) == (3, [0, 0, 200, 400])


@pytest.mark.parametrize(
    ("cards", "total"),
    [("YYY", 1200), ("nYnYY", 1200), ("nnYYn", 700), ("nnnYY", 900), ("YnnY", 800), ("nnnnnn", 0)],
)
def test_the_first_solved_super_card_closes_its_row(cards, total):
    table = at_first_card(round=3)
    for card in cards:
        assert table.phase.card.deck == "super"
        table.solve(CY) if card == "Y" else table.miss()
    assert (table.play.host, table.scores) == (BO, [0, 0, total, 0])


@pytest.mark.parametrize("shown", [False, True])
def test_a_skip_costs_no_turn(shown):
    table = Table(3)
    table.do(Next())
    skipped = table.phase.card
    table.do(*[Next(), Pass()] * shown, Skip(), Next())
    assert table.phase.card != skipped
    table.do(Pay(BO))
    assert table.scores == [0, 100, 0]


@pytest.mark.parametrize(("round", "cards"), [(2, 5), (3, 6)])
def test_a_skip_does_not_count_toward_the_five_or_the_six(round, cards):
    table = at_first_card(round=round)
    for _ in range(cards):
        assert table.play.round == round
        table.do(Skip())
        table.miss()
    assert table.phase == Title()


def test_a_spoiled_bonus_card_can_be_swapped_without_losing_the_guess():
    table = Table(3)
    table.solve()
    spoiled = table.play.bonus
    table.do(Skip())
    assert table.play.bonus != spoiled
    assert table.phase == BonusGuess(BO)


def test_a_double_click_pays_once():
    table = at_first_card()
    step = table.match.step
    table.do(Pay(BO), step=step)
    table.refuses(Pay(BO), refusals.StaleMove, step=step)


def test_a_player_cannot_pay_themself():
    at_first_card().refuses(Pay(BO), refusals.NotYourMove, by=BO)


def test_a_score_can_be_corrected_but_not_below_zero():
    table = Table(3)
    table.do(Correct(BO, 300), Correct(BO, -100))
    table.refuses(Correct(BO, -300))
    assert table.scores == [0, 200, 0]


def test_the_first_to_buzz_holds_the_card():
    table = at_first_card(round=2, buzzers=True)
    step = table.match.step
    table.do(Buzz(CY), by=CY, step=step)
    table.refuses(Buzz(BO), by=BO, step=step)
    table.do(RIGHT, by=ANN)
    assert table.scores == [0, 0, 200, 0]


def test_buzzers_reopen_after_a_wrong_answer_and_that_player_waits_a_moment():
    table = at_first_card(round=2, buzzers=True)
    table.do(Buzz(CY), WRONG, at=5000)
    table.refuses(Buzz(CY), at=5500)
    table.do(Buzz(BO), WRONG, at=5500)
    table.do(Buzz(CY), at=10_000)
    assert table.phase.buzzed == CY


@pytest.mark.parametrize(("player", "at"), [(CY, 0), (BO, 10_000)], ids=["out of turn", "out of time"])
def test_a_buzz_must_be_in_turn_and_in_time(player, at):
    at_first_card(buzzers=True, seconds=10).refuses(Buzz(player), at=at)


def test_a_payment_that_crosses_with_a_buzz_still_counts():
    table = at_first_card(round=2, buzzers=True)
    step = table.match.step
    table.do(Buzz(CY), step=step)
    assert isinstance(table.phase, Guessing)
    table.do(Pay(BO), step=step)
    assert table.scores == [0, 200, 0, 0]


def test_the_fastest_answer_counts_the_first_timer_of_a_passed_card():
    table = at_first_card()
    table.do(Pass(), Pay(DEE), Next(), WRONG, Next(), at=3000)
    table.do(Pay(CY), at=4000)
    assert list(GAMES["phrase"].views.awards(table.match)) == [("⚡", "Fastest answer", CY, "4 s")]
