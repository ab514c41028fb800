"""Names, numbers, arrivals and leavers."""

import pytest

from catchgames.games.phrase.rules.moves import Pass, Pay
from catchgames.games.phrase.rules.state import Ready, Title
from catchgames.games.registry import GAMES
from catchgames.games.sketch.rules.moves import Foul
from catchgames.games.sketch.rules.state import HandOver
from catchgames.rules import engine, refusals
from catchgames.rules.moves import Correct, EndMatch, Join, Leave, Next, PlayOn, Rename
from catchgames.rules.standings import standings
from tests.rules.table import ANN, BO, CY, DEE, EVE, RIGHT, WRONG, Table, settings_for


def seated(table):
    return [player.id for player in table.match.seated]


@pytest.mark.parametrize(
    ("settings", "fewest", "most"),
    [(settings_for(), 2, 8), (settings_for(hosting="robot"), 1, 8), (settings_for(game="sketch"), 1, 8)],
)
def test_each_game_takes_its_own_numbers_of_players(settings, fewest, most):
    def seat(count):
        return engine.new_match(
            GAMES[settings.game].rules, settings, [Join(f"Team {number}") for number in range(count)]
        )

    assert [sum(not p.is_bot for p in seat(count).seated) for count in (fewest, most)] == [fewest, most]
    with pytest.raises(refusals.TooFewPlayers):
        seat(fewest - 1)
    with pytest.raises(refusals.TooManyPlayers):
        seat(most + 1)


@pytest.mark.parametrize(
    ("name", "why"),
    [(" \t", refusals.EmptyName), (" aNN ", refusals.RepeatedName), ("x" * 41, refusals.LongName)],
)
def test_a_name_that_cannot_be_used_is_refused_with_its_reason(name, why):
    table = Table(3)
    table.refuses(Join(name), why)
    table.refuses(Rename(BO, name), why)


@pytest.mark.parametrize("name", ["<b>&", "Zoë", "小明", "BO"])
def test_a_renamed_player_keeps_their_seat_and_money(name):
    table = Table(3)
    table.solve()
    table.do(Rename(BO, name))
    assert (table.match.seated[1].name, table.scores) == (name, [0, 100, 0])


def test_a_full_table_takes_nobody_else():
    Table(8, game="sketch").refuses(Join("Ivy"), refusals.TooManyPlayers)


def test_a_newcomer_waits_for_the_next_card():
    table = Table(3)
    table.go_to_round(2)
    table.show_card()
    table.do(Join("Dee"))
    table.refuses(Pay(DEE))
    table.miss()
    table.solve(DEE)
    assert table.scores == [0, 0, 0, 200]


def test_a_newcomer_hosts_last():
    table, hosts = Table(3, first=1), []
    table.do(Join("Dee"))
    while not table.finished:
        hosts.append(table.play.host)
        table.play_game()
    assert hosts == [BO, CY, ANN, DEE]


def test_a_leaver_finishes_the_card_and_then_play_goes_round_them():
    table = Table(4)
    table.show_card()
    table.do(Leave(CY), Pass(), Pay(CY), Next(), WRONG)
    assert (seated(table), table.play.turn, table.scores) == ([ANN, BO, DEE], DEE, [0, 0, 100, 0])


def test_a_card_that_cannot_wait_is_void():
    table = Table(4)
    table.show_card()
    void = table.phase.card
    table.do(Leave(BO, now=True))
    assert isinstance(table.phase, Ready)
    assert table.phase.card != void
    assert table.play.turn == CY


def test_a_bystander_who_cannot_wait_costs_nobody_their_bonus_guess():
    table = Table(4)
    table.show_card()
    table.do(Pay(BO), Next(), Leave(DEE, now=True), RIGHT, Next())
    assert seated(table) == [ANN, BO, CY]
    assert table.scores == [0, 400, 0, 0]


def test_a_departing_hosts_game_ends():
    table = Table(3)
    table.show_card()
    table.do(Leave(ANN), Pay(BO), Next(), WRONG)
    assert (table.play.host, table.play.round, table.phase) == (BO, 1, Title())
    assert table.scores == [0, 100, 0]


def test_someone_who_comes_back_has_their_money_and_does_not_host_twice():
    table, hosts = Table(3), []
    table.play_game()
    table.do(Leave(ANN), Join("ann"))
    while not table.finished:
        hosts.append(table.play.host)
        table.play_game()
    assert (hosts, table.scores) == ([BO, CY], [2600, 2600, 2600])


def test_nobody_can_leave_twice():
    table = Table(5, game="sketch")
    table.do(Leave(BO))
    table.refuses(Leave(BO))


@pytest.mark.parametrize(("players", "game"), [(2, "phrase"), (3, "sketch")])
def test_below_the_minimum_the_match_ends_with_standings(players, game):
    table = Table(players, game=game)
    table.do(Leave(BO))
    assert table.finished
    assert len(standings(table.match)) == players


def test_the_match_can_be_ended_with_the_scores_as_they_stand():
    table = Table(3)
    table.solve()
    table.do(EndMatch())
    assert standings(table.match)[0] == (BO, 1)
    table.refuses(Join("Dee"))


def test_sketch_tokens_and_stars_follow_the_number_at_the_table_from_the_next_turn():
    table = Table(3, game="sketch")
    table.reach_guessing()
    table.do(Join("Dee"), WRONG, WRONG, RIGHT, Next())
    assert table.scores == [1, 0, 1, 0]
    assert table.play.drawers == (CY, DEE, ANN)
    table.play_turn(WRONG, RIGHT)
    assert table.scores == [1, 2, 1, 2]


def test_a_sketch_newcomer_guesses_last_in_each_lap_that_is_left():
    table, guessers = Table(3, game="sketch"), []
    for _ in range(4):
        table.play_turn()
    table.do(Join("Dee"))
    while not table.finished:
        guessers.append(table.play.guesser)
        table.play_turn()
    assert guessers == [BO, CY, DEE, ANN, BO, CY, DEE]


def test_a_sketch_turn_that_cannot_wait_is_void_and_played_again():
    table = Table(5, game="sketch")
    table.reach_guessing()
    void = table.play.card
    table.do(Leave(CY, now=True))
    assert (table.play.guesser, table.play.drawers, table.phase) == (ANN, (BO, DEE, EVE), HandOver())
    assert table.play.card != void


def test_playing_on_after_an_early_end_never_repeats_a_paid_turn():
    table = Table(3, game="sketch", short=True)
    table.reach_guessing()
    table.do(RIGHT, EndMatch(), PlayOn())
    assert table.play.guesser == BO
    table = Table(3, short=True)
    table.show_card()
    table.do(Pay(BO), EndMatch(), PlayOn())
    assert table.play.host == BO


def test_a_foul_after_a_correction_leaves_nobody_below_zero_and_earns_no_award():
    table = Table(3, game="sketch")
    table.reach_guessing()
    artist = table.phase.race.order[0]
    table.do(RIGHT, Correct(ANN, -1), Foul(artist), Next())
    assert table.scores == [0, 0, 0]
    assert artist not in [player for _, _, player, _ in GAMES["sketch"].views.awards(table.match)]
