"""The show's sounds. Without an audio device or its libraries, it plays on in silence."""

import logging
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, QUrl

from catchgames.art.theme import PLAYER_COLOURS
from catchgames.storage.preferences import load_preferences

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect


class Sounds(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._effects: dict[str, QSoundEffect] = {}
        self._loaded = False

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
        self._devices.audioOutputsChanged.connect(self._make_effects)
        self._make_effects()

    def _make_effects(self) -> None:
        from importlib.resources import files

        from PySide6.QtMultimedia import QSoundEffect

        for effect in self._effects.values():
            effect.deleteLater()
        self._effects = {}
        if not self._devices.audioOutputs():
            return
        for file in (files("catchgames.resources") / "sounds").iterdir():
            effect = self._effects[file.name.removesuffix(".wav")] = QSoundEffect(self)
            effect.setSource(QUrl.fromLocalFile(str(file)))

    def play(self, cue: str, colour: int = 0) -> None:
        """Play a cue. Each player's colour has a buzzer of its own pitch."""
        preferences = load_preferences()
        name = f"buzz-{colour % len(PLAYER_COLOURS) + 1}" if cue == "buzz" else cue
        if not preferences.muted and (effect := self._effects.get(name)):
            effect.setVolume(preferences.volume**2)
            effect.play()
