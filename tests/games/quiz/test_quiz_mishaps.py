"""Picture Quiz under a real kill, and under the monkey."""

import os
import subprocess
import sys
from contextlib import closing

import pytest

from catchgames.games.registry import GAMES
from catchgames.play.record import Record
from catchgames.rules.state import CardRef
from catchgames.storage.database import Database
from catchgames.work.steps import finish
from tests.end_to_end.monkey import Monkey
from tests.games.quiz.playing import begin
from tests.paths import ROOT


@pytest.mark.parametrize("views", [3, 20])
def test_a_kill_loses_no_answer_or_score_that_was_shown(qapp, data_folder, tmp_path, views):
    script = "tests/games/quiz/until_killed.py"
    command = [sys.executable, "-m", "pytest", "-qs", f"--basetemp={tmp_path / 'child'}", script]
    environment = os.environ | {"KILLED_FOLDER": str(data_folder)}
    with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, text=True) as child:
        lines = [child.stdout.readline() for _ in range(views)]
        assert child.poll() is None
        child.kill()
        lines += child.stdout.readlines()
    shown = [list(map(int, line.split())) for line in lines if line.endswith("\n")]
    with closing(Database(data_folder)) as database:
        record = finish(Record.load(database, GAMES, shown[0][0]))
    assert any(count for _, _, count, _ in shown)
    for _, card, count, score in shown:
        assert len(record.submissions(CardRef("regular", card))) >= count
        assert record.match.score(1) >= score


class QuizMonkey(Monkey):
    def begin(self):
        quizmaster, on_paper = self.dice.random() < 0.5, self.dice.random() < 0.5
        begin(self.room, on_paper=on_paper, quizmaster=quizmaster, pictures=3, seconds=10)

    def move_on(self):
        room = self.room
        if room.stage.paused:
            room.do("pause")
        elif offer := next((offer for offer in room.desk.offers if offer.look == "main"), None):
            room.click(offer.label)
            if any(button.accessibleName() == "Save the marks" for button in room.buttons):
                room.click("Save the marks")
        else:
            room.wait(10_000)


@pytest.mark.parametrize("seed", range(int(os.environ.get("CATCHGAMES_MONKEY_MATCHES", 4))))
def test_the_monkey_breaks_nothing(room, seed):
    QuizMonkey(room, seed).play_a_match()
    assert room.finished
