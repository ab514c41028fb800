"""A crowd that acts on what it saw a moment ago, while the desk presses anything and people come and go."""

import random
from contextlib import suppress

import pytest

from catchgames.games.quiz.rules.moves import EnterMarks
from catchgames.games.quiz.rules.scoring import points
from catchgames.games.quiz.rules.state import Asking, Checking, Marking
from catchgames.games.quiz.views.results import results_csv
from catchgames.play.gate import SEEN_ALL, Press
from catchgames.play.record import Record
from catchgames.play.views import Joining, Tool
from catchgames.rules.moves import DESK, Join, Leave
from catchgames.rules.refusals import Refusal
from catchgames.work.steps import finish
from tests.games.quiz.playing import answer, gather, seen_by

SHEETS = ("menu", "submenu", "phones")


@pytest.mark.parametrize("seed", range(6))
def test_an_answer_counts_only_for_the_card_that_its_maker_saw(room, seed):
    dice = random.Random(seed)
    drawn_by = ("cards", "cards", "volunteer")[seed % 3]
    gather(room, list("ABCDEFGH"), pictures=4, quizmaster=seed % 2 == 1, drawn_by=drawn_by)
    model, inputs, on_their_way = room.model, room.inputs, []
    model.set_private(True)
    model.set_phone_notices("", "", Joining("link", "address", "code") if seed < 4 else None)
    for turn in range(3000):
        if (match := model.match).is_over:
            break
        player, luck = dice.choice(match.present).id, dice.random()
        if luck < 0.4:
            for offer in inputs.view_for(player).offers:
                text = answer(room) if dice.random() < 0.6 else f"not {match.play.card}"
                on_their_way.append((player, Press(offer.id, text=text, seen=SEEN_ALL)))
        elif luck < 0.7 and on_their_way:
            inputs.press(*on_their_way.pop(dice.randrange(len(on_their_way))))
        elif luck < 0.85:
            offers = [o for o in inputs.view_for(DESK).offers if o.enabled and o.command not in SHEETS]
            offers = [o for o in offers if not isinstance(o.command, Tool)]
            offers += [o for o in offers if o.key in ("Space", "Enter")] * 6
            if offers:
                inputs.press(DESK, Press(dice.choice(offers).id, seen=SEEN_ALL))
        elif luck < 0.87:
            with suppress(Refusal):
                model.do(dice.choice((Join(f"Late {turn}"), Leave(player), Leave(player, now=True))))
        elif isinstance(match.phase, Marking):
            model.do(EnterMarks(tuple((player, at) for at in match.play.round)))
        else:
            room.wait(dice.randrange(1500))
        check(room, player)
    assert model.match.is_over
    saved = finish(Record.load(room.database, room.games, room.record.id))
    assert results_csv(saved) == results_csv(room.record)


def check(room, player):
    if (match := room.model.match).is_over or not match.play.cards:
        return
    assert len(points(match, range(len(match.play.cards)))) == len(match.ledger)
    for given in room.record.submissions(card := match.play.card).values():
        assert given.text in (answer(room), f"not {card}")
    if isinstance(match.phase, Asking | Checking) and player not in room.record.submissions(card):
        assert answer(room) not in seen_by(room, player)
