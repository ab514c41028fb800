"""A match in a real model and database, with a small deck and a clock that the test moves."""

import hashlib
import math
import random
from contextlib import suppress

import msgspec

from catchgames.cards.card import Puzzle, Word, WordCard
from catchgames.cards.pack import Pack
from catchgames.cards.scene import Item
from catchgames.games.phrase.rules import cards as phrase
from catchgames.games.phrase.rules.state import PhraseGame, StarFinal
from catchgames.games.registry import GAMES
from catchgames.games.sketch.rules import heats
from catchgames.games.sketch.rules.state import Drawing
from catchgames.play.model import GameModel
from catchgames.play.news import notice_on_show
from catchgames.play.record import Record
from catchgames.rules import refusals
from catchgames.rules.moves import DESK, Done, ManageAction, Next, PlayOn
from catchgames.work.steps import finish
from tests.rules.table import Moves, any_action, legal_actions, likely_action, new_match, stroke


def puzzles(name, count, kind="regular", **details):
    scene = (Item(shape="star"),)
    return tuple(
        Puzzle(id=f"{name}-{number}", kind=kind, answer=f"{name} {number}", scene=scene, **details)
        for number in range(count)
    )


DECK = Pack(
    "Small",
    (
        *puzzles("saying", 14),
        *puzzles("rhyme", 6, tags=("kids",)),
        *puzzles("riddle", 12, "super"),
        *puzzles("mural", 4, "bonus"),
    ),
    tuple(WordCard(Word(f"easy {n}", prop="🐈" if n % 2 else None), Word(f"hard {n}")) for n in range(10)),
)
"""Stands in for the built-in deck."""


def new_record(database, match):
    return Record.create(database, GAMES[match.settings.game], match)


def fingerprint(record):
    """Sum up a match's state, the cards dealt and every board."""
    boards = sorted(
        (card.deck, card.number, id, marks) for (card, id), marks in record._boards.items() if marks
    )
    cards = [(card, dealt.answer) for card, dealt in record.dealer._dealt.items()]
    digest = hashlib.sha256(msgspec.msgpack.encode((record.match, boards, cards))).hexdigest()
    return f"{record.id} {record.cursor} {digest}"


class Evening(Moves):
    def __init__(self, database, players=3, **how):
        self.database, self.ms, self.cues = database, 1_000_000, []
        self.open(new_record(database, new_match(players, **how)), paused=False)

    def open(self, record, paused):
        self.record, self.model = record, GameModel(record, paused, now=lambda: self.ms)
        self.model.cued.connect(lambda cue, colour: self.cues.append(cue))

    def resume(self, database=None):
        """Quit, and come back to the match an hour later."""
        self.model.close()
        self.ms += 3_600_000
        self.database = database or self.database
        self.open(finish(Record.load(self.database, GAMES, self.record.id)), paused=True)

    @property
    def match(self):
        return self.model.match

    @property
    def stage(self):
        return self.model.stage_view()

    @property
    def notice(self):
        return notice_on_show(self.stage.notices, 0)

    @property
    def desk(self):
        return self.model.view_for(DESK)

    @property
    def card(self):
        if isinstance(self.play, StarFinal):
            return getattr(self.phase, "card", None)
        return phrase.card_in_play(self.play) if isinstance(self.play, PhraseGame) else self.play.card

    @property
    def answer(self):
        return self.record.dealer.card(self.card).answer

    def do(self, *commands, by=DESK, step=None, ago_ms=0):
        for command in commands:
            self.model.do(command, by, step, ago_ms)

    def wait(self, ms):
        """Let time pass, waking the model when it has asked to be woken and at no other time."""
        end = self.ms + ms
        for _ in range(1000):
            active = [
                (alarm.interval(), at, alarm, wake)
                for at, (alarm, wake) in enumerate(self.alarms)
                if alarm.isActive()
            ]
            wait, _, due, wake = min(active, default=(math.inf, 0, None, None))
            passed = min(wait, end - self.ms)
            self.ms += passed
            for left, _, alarm, _ in active:
                alarm.start(left - passed)
            if passed < wait:
                return
            due.stop()
            wake()
        raise AssertionError("The model keeps waking itself")

    @property
    def alarms(self):
        return [(self.model._alarm, self.model.tick)]

    def start_drawing(self):
        self.do(self.desk.offers[0].command)
        self.wait(3000)

    def draw(self, player):
        self.model.add_mark(self.card, player, stroke(self.model.clock_ms))

    def race(self):
        """Pass the pen round, each drawer slower than the last, and show the first board."""
        for seconds, player in enumerate(self.play.drawers, 1):
            self.start_drawing()
            self.draw(player)
            self.wait(1000 * seconds)
            self.do(Done(player))
        self.do(Next())

    def random_play(self, seed, moves=10**9):
        """Make moves of every sort, until the match and its extras have ended. Yield after each."""
        dice = random.Random(seed)
        for _ in range(moves):
            extras = self.finished and [action for action in legal_actions(self.match) if action != PlayOn()]
            if self.finished and not extras:
                return
            with suppress(refusals.Refusal):
                self.do(dice.choice([extras[0], *extras])) if extras else self._random_move(dice)
            yield

    def _random_move(self, dice):
        luck = dice.random()
        if isinstance(self.phase, Drawing) and luck < 0.4:
            self.draw(dice.choice(heats.drawing_now(self.play)))
        elif luck < 0.15:
            self.wait(dice.choice([300, 4000, 31_000]))
        elif self.stage.paused and luck < 0.6:
            self.do("pause")
        elif luck > 0.95:
            self.do(dice.choice(["undo", "undo", "redo", "pause"]))
        elif luck > 0.85 and isinstance(action := any_action(dice, self.match), ManageAction):
            self.do(action)
        else:
            legal = legal_actions(self.match, DESK, self.model.clock_ms)
            self.do(likely_action(dice, legal, self.match, self.answer if self.card else ""))
