"""A crowd at the real windows and on phones. Each acts on what their screen showed a moment ago.

Everyone notes what they meant. A press must do just that, or nothing, and then its maker must be told.
"""

import heapq
import itertools
import random
from collections import Counter
from dataclasses import dataclass
from unittest.mock import patch

from msgspec.structs import replace

from catchgames.games.phrase.rules.moves import Pay, Shout, StartStarFinal, StartTieBreak
from catchgames.games.phrase.rules.state import BonusGuess, CardOver, Climbing, ClimbOver
from catchgames.games.sketch.rules.moves import StartHeat
from catchgames.games.sketch.rules.state import TurnOver
from catchgames.phones import addresses
from catchgames.rules.moves import CLOCK, DESK, Answer, Buzz, EndMatch, Next, Verdict
from catchgames.storage.preferences import update_preferences
from tests.end_to_end.crowd_phone import CrowdPhone
from tests.phones.party import LOOPBACK
from tests.ui import hands

SET_UPS = (
    {"buzzers": True, "seconds": 10},
    {"game": "sketch", "draw_seconds": 15},
    {"hosting": "robot", "buzzers": True, "seconds": 10},
    {"hosting": "robot", "typed": True, "seconds": 10},
    {"game": "sketch", "draw_seconds": 15, "players": 3},
    {"hosting": "quizmaster", "seconds": 10, "setup": "two-windows"},
    {"hosting": "robot", "buzzers": True, "seconds": 10, "extra": StartTieBreak()},
    {"hosting": "robot", "extra": StartStarFinal()},
    {"setup": "two-windows", "extra": StartStarFinal(judge=2)},
    {"game": "sketch", "draw_seconds": 15, "players": 6, "paper": "some", "setup": "two-windows"},
    {"game": "sketch", "draw_seconds": 15, "players": 2},
)
_EAGERNESS = {
    "main": 0.5,
    "player": 0.06,
    "right": 0.25,
    "wrong": 0.25,
    "step": 0.02,
    "buzz": 0.15,
    "key": 0.04,
    "plain": 0.004,
    "undo": 0.003,
}


@dataclass(eq=False)
class Intent:
    actor: int
    command: object
    step: int
    outcome: str = ""


class Crowd:
    def __init__(self, room, seed):
        self.room, self.dice, self.tally = room, random.Random(seed), Counter()
        self._events, self._order = [], itertools.count()
        self.pressing, self.waiting, self.intents, self.faults = None, [], [], []

    def later(self, ms, act, *arguments):
        heapq.heappush(self._events, (self.room.ms + round(ms), next(self._order), act, arguments))

    def step(self):
        at, _, act, arguments = heapq.heappop(self._events)
        self.room.wait(at - self.room.ms) if at > self.room.ms else hands.settle()
        act(*arguments)
        assert not self.faults, self.faults

    def reaction(self):
        return self.dice.randint(150, 900)

    def choose(self, offers):
        """Return what someone looking at these offers goes for, if anything."""
        offers = [offer for offer in offers if offer.enabled and offer.command not in ("menu", "submenu")]
        self.dice.shuffle(offers)
        return next((offer for offer in offers if self.dice.random() < _EAGERNESS.get(offer.look, 0)), None)

    def intend(self, actor, offer):
        self.intents.append(intent := Intent(actor, offer.command, offer.step))
        return intent

    def carry_out(self, intent, act, *arguments):
        """Whatever happens during `act` is the doing of this press."""
        self.pressing, held = intent, len(self.room.inputs._held)
        act(*arguments)
        self.pressing = None
        if intent and not intent.outcome and len(self.room.inputs._held) > held:
            self.waiting.append(intent)

    def play_a_match(self, players=4, extra=None, **how):
        room = self.room
        update_preferences(reduced_motion=True)
        room.begin(
            players, how.pop("setup", "one-screen"), True, short=True, seed=self.dice.getrandbits(32), **how
        )
        if extra:
            room.do(EndMatch(), extra)
        with patch.object(addresses, "interfaces", lambda: [LOOPBACK]):
            lan = room.window.phones.room or room.window.phones.turn_on("127.0.0.1", 0)
        self._watch(room.model)
        everyone = range(1, players + 1)
        on_phones = (
            everyone
            if (how.get("game") == "sketch" and "paper" not in how) or extra
            else self.dice.sample(everyone, 2)
        )
        phones = [CrowdPhone(self, lan, id) for id in on_phones]
        # Only Blip's desk, and a drawing's verdict, have several people at them.
        shared = how.get("hosting") == "robot" or how.get("game") == "sketch"
        for person in range(3 if shared else 1):
            self.later(self.reaction(), self._look_at_desk, person == 0)
        for id in () if shared or not how.get("buzzers") else everyone:
            self.later(self.reaction(), self._look_at_stage, id)
        while not room.finished:
            self.step()
        untold = [intent for intent in self.intents if intent.outcome == "dropped"]
        assert not untold, untold
        self.tally.update(intent.outcome for intent in self.intents if intent.outcome)
        self._events, self.waiting, self.intents = [], [], []
        for phone in phones:
            phone.leave()

    def _watch(self, model):
        do, inputs, judged = model.do, self.room.inputs, set()

        def checked_do(command, actor=DESK, step=None, ago_ms=0):
            before, in_a_run = (
                model.match,
                command in ("undo", "redo") and model.record.cursor + 1 < len(model.record),
            )
            do(command, actor, step, ago_ms)
            if actor != CLOCK:
                self._check(self._settle(actor, "counted", command), command, before, in_a_run)
            if isinstance(command, Verdict):
                self.faults += ["A guess was judged twice"] * (before.step in judged)
                judged.add(before.step)
            elif command == "undo":
                judged.clear()
            over = isinstance(before.phase, CardOver | TurnOver | BonusGuess | ClimbOver)
            self.tally["cards and turns"] += over and isinstance(command, Next)

        model.do = checked_do
        inputs.refused.connect(lambda actor, words: self._told(actor, words))
        inputs.asked.connect(lambda actor, offer: self._settle(actor, "asked"))

    def _told(self, actor, words):
        self._settle(actor, "told")
        desk = self.room.window.match.desk
        assert actor != DESK or words == (desk.drawing.bar.notice if desk.is_drawing else self.room.notice)

    def _settle(self, actor, outcome, command=None):
        """Return the press that this outcome belongs to: the one being made, or a buzz that was held."""
        open_ones = [i for i in (*self.waiting, self.pressing) if i and i.actor == actor and not i.outcome]
        if self.pressing in open_ones and not isinstance(command, Buzz | Shout):
            open_ones = [self.pressing]
        intent = next((each for each in open_ones if each.command == command), open_ones[0])
        intent.outcome = outcome
        return intent

    def _check(self, intent, command, before, in_a_run):
        plain = replace(command, text="") if isinstance(command, Answer) else command
        if (
            isinstance(plain, Next | StartHeat)
            and isinstance(intent.command, Next | StartHeat)
            and intent.actor == DESK
        ):
            return  # Two people who both press for the next step get two steps, so that a host feels no lag.
        if isinstance(before.phase, Climbing) and isinstance(plain, Answer) and plain == intent.command:
            return  # Enter sends what is in the field, and in a climb a wrong answer costs nothing.
        pays_the_buzzer = (intent.command, plain) == (
            Verdict(True),
            Pay(getattr(before.phase, "buzzed", None)),
        )
        if plain != intent.command and not pays_the_buzzer:
            self.faults.append(f"{intent} became {command}")
        elif command != "pause" and not in_a_run and before.step != intent.step:
            self.faults.append(f"{intent} was meant for an earlier step")

    def _look_at_desk(self, has_mouse):
        room, delay = self.room, self.reaction()
        view = room.desk
        typing = next((offer for offer in view.offers if offer.look == "type"), None)
        if room.sheet:
            room.sheet.dismiss()
        elif view.board and view.board.word and has_mouse:
            room.draw(view.board.seat.id)
            self.later(
                delay,
                self._press,
                self.intend(DESK, next(o for o in view.offers if o.look == "done")),
                "Return",
            )
        elif typing and has_mouse and self.dice.random() < 0.5:
            room.controls.field.setText(self.dice.choice([room.answer, "zzz"]))
            self.later(delay, self._press, self.intend(DESK, typing), "Return")
        elif not view.board and (offer := self.choose([o for o in view.offers if self._is_for_desk(o)])):
            button = next((b for b in room.buttons if getattr(b, "offer", None) == offer), None)
            if has_mouse and button and not offer.races and (not offer.key or self.dice.random() < 0.5):
                self.later(
                    delay, self._click, self.intend(DESK, offer), button.window(), hands.place(button)[1]
                )
            elif offer.key and not typing:
                key = offer.key.replace("Enter", "Return").replace("any", "J")
                self.later(delay, self._press, self.intend(DESK, offer), key)
        self.later(delay + 1, self._look_at_desk, has_mouse)

    def _is_for_desk(self, offer):
        by_robot = not self.room.match.settings.desk_has_secrets
        return offer.look not in ("done", "second") and (by_robot or not isinstance(offer.command, Buzz))

    def _look_at_stage(self, id):
        """A player with a hand over their own buzzer key."""
        offer, delay = (
            next((o for o in self.room.desk.offers if o.command == Buzz(id)), None),
            self.reaction(),
        )
        if offer and self.dice.random() < 0.1:
            self.later(delay, self._press, self.intend(DESK, offer), offer.key)
        self.later(delay + 1, self._look_at_stage, id)

    def _press(self, intent, key):
        self._at_desk(intent, hands.key, self.room.window.match.desk.window(), key)

    def _click(self, intent, window, point):
        self._at_desk(
            intent, self.room.mouse.click, window, point.x() / window.width(), point.y() / window.height()
        )

    def _typed(self):
        """What is in the answer field, and what will go there once a held buzz is decided."""
        return self.room.controls.field.text(), self.room.window.match._keys._early_text

    def _at_desk(self, intent, act, *arguments):
        if self.room.sheet:
            return
        typed = self._typed()
        self.carry_out(intent, act, *arguments)
        if not intent.outcome and intent not in self.waiting:
            beaten_to_it = (
                isinstance(intent.command, Next | StartHeat) and intent.step != self.room.match.step
            )
            intent.outcome = (
                "typed" if self._typed() != typed else "done by another" if beaten_to_it else "dropped"
            )
