"""The game and the settings that the lobby is building up."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import msgspec
from PySide6.QtCore import QObject, Signal

from catchgames.play.game import game_id
from catchgames.storage.preferences import Preferences, update_preferences
from catchgames.translation import tr
from catchgames.ui.game import ShownGame, ShownGames
from catchgames.ui.kit.choosers import Chooser, Stepper
from catchgames.ui.lobby.game_options import Party, SettingRow


class Plan(QObject):
    """Games share a setting that has one name in both, except `typed`."""

    changed = Signal()

    def __init__(self, games: ShownGames, stored: Preferences) -> None:
        super().__init__()
        self.games, self._typed_games = games, set(stored.typed_games)
        self._party = Party()
        self._values = {name: value for name, value in stored.settings.items() if self._is_valid(name, value)}
        self._values["game"] = id if (id := game_id(self._values)) in games else next(iter(games))
        by_hand = stored.set_up_by_hand
        self._by_hand = set(games if stored.settings else ()) if by_hand is None else set(by_hand)
        self.settings = self.game.settings(**self._values | self._suggestion)

    @property
    def game(self) -> ShownGame:
        return self.games[self._values["game"]]

    @property
    def overrides_a_suggestion(self) -> bool:
        return self.game.id in self._by_hand and bool(self.game.options.suggest(self._party))

    def change(self, **changes: Any) -> None:
        (self._typed_games.add if self._values.get("typed") else self._typed_games.discard)(self.game.id)
        self._values["game"] = changes.get("game", self.game.id)
        self._values["typed"] = self.game.id in self._typed_games
        if changes.keys() & self._suggestion.keys():
            self._values |= self._suggestion
            self._by_hand.add(self.game.id)
        self._values |= changes
        self._settle()

    def suit(self, party: Party) -> None:
        self._party = party
        self._settle()

    def follow_suggestions(self) -> None:
        self._by_hand.discard(self.game.id)
        self._settle()

    def remember(self, **others: Any) -> None:
        typed_games, by_hand = tuple(sorted(self._typed_games)), tuple(sorted(self._by_hand))
        update_preferences(
            settings=dict(self._values), typed_games=typed_games, set_up_by_hand=by_hand, **others
        )

    def control(self, row: SettingRow) -> Chooser | Stepper:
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

    @property
    def _suggestion(self) -> dict[str, Any]:
        return {} if self.game.id in self._by_hand else self.game.options.suggest(self._party)

    def _settle(self) -> None:
        self.settings = self.game.settings(**self._values | self._suggestion)
        self.changed.emit()

    def _set(self, setting: str, value: object) -> None:
        self.change(**{setting: value})

    def _is_valid(self, name: str, value: object) -> bool:
        try:
            return all(game.settings(**{name: value}) for game in self.games.values())
        except msgspec.ValidationError:
            return False
