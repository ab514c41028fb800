"""What must hold after any run of legal and illegal moves, at any table."""

import random
from collections import Counter

import msgspec
import pytest

from catchgames.games.phrase.rules.moves import Pass, Shout
from catchgames.games.phrase.rules.state import BonusGuess, BonusOver, CardOver, PhraseGame, StarFinal
from catchgames.games.registry import GAMES
from catchgames.games.sketch.rules.moves import StopDrawing
from catchgames.games.sketch.rules.state import CountIn, Drawing, SketchTurn, TurnOver
from catchgames.rules import moves, refusals
from catchgames.rules.moves import CLOCK, DESK, QUIZMASTER, Correct, ManageAction
from tests.rules.table import (
    SET_UPS,
    WRONG,
    Table,
    any_action,
    legal_actions,
    likely_action,
    rules_of,
    settings_for,
    stroke,
)

TABLES = [
    pytest.param(players, how, id=f"{name}-{players}")
    for name, how in SET_UPS.items()
    for players in range(settings_for(**how).fewest_players, settings_for(**how).most_players + 1)
]
SEEDS = range(4)
MOST_MOVES = 4000


def random_moves(table, seed):
    """Play to the end, yielding the state before each accepted move, its action and its actor."""
    dice = random.Random(seed)
    for _ in range(MOST_MOVES):
        before, at = table.match, dice.randrange(50_000)
        legal = legal_actions(before, DESK, at)
        if table.finished and not (legal and dice.random() < 0.5):
            return
        assert legal, "The match is stuck"
        if isinstance(table.phase, Drawing) and dice.random() < 0.5:
            table.mark(dice.choice(table.play.drawers), stroke(0))
        action = likely_action(dice, legal, before) if dice.random() < 0.7 else any_action(dice, before)
        actor = DESK if dice.random() < 0.6 else dice.randint(CLOCK, len(before.players) + 1)
        stale = dice.random() < 0.03
        try:
            table.do(action, by=actor, at=at, step=before.step - stale)
        except refusals.Refusal:
            # Only a Done has more to satisfy than being on offer.
            on_offer = action in legal_actions(before, actor, at)
            assert stale or not on_offer or isinstance(action, moves.Done)
        else:
            assert not stale
            yield before, action, actor
    pytest.fail("The match never ended")


def prize_on_show(match):
    """Return what the books pay for the card or turn that has just been decided."""
    play, phase = match.play, match.phase
    if isinstance(phase, BonusOver) and phase.winner:
        return {phase.winner: 300}
    if isinstance(phase, CardOver) and phase.winner and not play.level:
        prize = (100, 200, 300)[play.round - 1]
        cards_left_in_row = 3
        for card in play.played if play.round == 3 else ():
            cards_left_in_row -= 1
            if card.winner or not cards_left_in_row:
                prize += 100
                cards_left_in_row = 2
        solo = match.settings.hosting == "robot" and len(match.seated) == 1
        return {phase.winner: prize // 2 if solo and phase.guessing.hint else prize}
    if isinstance(phase, TurnOver) and phase.stars:
        artist = phase.race.order[phase.board]
        assert artist not in play.fouls
        stars = ((3, 1) if len(play.drawers) == 2 else (3, 2, 1, 1, 1))[phase.board]
        return {play.guesser: stars, artist: stars}
    return {}


def is_permitted(match, action, actor):
    play, phase, own = match.play, match.phase, getattr(action, "player", None) == actor
    if actor == DESK:
        return True
    if isinstance(play, StarFinal) and not isinstance(action, ManageAction):
        if play.judge is None:
            return actor == play.player or (actor, action) == (CLOCK, WRONG)
        return actor == play.judge or (actor, action) == (play.player, Pass())
    if isinstance(action, ManageAction) or not isinstance(play, PhraseGame | SketchTurn):
        return False
    if actor == CLOCK:
        types_too_slowly = action == WRONG and not rules_of(match).hosts(match)
        return isinstance(phase, CountIn) or isinstance(action, StopDrawing) or types_too_slowly
    if isinstance(play, SketchTurn):
        for_any_drawer = isinstance(action, moves.Verdict | moves.Skip)
        return actor in play.drawers and (
            for_any_drawer or (own and (isinstance(phase, Drawing) or isinstance(action, moves.Done)))
        )
    if isinstance(action, moves.Buzz | moves.Answer):
        return own and actor != play.host
    if play.host or match.settings.has_quizmaster:
        return actor == (play.host or QUIZMASTER)
    answering = phase.player if isinstance(phase, BonusGuess) else getattr(phase, "buzzed", None)
    return (action, actor) in ((WRONG, answering), (Shout(), answering), (Pass(), play.turn))


def check_seats(match):
    play, seated = match.play, [player.id for player in match.seated]
    if isinstance(play, PhraseGame | SketchTurn):
        assert match.settings.fewest_players <= len(seated) <= match.settings.most_players
    if isinstance(play, SketchTurn):
        assert sorted((play.guesser, *play.drawers)) == seated
    if isinstance(play, PhraseGame):
        assert play.host in (*seated, None)
        assert play.turn in seated
        assert play.turn != play.host
        assert 0 <= play.covers_off <= 9


@pytest.mark.parametrize(("players", "how"), TABLES)
def test_random_play_keeps_every_rule_and_comes_to_an_end(players, how):
    for seed in SEEDS:
        table = Table(players, seed=seed, first=seed % players, young=[2] * (seed % 2), **how)
        banked = Counter()
        for before, action, actor in random_moves(table, f"{players}{how}{seed}"):
            match = table.match
            assert is_permitted(before, action, actor), (action, actor)
            check_seats(match)

            if isinstance(action, Correct):
                banked[action.player] += action.change
            if type(match.phase) is not type(before.phase):
                banked.update(prize_on_show(before))
            on_show = prize_on_show(match)
            for id in banked:  # an overrule can't take what a correction has taken already
                banked[id] = max(banked[id], -on_show.get(id, 0))
            assert table.scores == [banked[p.id] + on_show.get(p.id, 0) for p in match.players]
            assert getattr(match.play, "host", None) not in on_show

            assert GAMES[match.settings.game].decode(msgspec.msgpack.encode(match)) == match
