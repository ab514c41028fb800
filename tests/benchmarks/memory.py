"""Resident memory over fifty whole matches in one process, with the real deck. Linux only."""

import os
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from catchgames.games.registry import GAMES
from catchgames.storage.database import Database
from catchgames.storage.folders import data_folder
from catchgames.ui.kit.application import start_application
from catchgames.ui.shell.main_window import MainWindow
from catchgames.ui.shell.warm_up import warm_up
from tests.benchmarks.player import Player
from tests.benchmarks.timing import wait
from tests.rules.table import settings_for
from tests.ui.hands import finish_painting


def resident_megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def run(samples: Path | None) -> Iterator[tuple[str, float, str]]:
    start_application()
    with closing(Database(data_folder())) as database:
        window = MainWindow(database, GAMES)
        window.resize(1920, 1080)
        window.show()
        warm_up(window)
        for number in range(1, 51):
            player = Player.starting(
                window, settings_for(("phrase", "sketch")[number % 2], short=True), 4, samples
            )
            for key in player.presses():
                player.press(key)
                finish_painting(window)
            window.match.closed.emit()
            wait(100)
            if number % 10 == 0:
                yield f"resident after {number} matches", resident_megabytes(), "MB"
        window.close()
