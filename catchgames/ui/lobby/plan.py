"""The settings that the lobby is building up."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from catchgames.play.wording import tr
from catchgames.rules.settings import Game, Settings
from catchgames.ui.kit.choosers import Chooser, Stepper


class Plan(QObject):
    changed = Signal()

    def __init__(self, settings: Settings, typed_games: Iterable[Game] = ()) -> None:
        super().__init__()
        self.settings = settings
        self.typed_games = set(typed_games)

    def change(self, **changes: Any) -> None:
        # Both games have a `typed` setting, and each keeps its own.
        (self.typed_games.add if self.settings.typed else self.typed_games.discard)(self.settings.game)
        typed = changes.get("game", self.settings.game) in self.typed_games
        self.settings = replace(self.settings, **{"typed": typed, **changes})
        self.changed.emit()

    def chooser(self, setting: str, options: Mapping[Any, str]) -> Chooser:
        made = Chooser(options, getattr(self.settings, setting))
        made.chosen.connect(partial(self._set, setting))
        return made

    def stepper(self, setting: str, name: str, values: Sequence[int], unit: str = "{}") -> Stepper:
        made = Stepper(
            name, values, getattr(self.settings, setting), lambda n: unit.format(n) if n else tr("No limit")
        )
        made.chosen.connect(partial(self._set, setting))
        return made

    def _set(self, setting: str, value: object) -> None:
        self.change(**{setting: value})
