"""Blip and the band in a match: follows the stage's view, and times the lines and the music."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from catchgames.play.commentary import Music, Remark
from catchgames.play.script import Script
from catchgames.play.timing import LAST_SECONDS
from catchgames.play.views import StageView
from catchgames.ui.sound.effects import Sounds

_STING_LEAD_MS = 1300
_LINGER_MS = 1800
_LISTEN_MS = 100
_LONGEST_OVERRUN_MS = 8000
"""A voice that never says that it has finished holds up the next line for no longer than this."""


def reading_ms(line: str) -> int:
    return 500 + 50 * len(line)


class Presenter(QObject):
    said = Signal(str)
    """The line for the bubble, or "" for none."""

    def __init__(self, script: Script, sounds: Sounds, now: Callable[[], int], parent: QObject) -> None:
        super().__init__(parent)
        self._script, self._sounds, self._now = script, sounds, now
        self._called_for: list[Remark] = []
        self._waiting: list[Remark] = []
        self._led_in: Remark | None = None
        self._latest: Remark | None = None
        """What was last begun, for as long as the stage still calls for it."""
        self._line, self._free_at, self._quiet_since = "", 0, 0
        self._music, self._view_at = Music(), 0
        self._alarm = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._alarm.timeout.connect(self.wake)
        self._cues: set[str] = set()

    def follow(self, view: StageView) -> None:
        """Take a new view. Lines that it has overtaken are dropped, since nothing waits for them."""
        remarks, self._music = self._script.follow(view)
        new = [remark for remark in remarks if remark not in self._called_for]
        self._cues &= {remark.cue for remark in remarks if remark not in new}
        self._waiting = [remark for remark in remarks if remark in new or remark in self._waiting]
        self._called_for, self._view_at = remarks, self._now()
        if self._latest not in remarks:  # The voice may finish its sentence, unless there is a new one.
            self._latest = None
            self._show("")
        self.wake()

    def hear(self, cue: str) -> None:
        """Let go the lines that were waiting for the stage to reach this cue."""
        if any(remark.cue == cue for remark in self._waiting):
            self._cues.add(cue)
            self.wake()

    def break_off(self) -> None:
        """Drop the line under way, which may hold an answer that is secret again."""
        self._latest = None
        self._sounds.say("")
        self._show("")

    def wake(self) -> None:
        if waits := [wait for wait in (self._speak(), self._play()) if wait is not None]:
            self._alarm.start(min(waits))
        else:
            self._alarm.stop()

    def close(self) -> None:
        self._alarm.stop()
        self._sounds.say("")
        self._sounds.play_music("")

    def _speak(self) -> int | None:
        """Start a line if one is due. Return how long it is until there may be more to do."""
        now = self._now()
        due = [remark for remark in self._waiting if not remark.cue or remark.cue in self._cues]
        urgent = next((remark for remark in due if remark.urgent and remark != self._led_in), None)
        if self._latest and not urgent:
            if now < self._free_at:
                return self._free_at - now
            if self._sounds.is_speaking and now < self._free_at + _LONGEST_OVERRUN_MS:
                self._quiet_since = now
                return _LISTEN_MS
        if remark := urgent or next(iter(due), None):
            del self._waiting[: self._waiting.index(remark)]
            return self._begin(remark, now)
        if self._line and (left := self._quiet_since + _LINGER_MS - now) > 0:
            return left
        self._show("")
        return None

    def _begin(self, remark: Remark, now: int) -> int:
        if remark.sting and remark != self._led_in:
            self._led_in, line, wait = remark, "", _STING_LEAD_MS
            self._sounds.play_sting(remark.sting)
        else:
            self._waiting.remove(remark)
            self._led_in, line = None, self._script.line(remark)
            wait = reading_ms(line)
        self._latest, self._free_at, self._quiet_since = remark, now + wait, now + wait
        self._sounds.say(line)
        self._show(line)
        return wait

    def _show(self, line: str) -> None:
        if line != self._line:
            self._line = line
            self.said.emit(line)

    def _play(self) -> int | None:
        """Play the loop for now. Return how long it is until another is due."""
        name, timer = self._music
        wait = None
        if timer:
            left = timer.limit_ms - timer.elapsed_ms - (self._now() - self._view_at) * timer.running
            if left <= 0:
                name = ""
            elif timer.running and left <= LAST_SECONDS * 1000:
                name, wait = f"{name}-hurry", left
            elif timer.running:
                wait = left - LAST_SECONDS * 1000
        self._sounds.play_music(name)
        return wait
