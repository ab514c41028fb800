"""A table of players for the rules alone: no cards, clock or database."""

from collections import defaultdict

import pytest

from catchgames.games.phrase.rules.moves import EndRound, Hint, Pass, Pay, Shout
from catchgames.games.phrase.rules.state import BonusGuess, Guessing, Ready, Title
from catchgames.games.registry import GAMES
from catchgames.games.sketch.rules.moves import Foul, StartHeat, StopDrawing, ToDesktop
from catchgames.rules import engine, moves, refusals
from catchgames.rules.marks import Point, Stroke
from catchgames.rules.matching import grade
from catchgames.rules.moves import DESK, Answer, Done, Join, Move, Next, Verdict
from catchgames.rules.state import Finished

NAMES = ("Ann", "Bo", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal")
ANN, BO, CY, DEE, EVE, FLO, GUS, HAL = range(1, 9)
RIGHT, WRONG = Verdict(True), Verdict(False)
ANSWER, VARIANT = "lighthouse", "beacon"

PHRASE_SET_UPS = {
    "rotation": {},
    "short": {"short": True},
    "quizmaster": {"hosting": "quizmaster", "games": 2},
    "spoken": {"hosting": "robot", "buzzers": True},
    "typed": {"hosting": "robot", "typed": True},
    "own cards": {"own_cards": 5},
}
SKETCH_SET_UPS = {
    "sketch": {"game": "sketch"},
    "short sketch": {"game": "sketch", "short": True, "typed": True, "draw_seconds": 0},
    "paper": {"game": "sketch", "short": True, "paper": "some"},
}
SET_UPS = PHRASE_SET_UPS | SKETCH_SET_UPS


def settings_for(game="phrase", **values):
    return GAMES[game].settings(**values)


def rules_of(match):
    return GAMES[match.settings.game].rules


def legal_actions(match, *who_and_when):
    return engine.legal_actions(rules_of(match), match, *who_and_when)


def apply(match, move, facts):
    return engine.apply(rules_of(match), match, move, facts)


def new_match(players, first=0, seed=0, young=(), **settings):
    entries = [Join(name, id - 1, young=id in young) for id, name in enumerate(NAMES[:players], 1)]
    settings = settings_for(**settings)
    return engine.new_match(GAMES[settings.game].rules, settings, entries, first, seed)


def stroke(*times):
    return Stroke(tuple(Point(float(ms % 1600), 600.0, ms, 0.5) for ms in times))


class Moves:
    """The usual runs of moves, for anything that has a `match` and can `do` actions."""

    @property
    def play(self):
        return self.match.play

    @property
    def phase(self):
        return self.match.phase

    @property
    def finished(self):
        return isinstance(self.play, Finished)

    @property
    def scores(self):
        return [self.match.score(player.id) for player in self.match.players]

    def refuses(self, action, why=refusals.IllegalMove, **how):
        before = self.match
        with pytest.raises(why):
            self.do(action, **how)
        assert self.match == before

    def show_card(self):
        while isinstance(self.phase, Title | Ready):
            self.do(Next())

    def solve(self, player=None):
        """Have a human host pay the next card, by default to whoever's turn it is, and move on."""
        self.show_card()
        self.do(Pay(player or self.play.turn), Next())

    def miss(self):
        self.show_card()
        while isinstance(self.phase, Guessing):
            self.do(Pass())
        self.do(Next())

    def go_to_round(self, number):
        """Get to a round's title with nobody scoring."""
        while self.play.round < number:
            if EndRound() in legal_actions(self.match):
                self.do(EndRound())
            self.do(Pass() if isinstance(self.phase, Guessing) else Next())

    def play_game(self):
        """Solve every card at once, and the bonus at its first cover."""
        completed = self.match.completed
        while self.match.completed == completed:
            self.solve()
            if isinstance(self.phase, BonusGuess):
                self.do(RIGHT, Next())


class Table(Moves):
    """Every card has the same answer."""

    def __init__(self, players, **how):
        self.match = new_match(players, **how)
        self.boards = defaultdict(list)

    def grade(self, card, text, young):
        return grade(text, (ANSWER, VARIANT), young)

    def marks(self, card, player):
        return self.boards[card, player]

    def do(self, *actions, by=DESK, at=0, step=None):
        for action in actions:
            move = Move(action, self.match.step if step is None else step, by, at)
            self.match = apply(self.match, move, self)

    def mark(self, player, *marks):
        self.boards[self.play.card, player] += marks

    def start(self, *heat, phones=False):
        self.do(StartHeat(heat, phones), Next())

    def race(self, *times, second=()):
        """Pass the pen round. Each drawer finishes at the time given or, for None, never."""
        for player, ms in zip(self.play.drawers, times, strict=True):
            self.start()
            self.mark(player, stroke(0))
            self.do(StopDrawing(player) if ms is None else Done(player, player in second), at=ms or 0)

    def reach_guessing(self):
        """Race so that the boards come in seat order."""
        self.race(*range(1000, 1000 * len(self.match.seated), 1000))
        self.do(Next())

    def play_turn(self, *verdicts):
        """Play a turn with these verdicts, and then wrong guesses."""
        self.reach_guessing()
        self.do(*verdicts)
        while WRONG in legal_actions(self.match):
            self.do(WRONG)
        self.do(Next())


def any_action(dice, match):
    """Return any action at all, legal or not."""
    id = dice.randint(1, len(match.players) + 1)
    heat = tuple(dice.sample(range(1, 8), dice.randint(0, 3)))
    coin, name = dice.random() < 0.5, dice.choice([*NAMES, " "])
    of_play = [
        *(Next(), moves.Skip(), Pass(), Pay(id), Hint(), EndRound(), Shout()),
        *(moves.Buzz(id), Answer(id, ANSWER), Verdict(coin), StartHeat(heat, coin), Done(id, coin)),
        *(StopDrawing(id), ToDesktop(id), Foul(id, coin), moves.PlayOn()),
    ]
    of_the_table = [
        *(moves.Correct(id, dice.choice([-100, -1, 1, 2])), moves.Rename(id, name)),
        *(Join(name, young=coin), moves.Leave(id, coin)),
    ]
    return dice.choice(of_the_table if dice.random() < 0.2 else of_play)


def likely_action(dice, actions, match, answer=ANSWER):
    """Choose a legal action, favouring those that get the match on."""
    detours = moves.Skip | EndRound | Foul | ToDesktop
    (action,) = dice.choices(actions, [0.06 if isinstance(action, detours) else 1 for action in actions])
    if isinstance(action, Answer):
        return Answer(action.player, dice.choice([answer, "zzz"]))
    if isinstance(action, StartHeat) and dice.random() < 0.5:
        waiting = [id for id in match.play.drawers if id not in (run.player for run in match.play.runs)]
        waiting = [id for id in waiting if id not in dict(match.play.moved)]
        heat = tuple(waiting[: dice.choice([2, 7])])
        people = [id for id in heat if not match.player(id).is_bot]
        return StartHeat(
            heat, bool(heat), tuple(id for id in people if match.settings.paper != "none" and id % 3)
        )
    return action
