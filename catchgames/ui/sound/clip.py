"""One sound file, played once or as a loop."""

import wave
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, QUrl
from PySide6.QtMultimedia import QSoundEffect

PADDING_MS = 1000
"""The silence that ends every file but a loop's."""
_LOADING_MS = 100


class Clip(QObject):
    """It is always stopped before its file runs out.

    Qt 6.12 may free a sound that ends by itself on the audio thread. The event loop then spins for good,
    printing "QSocketNotifier: Invalid socket".
    """

    def __init__(self, file: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.file, self.is_playing = file, False
        self._sound = QSoundEffect(self)
        self._sound.setSource(QUrl.fromLocalFile(file))
        with wave.open(str(file)) as sound:
            ms = sound.getnframes() * 1000 // sound.getframerate()
        self._end = QTimer(self, singleShot=True, interval=ms - PADDING_MS + _LOADING_MS)
        self._end.timeout.connect(self.stop)

    def play(self, volume: float, loops: bool = False) -> None:
        self.stop()
        self.set_volume(volume)
        self._sound.setLoopCount(QSoundEffect.Loop.Infinite.value if loops else 1)
        self._sound.play()
        self.is_playing = True
        if not loops:
            self._end.start()

    def set_volume(self, volume: float) -> None:
        self._sound.setVolume(volume)

    def stop(self) -> None:
        self._end.stop()
        self._sound.stop()
        self.is_playing = False
