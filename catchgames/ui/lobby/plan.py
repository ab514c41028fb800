"""The game and the settings that the lobby is building up."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

import msgspec
from PySide6.QtCore import QObject, Signal

from catchgames.play.game import game_id
from catchgames.translation import tr
from catchgames.ui.game import ShownGame, ShownGames
from catchgames.ui.kit.choosers import Chooser, Stepper
from catchgames.ui.lobby.game_options import Row


class Plan(QObject):
    """Games share a setting that has one name in both, except `typed`."""

    changed = Signal()

    def __init__(self, games: ShownGames, values: Mapping[str, Any], typed_games: Iterable[str] = ()) -> None:
        super().__init__()
        self.games, self.typed_games = games, set(typed_games)
        self.values = {name: value for name, value in values.items() if self._is_valid(name, value)}
        self.values["game"] = id if (id := game_id(self.values)) in games else next(iter(games))
        self.settings = self.game.settings(**self.values)

    @property
    def game(self) -> ShownGame:
        return self.games[self.values["game"]]

    def change(self, **changes: Any) -> None:
        (self.typed_games.add if self.settings.typed else self.typed_games.discard)(self.game.id)
        self.values |= {"typed": changes.get("game", self.game.id) in self.typed_games, **changes}
        self.settings = self.game.settings(**self.values)
        self.changed.emit()

    def control(self, row: Row) -> Chooser | Stepper:
        made: Chooser | Stepper
        value = getattr(self.settings, row.setting)
        if isinstance(row.choices, Mapping):
            made = Chooser(row.choices, value)
        else:
            made = Stepper(
                row.name, row.choices, value, lambda n: row.unit.format(n) if n else tr("No limit")
            )
        made.chosen.connect(partial(self._set, row.setting))
        return made

    def _set(self, setting: str, value: object) -> None:
        self.change(**{setting: value})

    def _is_valid(self, name: str, value: object) -> bool:
        try:
            return all(game.settings(**{name: value}) for game in self.games.values())
        except msgspec.ValidationError:
            return False
