"""Launch, the first picture, idle CPU, and history with few saved matches and with many."""

import subprocess
import sys
import time
from contextlib import closing
from statistics import median

from PySide6.QtCore import QCoreApplication

from catchgames.games.registry import GAMES
from catchgames.rules.engine import new_match
from catchgames.rules.moves import Next
from catchgames.storage.database import Database
from catchgames.storage.folders import data_folder
from catchgames.ui.kit.application import start_application
from catchgames.ui.shell.main_window import MainWindow
from catchgames.ui.shell.warm_up import warm_up
from tests.benchmarks.player import table
from tests.benchmarks.timing import milliseconds, wait
from tests.play.evening import new_record
from tests.rules.table import settings_for

LAUNCH = """
import os
from catchgames import cli
def end_once_painted(options, match, window):
    from PySide6.QtCore import QTimer
    QTimer.singleShot(0, lambda: (window.repaint(), os._exit(0)))
cli._begin = end_once_painted
cli.main([])
"""


def process_ms(*arguments):
    command = [sys.executable, *arguments]
    return median(
        milliseconds(lambda: subprocess.run(command, check=True, capture_output=True)) for _ in range(5)
    )


def cpu_percent():
    wait(500)
    before = time.process_time()
    wait(4000)
    return (time.process_time() - before) / 4 * 100


def start(window):
    window.lobby.start.click()
    while not window.match:
        QCoreApplication.processEvents()
    QCoreApplication.processEvents()


def first_picture(window):
    """Time the three presses from the lobby, at a person's pace."""
    for player in table(4):
        window.lobby.roster.seat(player.name)
    warm_up(window)
    wait(1500)
    yield "Start, to the first title", milliseconds(start, window), "ms"
    for what in ("the title, to the first card", "Space, to the first picture"):
        wait(1000)
        yield what, milliseconds(window.match.model.do, Next()), "ms"
    window.match.model.pause()
    yield "CPU while paused", cpu_percent(), "%"
    window.match.model.do("pause")
    window.showMinimized()
    yield "CPU while minimised, with the clock running", cpu_percent(), "%"
    window.showNormal()
    window.match.closed.emit()
    wait(1000)


def open_history(window):
    window.lobby.history.click()
    while window.pages.count() == 1:
        QCoreApplication.processEvents()


def saved_matches(window):
    saved = 0
    for count in (200, 2000):
        for seed in range(saved, count):
            new_record(window.database, new_match(GAMES["phrase"].rules, settings_for(), table(4), seed=seed))
        saved = count
        window.database.commit()
        yield f"{count} matches: launch to the lobby", process_ms("-c", LAUNCH), "ms"
        yield f"{count} matches: history --json", process_ms("-m", "catchgames", "history", "--json"), "ms"
        yield f"{count} matches: open History", milliseconds(open_history, window), "ms"
        window.pages.currentWidget().go_back()


def run(samples):
    start_application()
    yield (
        "a bare PySide6 window, for scale",
        process_ms("-c", "import PySide6.QtWidgets as w; a = w.QApplication(); w.QWidget().grab()"),
        "ms",
    )
    yield "launch to the lobby", process_ms("-c", LAUNCH), "ms"
    with closing(Database(data_folder())) as database:
        window = MainWindow(database, GAMES)
        window.resize(1920, 1080)
        window.show()
        yield from first_picture(window)
        yield from saved_matches(window)
        window.close()
