"""Keeping the welcome on the TV for as long as the lobby is on show on the other screen."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QRect, QTimer

from catchgames.ui.screens.arrangement import Screens

if TYPE_CHECKING:
    from catchgames.ui.lobby.lobby import Lobby
    from catchgames.ui.lobby.welcome import WelcomeScreen

_CHANGES = (QEvent.Type.Show, QEvent.Type.Hide, QEvent.Type.Move, QEvent.Type.WindowStateChange)


class Tv(QObject):
    def __init__(self, lobby: "Lobby", screens: Screens) -> None:
        super().__init__(lobby)
        self._lobby, self._screens = lobby, screens
        self.welcome: WelcomeScreen | None = None
        self._filled = QRect()
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._arrange)
        for watched in (lobby, lobby.window()):
            watched.installEventFilter(self)
        lobby.party_changed.connect(self._soon.start)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _CHANGES:
            self._soon.start()
        return False

    def _is_wanted(self) -> bool:
        screens, window = self._screens, self._lobby.window()
        if screens.setup != "two-screens" or screens.in_places or not self._lobby.isVisible():
            return False
        if not self._lobby.is_complete:  # The lobby's first frame comes first.
            return False
        return not (
            window.isMinimized() or screens.stage_screen.geometry().contains(window.geometry().center())
        )

    def _arrange(self) -> None:
        wanted, lobby = self._is_wanted(), self._lobby
        if self.welcome and not (wanted and self._filled == self._screens.stage_screen.geometry()):
            self.welcome.hide()
            self.welcome.deleteLater()
            self.welcome = None
        if not wanted:
            return
        if not self.welcome:
            from catchgames.ui.lobby.welcome import WelcomeScreen

            self.welcome, self._filled = WelcomeScreen(), self._screens.stage_screen.geometry()
            self.destroyed.connect(self.welcome.deleteLater)
            self.welcome.fill(self._screens.stage_screen)
        self.welcome.show_party(lobby.plan.game.name, lobby.roster.players, lobby.joining)
