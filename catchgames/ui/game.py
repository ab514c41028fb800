"""All that the windows know of a game."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from catchgames.play.game import Game

if TYPE_CHECKING:
    from catchgames.ui.lobby.game_options import GameOptions
    from catchgames.ui.stage.scenes import Scenes


class ShownGame(Game):
    options: "GameOptions"
    scenes: "Scenes"


ShownGames = Mapping[str, ShownGame]
