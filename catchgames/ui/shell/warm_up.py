"""Loading the slowest parts of the program while people type their names."""

from contextlib import suppress
from importlib import import_module
from threading import Thread

from catchgames.ui.shell.main_window import MainWindow
from catchgames.work.runner import TaskRunner
from catchgames.work.steps import Steps

WARM_UP_MS = 250
"""The lobby and its pictures come first."""


def warm_up(window: MainWindow) -> None:
    """Each of these would bring its first use near the limit of a 100 ms block. Nothing else belongs here."""

    def load() -> Steps[None]:
        from catchgames.cards.prop_names import search_props
        from catchgames.play.supply import read_packs
        from catchgames.rules.matching import load_dictionary

        yield from read_packs(())
        import_module("catchgames.ui.match.screen")
        for game in window.lobby.plan.games.values():
            yield None
            _ = game.views, game.scenes, game.commentary
        yield None
        window.sounds.load()
        yield None
        with suppress(ImportError):  # Qt's network library needs one that Linux may lack
            import_module("catchgames.ui.phones.switch")
        yield None
        search_props("")
        Thread(target=load_dictionary).start()

    TaskRunner(window).start(load())
