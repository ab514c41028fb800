"""All that the room hears. Without an audio device or its libraries, the show plays on in silence."""

import logging
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QLoggingCategory, QObject

from catchgames.art.theme import PLAYER_COLOURS

if TYPE_CHECKING:
    from catchgames.ui.sound.mixer import Mixer

_LOBBY = "lobby"


class Sounds(QObject):
    """Until `load`, it only notes the music and the line that are wanted."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._mixer: Mixer | None = None
        self._loaded = False
        self.music, self._line = "", ""

    def load(self) -> None:
        if self._loaded:
            return
        self._loaded = True
        QLoggingCategory.setFilterRules("qt.multimedia*.info=false\nqt.multimedia.symbolsresolver=false")
        try:
            from PySide6.QtMultimedia import QMediaDevices
        except ImportError as error:
            logging.getLogger(__name__).warning("There will be no sound: %s", error)
            return
        # A TV or a speaker may be connected later.
        self._devices = QMediaDevices(self)
        self._devices.audioOutputsChanged.connect(self._make_mixer)
        self._make_mixer()
        self.say(self._line)

    def _make_mixer(self) -> None:
        if self._mixer:
            self._mixer.close()
            self._mixer = None
        if self._devices.audioOutputs():
            from catchgames.ui.sound.mixer import Mixer

            self._mixer = Mixer(self)
            self._mixer.play_music(self.music)

    def play(self, cue: str, colour: int = 0) -> None:
        """Play a cue. Each player's colour has a buzzer of its own pitch."""
        if self._mixer:
            self._mixer.play_effect(f"buzz-{colour % len(PLAYER_COLOURS) + 1}" if cue == "buzz" else cue)

    def play_music(self, name: str) -> None:
        """Change to another loop, or with "" to none."""
        if name != self.music:
            self.music = name
            if self._mixer:
                self._mixer.play_music(name)

    def play_sting(self, name: str) -> None:
        if self._mixer:
            self._mixer.play_sting(name)

    def say(self, line: str) -> None:
        """Cut off whatever Blip is saying, and say this."""
        self._line = line
        if self._mixer:
            self._mixer.say(line)

    @property
    def is_speaking(self) -> bool:
        return bool(self._mixer and self._mixer.is_speaking)

    def follow_preferences(self) -> None:
        if self._mixer:
            self._mixer.follow_preferences()

    def accompany(self, lobby: QObject) -> None:
        """Play the lobby's music for as long as it is in view."""
        lobby.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self.play_music(_LOBBY)
        elif event.type() == QEvent.Type.Hide and self.music == _LOBBY:
            self.play_music("")
        return False
