"""A crowd that acts on what it saw a moment ago, while the desk presses anything and people come and go."""

import random
from contextlib import suppress
from unittest.mock import patch

import pytest

from catchgames.games.quiz.rules.moves import Begin, Close, EnterMarks
from catchgames.games.quiz.rules.scoring import points
from catchgames.games.quiz.rules.state import Asking, Checking, Marking
from catchgames.games.quiz.views.results import results_csv
from catchgames.phones import addresses
from catchgames.play.gate import SEEN_ALL, Press
from catchgames.play.record import Record
from catchgames.play.views import Joining, Tool
from catchgames.rules.moves import CLOCK, DESK, MOST_CORRECTION_MS, Join, Leave, Next, Submit
from catchgames.rules.refusals import Refusal
from catchgames.work.steps import finish
from tests.end_to_end.crowd import Crowd
from tests.end_to_end.crowd_phone import CrowdPhone
from tests.games.quiz.playing import answer, gather, seen_by
from tests.phones.party import LOOPBACK

SHEETS = ("menu", "submenu", "phones")
CLOCK_ERROR_MS = 80
"""How far out a phone's clock is measured, at worst, on the crowd's lopsided links."""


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


class Pupil(CrowdPhone):
    def receive(self, reply):
        super().receive(reply)
        if reply["type"] == "screen" and reply["timer"]:  # It has had no verdict on this card.
            assert not any(word in reply["prompt"] for word in ("Right!", "So close", "Not this time"))

    def _answer(self, intent, offer):
        """Each types something new, so that it is plain which of their answers was kept."""
        text = self.crowd.answers[intent.step] if self.dice.random() < 0.3 else f"try {len(self.crowd.sent)}"
        self.crowd.sent.append((intent, text, self.crowd.room.ms, self.link))
        self._pick(intent, offer=offer, text=text)


class Class(Crowd):
    """Its quizmaster stops some cards early, and leaves others to the clock."""

    def play_a_match(self):
        room, self.sent, self.cards, self.answers, self.stops = self.room, [], {}, {}, {}
        gather(room, list("ABCDEFGH"), pictures=30, seconds=10, quizmaster=self.dice.random() < 0.5)
        with patch.object(addresses, "interfaces", lambda: [LOOPBACK]):
            lan = room.window.phones.turn_on("127.0.0.1", 0)
        self._watch(room.model)
        for player in room.model.match.players:
            Pupil(self, lan, player.id)
        self.later(2000, room.model.do, Begin(False))
        self.later(2001, self._look_at_desk)
        while not room.finished or not all(intent.outcome for intent, *_ in self.sent):
            self.step()

    def _watch(self, model):
        do = model.do

        def watched_do(command, actor=DESK, step=None, ago_ms=0):
            before = model.match.step
            do(command, actor, step, ago_ms)
            if isinstance(command, Submit):
                self.pressing.outcome = "counted"
            elif command == Close():
                self.stops[before] = self.room.ms - ago_ms
            elif isinstance(model.match.phase, Asking):
                self.cards[model.match.step], self.answers[model.match.step] = (
                    model.match.play.card,
                    answer(self.room),
                )

        def note_the_clock(mover):
            if mover == CLOCK and model.match.last and model.match.last.kind == "Close":
                self.stops.setdefault(model.match.step - 1, self.room.ms - MOST_CORRECTION_MS)

        model.do = watched_do
        model.moved.connect(note_the_clock)
        self.room.inputs.refused.connect(lambda actor, words: actor > 0 and self._settle(actor, "told"))

    def _look_at_desk(self):
        room, is_asking = self.room, isinstance(self.room.model.match.phase, Asking)
        offers = room.inputs.view_for(DESK).offers
        offer = next(offer for offer in offers if offer.command == (Close() if is_asking else Next()))
        if not is_asking or self.dice.random() < 0.1:
            room.inputs.press(DESK, Press(offer.id, seen=SEEN_ALL))
        if not room.finished:
            self.later(1000, self._look_at_desk)


@pytest.mark.parametrize("seed", range(2))
def test_on_links_that_lag_and_drop_an_answer_sent_in_time_counts_or_its_maker_is_told(room, seed):
    (crowd := Class(room, seed)).play_a_match()
    kept, just_in_time = {}, 0
    for intent, text, sent_at, link in crowd.sent:
        early_by = crowd.stops[intent.step] - sent_at
        assert intent.outcome in ("counted", "told")
        assert intent.outcome == "counted" or early_by < CLOCK_ERROR_MS or not link.is_up
        if intent.outcome == "counted":
            assert early_by > -CLOCK_ERROR_MS
            kept[crowd.cards[intent.step], intent.actor] = text
            just_in_time += early_by < link.delay.lag
    assert kept == {
        (card, player): given.text
        for card in crowd.cards.values()
        for player, given in room.record.submissions(card).items()
    }
    rights = [player for (card, player), text in kept.items() if not text.startswith("try")]
    assert sorted(win.player for win in room.model.match.ledger) == sorted(rights)
    assert just_in_time
    assert any(not link.is_up for *_, link in crowd.sent)
