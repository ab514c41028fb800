"""What must hold of the model and its views at every moment of a random match."""

from contextlib import contextmanager

import pytest
from msgspec.structs import replace

from catchgames.games.phrase.rules.moves import Pay, Shout, StartStarFinal, StartTieBreak
from catchgames.games.phrase.rules.state import (
    BonusGuess,
    BonusOver,
    CardOver,
    Climbing,
    Guessing,
    Judging,
    PhraseGame,
    Ready,
    StarFinal,
    Title,
)
from catchgames.games.registry import GAMES
from catchgames.games.sketch.rules import heats
from catchgames.games.sketch.rules.state import CountIn, Drawing, Guess, HandOver, RaceReplay, TurnOver
from catchgames.play.record import Record
from catchgames.play.timing import build_up_ms
from catchgames.rules import refusals
from catchgames.rules.moves import DESK, QUIZMASTER, Answer, Buzz, Done, EndMatch, Move
from catchgames.work.steps import finish
from tests.rules.table import BO, CY, DEE, EVE, SET_UPS, apply

every_set_up = pytest.mark.parametrize("how", SET_UPS.values(), ids=SET_UPS)
MOVES = 250


def everyone(evening):
    return [DESK, QUIZMASTER, *(player.id for player in evening.match.players)]


def shown_to(evening, actor):
    """A question is shown only to someone who has asked for a new word."""
    view = evening.model.view_for(actor)
    return replace(view, offers=tuple(replace(offer, question="") for offer in view.offers))


@contextmanager
def swapped(evening, card):
    """Give a card another answer. A hint that has been asked for is no longer secret."""
    dealer = evening.record.dealer
    real, hinted = dealer.card(card), getattr(evening.phase, "hint", False) and card == evening.card
    other = "".join("x" if letter.isalnum() else letter for letter in real.answer) if hinted else "swapped"
    changes = {"accept": ("variant",), "explanation": "why", "prop": "🐘"}
    dealer._dealt[card] = replace(real, answer=other, hint=real.hint if hinted else "clue", **changes)
    yield
    dealer._dealt[card] = real


def live_cards(evening):
    over = isinstance(evening.phase, Judging | CardOver | BonusOver | TurnOver)
    cards = {evening.card, getattr(evening.play, "bonus", None)}
    return cards - {None, evening.card if over else None}


def who_may_know(evening, private):
    play, phase = evening.play, evening.phase
    if isinstance(play, PhraseGame | StarFinal):
        if isinstance(play, StarFinal):
            host = play.judge
        else:
            host = QUIZMASTER if evening.match.settings.has_quizmaster else play.host
        if host is None or isinstance(phase, Title):
            return set()
        has_laptop = private and not evening.desk.note
        return {host, *[DESK] * has_laptop}
    if isinstance(phase, Drawing) and not evening.stage.paused:
        return set(heats.drawing_now(play)) if phase.phones else {DESK}
    return set(play.drawers) if isinstance(phase, Guess) else set()


@pytest.mark.parametrize("private", [False, True], ids=["masked", "private"])
@pytest.mark.parametrize(
    ("name", "phases"),
    [
        ("rotation", {Title, Ready, Guessing, CardOver, BonusGuess}),
        ("quizmaster", {Title, Ready, Guessing, CardOver, BonusGuess}),
        ("spoken", {Ready, Guessing, Judging, BonusGuess}),
        ("typed", {Ready, Guessing, CardOver, BonusGuess}),
        ("own cards", {Ready, Guessing}),
        (StartTieBreak(), {Ready, Guessing}),
        (StartStarFinal(), {Climbing}),
        (StartStarFinal(BO), {Climbing}),
        ("sketch", {HandOver, CountIn, Drawing, RaceReplay, Guess}),
    ],
)
def test_swapping_a_live_answer_changes_the_view_only_of_those_who_may_know(start, name, phases, private):
    evening, met = start(5, young=[CY], **SET_UPS.get(name, {})), set()
    if name not in SET_UPS:
        evening.do(EndMatch(), name)
    evening.model.set_private(private)
    for _ in evening.random_play(str(name), MOVES):
        for card in () if evening.finished else live_cards(evening):
            met.add(type(evening.phase))
            before = {actor: evening.model.view_for(actor) for actor in everyone(evening)}
            with swapped(evening, card):
                told = {actor for actor, view in before.items() if view != evening.model.view_for(actor)}
            if card == evening.card:
                assert told == who_may_know(evening, private)
            else:
                assert told <= who_may_know(evening, private)
    assert met >= phases


@pytest.mark.parametrize("phones", [[], [BO, CY], [BO, CY, DEE, EVE]], ids=["one desktop", "mixed", "live"])
def test_nobody_sees_a_board_before_its_place_nor_a_time_to_beat(start, phones):
    evening = start(5, game="sketch")
    evening.model.set_phones(phones)
    while not isinstance(evening.phase, RaceReplay):
        evening.start_drawing()
        while isinstance(evening.phase, Drawing):
            player = heats.drawing_now(evening.play)[0]
            onlookers = set(everyone(evening)) - {player if player in phones else DESK}
            before = {actor: shown_to(evening, actor) for actor in onlookers}
            evening.draw(player)
            assert before == {actor: shown_to(evening, actor) for actor in onlookers}
            if len(phones) < 4:
                assert evening.stage.timer is None
                assert not any(pen.token for pen in evening.stage.scene.pens)
            evening.wait(1000)
            evening.do(Done(player))
    evening.do(evening.desk.offers[0].command)
    assert [bool(board.marks) for board in evening.stage.scene.boards] == [True, False, False, False]


@every_set_up
@pytest.mark.parametrize("opening", [(), (EndMatch(),)], ids=["match", "extras"])
def test_every_offer_works_and_no_key_means_two_things(start, how, opening):
    evening = start(4, **how)
    evening.do(*opening)
    for _ in evening.random_play("offers", MOVES):
        match, paused = evening.match, evening.stage.paused
        assert evening.desk.offers
        for actor in everyone(evening):
            offers = [offer for offer in evening.model.view_for(actor).offers if offer.enabled]
            # Paying the player who buzzed and calling them right are one and the same.
            buzzed = Pay(getattr(evening.phase, "buzzed", None))
            keys = [offer.key for offer in offers if offer.key and offer.command != buzzed]
            assert len(keys) == len(set(keys))
            for action in (offer.command for offer in offers if not isinstance(offer.command, str)):
                assert not (paused and isinstance(action, Buzz | Shout | Done))
                try:
                    apply(match, Move(action, match.step, actor, evening.model.clock_ms), evening.record)
                except (refusals.BlankBoard, refusals.BlankAnswer):
                    assert isinstance(action, Done | Answer)


@every_set_up
def test_each_move_is_saved_before_it_is_shown(start, open_database, how):
    evening, reader, same = start(4, **how), open_database(), []
    evening.model.stage_changed.connect(
        lambda view: same.append(finish(Record.load(reader, GAMES, evening.record.id)).match == evening.match)
    )
    list(evening.random_play("saved", 60))
    assert set(same) == {True}


@every_set_up
def test_resume_undo_and_redo_all_lead_back_to_the_same_match(start, open_database, how):
    evening = start(4, **how)
    list(evening.random_play("round trip", MOVES))
    if evening.finished:
        evening.wait(build_up_ms(8))  # A resumed match goes straight to its winner.
    if not evening.stage.paused:
        evening.do("pause")  # as it will be when resumed
    match, scene = evening.match, evening.stage.scene
    cursor, clock = evening.record.cursor, evening.model.clock_ms
    drawings = evening.record.drawings()
    evening.resume(open_database())
    assert (evening.match, evening.stage.scene, evening.model.clock_ms) == (match, scene, clock)
    assert evening.record.drawings() == drawings

    while evening.record.cursor:
        evening.do("undo")
    assert not any(evening.scores)
    evening.refuses("undo")
    evening.resume(open_database())
    while evening.record.cursor < cursor:
        evening.do("redo")
    assert isinstance(match.phase, CountIn) or replace(evening.match, known=()) == replace(match, known=())
