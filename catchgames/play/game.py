"""All that the model, storage and phones know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec.structs import replace

from catchgames.rules.settings import Settings
from catchgames.rules.state import Feat, Finished, Match
from catchgames.translation import tr

if TYPE_CHECKING:
    from catchgames.play.commentary import Commentary
    from catchgames.play.game_views import Views
    from catchgames.rules.game_rules import Rules
    from catchgames.storage.history import Summary

Games = Mapping[str, "Game"]
_FIRST_GAME = "phrase"
"""Format 1 leaves this name out of the settings that it stores."""


def part(name: str) -> Any:
    """Stand for one of a game's parts, `module:Class`, and load it when first used, to keep launch quick."""
    return cached_property(lambda game: resolve_name(name)())


class Game(ABC):
    id: str
    rules: "Rules"
    views: "Views"
    commentary: "Commentary" = part("catchgames.play.commentary:Commentary")
    settings_type: type[Settings] = Settings
    flags: Sequence[tuple[str, str, Mapping[str, Any]]] = ()
    """Options for its command: each has a name, its help, and the settings that it makes."""
    score_step = 1
    """What a correction adds or takes."""

    @property
    @abstractmethod
    def name(self) -> str: ...

    def score_text(self, settings: Settings, score: int) -> str:
        return f"{score:,}"

    def feat_text(self, feat: Feat) -> str:
        return f"{feat.name}, {feat.level:,}"

    def best_feat_text(self, feat: Feat) -> str:
        return tr("Best at {game}: {feat}").format(game=self.name, feat=self.feat_text(feat))

    def too_few_text(self, settings: Settings) -> str:
        return tr("{game} needs at least {count} names.").format(
            game=self.name, count=settings.fewest_players
        )

    def length(self, settings: Settings) -> Hashable:
        """Return what two matches must share for their scores to compare."""
        return settings.own_cards, settings.short

    def settings(self, **values: Any) -> Settings:
        """Make its settings, leaving out any that are another game's."""
        return msgspec.convert({**values, "game": self.id}, self.settings_type)

    def decode(self, snapshot: bytes) -> Match:
        stored = msgspec.msgpack.decode(snapshot)
        play = msgspec.convert(stored["play"], self.rules.play_type | Finished)
        shared = msgspec.convert(stored | {"settings": {"game": self.id}, "play": {}}, Match)
        return replace(shared, settings=self.settings(**stored["settings"]), play=play)


def game_id(stored_settings: Mapping[str, Any]) -> str:
    return str(stored_settings.get("game", _FIRST_GAME))


def describe(games: Games, match: "Summary") -> str:
    game = games[match.game]
    return f"{game.name}: {scores_text(game, match)}"


def scores_text(game: Game, match: "Summary") -> str:
    settings = game.settings(**match.settings)
    return ", ".join(f"{p.name} {game.score_text(settings, p.score)}" for p in match.players)
