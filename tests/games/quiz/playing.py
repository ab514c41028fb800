"""Shorthand for playing a quiz in a Room."""

import msgspec

from catchgames.games.quiz.rules.moves import Begin
from catchgames.games.registry import GAMES
from catchgames.rules.engine import new_match
from catchgames.rules.moves import Join, Submit
from tests.ui.hands import settle

QUIZ = GAMES["quiz"]


def gather(room, names=("Ann", "Bo", "Cy"), **settings):
    room.window.start(new_match(QUIZ.rules, QUIZ.settings(**settings), [Join(name) for name in names]))
    settle()


def begin(room, *names, on_paper=False, **settings):
    gather(room, *names, **settings)
    room.model.do(Begin(on_paper))


def answer(room):
    return room.record.dealer.card(room.model.match.play.card).answer


def send(room, player, text=None):
    room.model.do(Submit(text or answer(room)), player)


def do(room, *commands):
    for command in commands:
        room.model.do(command)


def scores(room):
    return list(room.model.match.scores().values())


def phase(room):
    return type(room.model.match.phase)


def seen_by(room, actor):
    return msgspec.json.encode(room.model.view_for(actor)).decode()
