"""Loading whatever lies past the lobby while people type their names, so that no click has to wait for it."""

from contextlib import suppress
from importlib import import_module

from PySide6.QtWidgets import QWidget

from catchgames.ui.main_window import MainWindow
from catchgames.work.runner import TaskRunner
from catchgames.work.steps import Steps

WARM_UP_MS = 250
"""The lobby and its pictures come first."""

# In an order that gives each only a little to import for itself.
_MODULES = (
    "catchgames.play.dealer",
    "catchgames.play.model",
    "catchgames.art.card_art",
    "catchgames.ui.stage.stage",
    "catchgames.ui.drawing.doodle",
    "catchgames.ui.match",
    "svg.path",
    "rapidfuzz.distance",
    "catchgames.ui.lobby.history",
    "catchgames.ui.lobby.options",
    "catchgames.ui.lobby.packs",
    "email.message",
    "catchgames.ui.about",
    "catchgames.work.job",
    "catchgames.ui.gallery.page",
    "catchgames.packtools.importing.sources",
    "catchgames.ui.studio.frame",
    "catchgames.ui.studio.page",
    "segno",
    "ssl",
    "asyncio",
    "websockets.asyncio.server",
    "catchgames.phones.messages",
    "catchgames.phones.hand",
    "catchgames.phones.room",
    "catchgames.ui.phones.sheet",
    "catchgames.ui.phones.switch",
)


def warm_up(window: MainWindow) -> None:
    TaskRunner(window).start(_warming_up(window))


def _warming_up(window: MainWindow) -> Steps[None]:
    from catchgames.play.stock import stocking

    yield from stocking(())
    for name in _MODULES:
        with suppress(ImportError):  # Qt's network library needs one that Linux may lack
            import_module(name)
        yield None
    window.findChildren(QWidget)  # PySide loads every widget class when it first meets a widget that Qt made
    window.sounds.load()
