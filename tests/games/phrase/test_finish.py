"""The tie-break, the Star Final, and a Rapid Fire that doesn't stop."""

import pytest

from catchgames.games.phrase.rules.moves import NextAtOnce, Pass, Pay, Shout, StartStarFinal, StartTieBreak
from catchgames.games.phrase.rules.state import Climbing, ClimbOver, Guessing, Ready, Title
from catchgames.play.timing import build_up_ms
from catchgames.play.views import FinalScene
from catchgames.rules import refusals
from catchgames.rules.moves import QUIZMASTER, Answer, Buzz, Correct, EndMatch, Leave, Next, PlayOn, Skip
from catchgames.rules.standings import standings
from catchgames.rules.state import Feat
from catchgames.storage.history import best_feat, past_matches
from tests.play.conftest import open_database, small_deck, start
from tests.rules.table import ANN, ANSWER, BO, CY, RIGHT, WRONG, Table, legal_actions

__all__ = ["open_database", "small_deck", "start"]


def ended(table, *leaders):
    table.do(*(Correct(id, 500) for id in leaders), EndMatch())
    return table


def climbing(table, judge=None):
    ended(table, BO).do(StartStarFinal(judge), Next())
    return table


def places(table):
    return dict(standings(table.match))


def labels(evening, actor=None):
    view = evening.desk if actor is None else evening.model.view_for(actor)
    return [offer.label for offer in view.offers if offer.enabled and offer.label]


def test_a_tie_break_is_for_the_level_players_until_one_solves_a_card():
    table = ended(Table(3), BO, CY)
    assert places(table) == {BO: 1, CY: 1, ANN: 3}
    table.do(StartTieBreak())
    assert table.play.host == ANN
    for _ in range(7):
        table.miss()
    table.show_card()
    table.refuses(Pay(ANN))
    table.solve(CY)
    assert (table.finished, table.scores, places(table)) == (True, [0, 500, 500], {CY: 1, BO: 2, ANN: 3})
    assert StartTieBreak() not in legal_actions(table.match)


def test_blip_hosts_a_tie_break_when_everyone_is_level():
    table = ended(Table(2), ANN, BO)
    table.do(StartTieBreak(), Next(), Next(), Shout(), Pay(BO), Next())
    assert places(table) == {BO: 1, ANN: 2}


def test_a_tie_break_lapses_when_its_winners_total_changes():
    table = ended(Table(3), BO, CY)
    table.do(StartTieBreak())
    table.solve(CY)
    table.do(Correct(BO, 100), Correct(CY, 100))
    assert places(table) == {BO: 1, CY: 1, ANN: 3}


@pytest.mark.parametrize("ending", [EndMatch(), Leave(CY), Leave(ANN)])
def test_a_tie_break_that_is_cut_short_leaves_the_win_shared_and_counts_as_no_game(ending):
    table = ended(Table(3), BO, CY)
    table.do(StartTieBreak(), Next(), ending)
    assert (table.finished, table.match.completed, places(table)[CY]) == (True, 0, 1)


def test_a_tie_break_after_just_my_cards_deals_other_cards():
    table = Table(3, own_cards=1, hosting="quizmaster")
    table.miss()
    table.do(StartTieBreak(), Next())
    assert table.phase.card.deck != "own"


def test_one_right_answer_clears_a_row_and_the_cards_get_harder():
    table, decks = climbing(Table(3), CY), []
    while isinstance(table.phase, Climbing):
        decks.append(table.phase.card.deck)
        table.do(RIGHT, by=CY)
    assert decks == ["opening", "regular", "closing", "closing", "super"]
    table.do(Next())
    assert (table.finished, table.scores, legal_actions(table.match)) == (True, [0, 500, 0], [])


def test_a_passed_card_comes_round_again_except_on_the_top_row():
    table = climbing(Table(3), CY)
    for size in (5, 4, 3, 2, 1):
        shown = []
        for _ in range(size + 1):
            shown.append(table.phase.card)
            table.do(Pass(), by=BO)
        assert len(set(shown)) == (size if size > 1 else 2)
        assert (shown[0] == shown[-1]) == (size > 1)
        table.do(RIGHT)


def test_the_climber_neither_judges_nor_skips():
    table = ended(Table(3), BO)
    table.refuses(StartStarFinal(BO))
    table.do(StartStarFinal(CY), Next())
    for action in (RIGHT, Skip()):
        table.refuses(action, refusals.NotYourMove, by=BO)


def test_a_young_climber_gets_kids_cards():
    assert climbing(Table(3, young=[BO])).phase.card.deck == "kids"


def test_a_shout_just_in_time_clears_its_row_and_no_more():
    table = climbing(Table(3), CY)
    table.refuses(Pass(), at=60_000)
    table.do(RIGHT, at=60_000)
    assert (table.phase, len(table.play.cleared)) == (ClimbOver(), 1)


def test_a_close_typed_answer_earns_one_more_try():
    table = climbing(Table(3))
    table.grade = lambda card, text, young: "right" if text == ANSWER else "close"
    table.do(Buzz(BO), Answer(BO, "nearly"))
    assert table.phase.typing
    table.do(Answer(BO, "nearly"))
    assert (table.phase.typing, table.phase.wrong) == (False, "nearly")


def test_those_who_share_the_win_climb_in_turn():
    table = ended(Table(3), BO, CY)
    for climber in (BO, CY):
        table.do(StartStarFinal(), Next())
        assert table.play.player == climber
        table.do(Next(), Next(), at=60_000)
    assert legal_actions(table.match) == [StartTieBreak()]


@pytest.mark.parametrize("leaver", [BO, CY])
def test_a_climb_is_waited_for_unless_its_climber_or_judge_cant(leaver):
    table = climbing(Table(3), CY)
    table.do(Leave(leaver), RIGHT)
    table.do(Leave(leaver, now=True))
    assert table.finished


def test_another_round_is_still_on_offer_after_a_star_final():
    table = climbing(Table(3, short=True), CY)
    table.do(*[RIGHT] * 5, Next(), PlayOn())
    assert isinstance(table.phase, Title)


def test_the_offers_give_no_result_away_until_the_build_up_ends(start):
    won, level = ended(start(3), ANN), ended(start(3), BO, CY)
    assert labels(won) == labels(level)
    places = [offer.zone for offer in level.desk.offers]
    for evening in (won, level):
        evening.wait(build_up_ms(3))
    assert "Tie-break" in {*labels(level)} - {*labels(won)}
    assert [offer.zone for offer in level.desk.offers] == places


@pytest.mark.parametrize(
    ("how", "phones", "private", "judge"),
    [
        ({}, [], False, None),
        ({}, [BO], False, None),
        ({}, [BO, CY], False, CY),
        ({"young": [ANN]}, [ANN, CY], False, CY),
        ({}, [CY], True, ANN),
        ({"hosting": "quizmaster"}, [CY], True, QUIZMASTER),
        ({"hosting": "quizmaster"}, [QUIZMASTER], False, QUIZMASTER),
        ({"hosting": "quizmaster"}, [], False, None),
    ],
)
def test_the_judge_is_someone_else_with_a_private_screen(start, how, phones, private, judge):
    evening = start(3, **how)
    evening.model.set_phones(phones)
    evening.model.set_private(private)
    assert ended(evening, BO).desk.offers[0].command == StartStarFinal(judge)


def test_a_winner_who_has_the_laptop_must_hand_it_over_first(start):
    evening = start(3)
    evening.model.set_private(True)
    evening.do(ended(evening, ANN).desk.offers[0].command)
    assert labels(evening)[0] == "Bo has the laptop"
    assert "Start the clock" not in labels(evening)


def test_one_clock_runs_for_the_climb_holds_for_typing_and_survives_undo_and_resume(start):
    evening = climbing(start(3))
    evening.wait(10_000)
    evening.do(Pass(), Buzz(BO), by=BO)
    evening.wait(5000)
    evening.do(Answer(BO, answer := evening.answer), by=BO)
    evening.wait(2000)
    assert (evening.model.clock_ms, evening.stage.scene.solved) == (12_000, answer)
    evening.resume()
    assert (evening.model.clock_ms, evening.stage.scene.face) == (12_000, None)
    evening.do("undo")
    assert (evening.model.clock_ms, evening.answer, evening.play.cleared) == (10_000, answer, ())
    evening.do(WRONG, "pause")
    evening.wait(60_000)
    assert labels(evening, BO) == ["End the climb"]


def test_history_keeps_the_best_climb(start):
    records = []
    for rows, seconds in ((3, 5), (5, 9), (5, 8), (4, 1)):
        evening = climbing(start(3), CY)
        for _ in range(rows):
            evening.wait(seconds * 1000)
            evening.do(RIGHT)
        if rows < 5:
            evening.wait(60_000)
            evening.do(Next())
        records.append(evening.stage.scene.record)
        evening.do(Next())
    assert records == ["", *["A new best climb!"] * 2, "Best Star Final: Bo reached the star in 40 s"]
    assert best_feat(past_matches(evening.database), "phrase") == Feat("Bo", 5, 40_000)
    assert isinstance(evening.stage.scene, FinalScene)
    assert ("⭐", "Star Final", "Bo · 4 of 5 rows") in evening.stage.scene.awards


@pytest.mark.parametrize(
    ("hosting", "phones", "private", "is_rapid"),
    [
        ("robot", [], False, True),
        ("rotation", [], False, False),
        ("rotation", [BO], False, False),
        ("rotation", [ANN], False, True),
        ("rotation", [], True, True),
        ("quizmaster", [], True, True),
        ("quizmaster", [QUIZMASTER], False, True),
    ],
)
def test_rapid_fire_needs_one_key_a_card_unless_the_host_must_peek(start, hosting, phones, private, is_rapid):
    evening = start(3, hosting=hosting)
    evening.model.set_phones(phones)
    evening.model.set_private(private)
    evening.go_to_round(2)
    for card in range(1, 6):
        evening.show_card()
        evening.do(Pass())
        (space,) = (offer.command for offer in evening.desk.offers if offer.key == "Space")
        assert (space == NextAtOnce()) == (is_rapid and card < 5)
        evening.do(space)
        assert isinstance(evening.phase, Title if card == 5 else Guessing if is_rapid else Ready)
        assert evening.model.clock_ms == 0
