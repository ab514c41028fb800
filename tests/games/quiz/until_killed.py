"""The quiz that a test kills. It prints the count of answers on the stage, and the first score."""

import os
from pathlib import Path

from PySide6.QtTest import QTest

from catchgames.games.quiz.rules.moves import Begin, Close
from catchgames.games.quiz.rules.state import Asking
from catchgames.play.model import GameModel
from catchgames.play.record import Record
from catchgames.rules.engine import new_match
from catchgames.rules.moves import Join, Next, Submit
from catchgames.storage.database import Database
from tests.games.quiz.playing import QUIZ

PLAYERS = 100


def test_play_until_killed(qapp):
    match = new_match(QUIZ.rules, QUIZ.settings(pictures=50), [Join(f"Team {n}") for n in range(PLAYERS)])
    record = Record.create(Database(Path(os.environ["KILLED_FOLDER"])), QUIZ, match)
    model = GameModel(record)

    def show(view):
        if isinstance(model.match.phase, Asking):
            print(record.id, model.match.play.card.number, view.scene.count, model.match.score(1), flush=True)

    model.stage_changed.connect(show)
    model.do(Begin(False))
    while True:
        while not isinstance(model.match.phase, Asking):
            model.do(Next())
        card = model.match.play.card
        for player in range(1, PLAYERS + 1):
            model.do(Submit(record.dealer.card(card).answer), player)
            QTest.qWait(5)
        model.do(Close())
