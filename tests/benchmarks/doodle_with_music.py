"""Launches as the command does, then opens Doodle with the lobby's music on, for an ink meter to drive."""

import sys

from catchgames import cli


def doodle_after_the_lobby(options, match, window):
    from PySide6.QtCore import QTimer  # Not at the top, where it would change the launch.

    def open_if_painted():
        if window.lobby.is_complete:
            window.lobby.doodle.click()
            window.sounds.play_music("lobby")
        else:
            QTimer.singleShot(1, open_if_painted)

    open_if_painted()


if __name__ == "__main__":
    cli._begin = doodle_after_the_lobby
    sys.exit(cli.main([]))
