"""Effects, music and Blip's voice, balanced against each other."""

import random
from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from catchgames.storage.preferences import load_preferences
from catchgames.ui.sound.clip import Clip
from catchgames.ui.sound.voice import Voice

_RESOURCES = Path(str(files("catchgames.resources")))
# At full volume, these leave room for all three at once.
_EFFECTS, _MUSIC, _VOICE = 0.32, 0.5, 0.36
_DUCKED = 0.3
_STEP_MS = 20
_FALL, _RISE = 0.16, 0.05
"""How far a level moves in a step: music gets out of the way quickly, and comes back slowly."""
_BURBLE_LETTERS = 24
"""How much of a line each size of burble stands for."""


class Mixer(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._effects = {file.stem: Clip(file, self) for file in (_RESOURCES / "sounds").glob("*.wav")}
        self._burble: Clip | None = None
        self._voice: Voice | None = None
        self._loop_name = ""
        self._loop: Clip | None = None
        self._sting: Clip | None = None
        self._levels: dict[Clip, float] = {}
        """The music that is playing or fading out. No other is kept in memory."""
        self._stepper = QTimer(self, interval=_STEP_MS)
        self._stepper.timeout.connect(self._step)
        self.follow_preferences()

    @property
    def is_speaking(self) -> bool:
        return bool((self._voice and self._voice.is_speaking) or (self._burble and self._burble.is_playing))

    def follow_preferences(self) -> None:
        preferences = load_preferences()
        volume = 0 if preferences.muted else preferences.volume**2
        self._effects_volume = _EFFECTS * volume * preferences.effects
        self._music_volume = _MUSIC * volume * preferences.music
        self._voice_volume = _VOICE * volume * preferences.voice
        if not self._voice_volume:
            self.say("")
        if bool(self._loop) != bool(self._music_volume):
            self.play_music(self._loop_name)
        self._stepper.start()

    def play_effect(self, name: str) -> None:
        if self._effects_volume and (effect := self._effects.get(name)):
            effect.play(self._effects_volume)

    def play_music(self, name: str) -> None:
        if name:  # The show is on its way, and a voice takes seconds to start.
            self._start_voice()
        self._loop_name, self._loop = name, self._start(name, loops=True)

    def play_sting(self, name: str) -> None:
        self._sting = self._start(f"{name}-sting", loops=False)

    def say(self, line: str) -> None:
        if self._burble:
            self._burble.stop()
        line = line if self._voice_volume else ""
        if line:
            self._start_voice()
        if self._voice and self._voice.works:
            self._voice.say(line, self._voice_volume)
        elif line:
            size = min(3, len(line) // _BURBLE_LETTERS + 1)
            self._burble = self._effects[f"burble-{size}{random.choice('ab')}"]
            self._burble.play(self._voice_volume)
        self._stepper.start()

    def close(self) -> None:
        if self._voice:
            self._voice.close()
        self.deleteLater()

    def _start_voice(self) -> None:
        if self._voice_volume and not self._voice:
            self._voice = Voice()

    def _start(self, name: str, loops: bool) -> Clip | None:
        self._stepper.start()
        if not (name and self._music_volume):
            return None
        music = Clip(_RESOURCES / "music" / f"{name}.wav", self)
        self._levels[music] = 0 if loops else 1
        music.play(self._levels[music] * self._music_volume, loops)
        return music

    def _step(self) -> None:
        """Move each piece of music towards its level, and stop once there is nothing to wait for."""
        if self._sting and not self._sting.is_playing:
            self._sting = None
        is_speaking, is_moving = self.is_speaking, False
        for music, level in list(self._levels.items()):
            wanted = (_DUCKED if is_speaking else 1) * (music is (self._sting or self._loop))
            level = self._levels[music] = max(level - _FALL, min(wanted, level + _RISE))
            music.set_volume(level * self._music_volume)
            is_moving |= level != wanted
            if not level and music not in (self._loop, self._sting):
                del self._levels[music]
                music.stop()
                music.deleteLater()
        if not (is_speaking or is_moving or self._sting):
            self._stepper.stop()
