"""Loading what a match needs while people type their names."""

from importlib import import_module
from threading import Thread

from catchgames.rules.matching import load_dictionary
from catchgames.ui.main_window import MainWindow
from catchgames.work.runner import TaskRunner
from catchgames.work.steps import Steps

WARM_UP_MS = 250
"""The lobby and its pictures come first."""


def warm_up(window: MainWindow) -> None:
    """Left until Start, these would together hold up that click for over 100 ms. No other page needs this."""

    def load() -> Steps[None]:
        from catchgames.play.stock import stocking

        yield from stocking(())
        import_module("catchgames.ui.match")
        yield None
        window.sounds.load()
        Thread(target=load_dictionary).start()

    TaskRunner(window).start(load())
