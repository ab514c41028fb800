"""The program that the storage tests kill. It plays at random, printing each state as it is shown.

It is run through pytest, for the sake of the fixtures.
"""

import os
import random
from itertools import count
from pathlib import Path

from catchgames.rules.moves import EndMatch
from tests.play.evening import fingerprint
from tests.rules.table import SET_UPS


def play(evening, seed, monkeypatch):
    def show(view=None):
        print("shown", fingerprint(evening.record), flush=True)

    # A kill may come between saving a move and showing it.
    def announce_and_save(save=evening.record.save):
        print("saving", fingerprint(evening.record), flush=True)
        save()

    monkeypatch.setattr(evening.record, "save", announce_and_save)
    evening.model.stage_changed.connect(show)
    if seed // 100 % 2:
        evening.do(EndMatch())  # Everyone is level, so a tie-break and Star Finals can follow.
    for _ in evening.random_play(seed):
        show()


def test_play_until_killed(start, open_database, monkeypatch):
    database = open_database(Path(os.environ["KILLED_FOLDER"]))
    for seed in count(100 * int(os.environ["KILLED_SEED"])):
        set_up = random.Random(seed).choice(list(SET_UPS.values()))
        players = seed % 4 + 1 if "game" in set_up else 4
        play(start(players, database, seed=seed, **set_up), seed, monkeypatch)
