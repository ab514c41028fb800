"""Loading whatever lies past the lobby while people type their names, so that no click has to wait for it."""

from importlib import import_module

from catchgames.ui.sounds import Sounds
from catchgames.work.steps import Steps

# In an order that gives each only a little to import for itself.
_MODULES = (
    "catchgames.play.dealer",
    "catchgames.play.model",
    "catchgames.art.card_art",
    "catchgames.ui.stage.stage",
    "catchgames.ui.drawing.doodle",
    "catchgames.ui.match",
    "svg.path",
    "PySide6.QtNetwork",
    "catchgames.ui.lobby.history",
    "catchgames.ui.lobby.options",
    "catchgames.ui.lobby.packs",
    "catchgames.ui.about",
    "catchgames.work.job",
    "catchgames.ui.gallery.page",
    "catchgames.packtools.importing.sources",
    "catchgames.ui.studio.frame",
    "catchgames.ui.studio.page",
)


def warming_up(sounds: Sounds) -> Steps[None]:
    from catchgames.play.stock import stocking

    yield from stocking(())
    for name in _MODULES:
        import_module(name)
        yield None
    sounds.load()
