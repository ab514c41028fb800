"""All that the windows know of a game."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from catchgames.play.game import Game

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from catchgames.play.model import GameModel
    from catchgames.ui.lobby.game_options import GameOptions
    from catchgames.ui.stage.scenes import Scenes


class ShownGame(Game):
    options: "GameOptions"
    scenes: "Scenes"

    def open_tool(self, name: str, desk: "QWidget", model: "GameModel") -> None:
        """Open the sheet that one of the game's `Tool` offers names."""
        raise NotImplementedError


ShownGames = Mapping[str, ShownGame]
