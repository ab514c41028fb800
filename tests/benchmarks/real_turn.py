"""Opens a Catch Sketch turn, with the stage open and strokes being saved, for an ink meter to drive."""

import sys

from catchgames.games.registry import GAMES
from catchgames.games.sketch.rules.moves import StartHeat
from catchgames.rules.engine import new_match
from catchgames.rules.moves import Join, Next
from catchgames.storage.preferences import update_preferences
from catchgames.ui.shell import launch


def take_the_pen(window):
    update_preferences(setup="two-windows")
    window.screens.take_places(host_window=True)
    window.screens.host.showMaximized()
    window.screens.confirm(True)
    settings = GAMES["sketch"].settings(draw_seconds=0)
    window.start(new_match(GAMES["sketch"].rules, settings, [Join(name) for name in "ABC"]))
    window.screens.host.showMaximized()
    for action in (StartHeat(), Next()):
        window.match.model.do(action)


if __name__ == "__main__":
    sys.exit(launch.run(GAMES, take_the_pen))
