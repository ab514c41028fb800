"""The system's text-to-speech, in a process of its own.

On Linux, opening it holds Python's lock for a second, which would freeze the window even from a thread.
"""

import multiprocessing
import re
import signal
import threading
from contextlib import suppress
from multiprocessing.connection import Connection

from PySide6.QtCore import QCoreApplication, QLocale, QLoggingCategory, QObject, Signal

_CURRENCIES = {"£": "pounds", "$": "dollars", "€": "euros"}
_PITCH, _RATE = 0.3, 0.05


def spoken(line: str) -> str:
    """Write a line as it is said. Brackets go, since some voices would obey them as markup."""
    line = re.sub(r"([£$€])(\d+(?:,\d+)*)", lambda found: f"{found[2]} {_CURRENCIES[found[1]]}", line)
    return re.sub(r"[<>\[\]]", " ", line.replace("&", " and "))


class Voice:
    def __init__(self, engine: str = "") -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._asked = self._finished = 0
        with theirs, suppress(OSError):
            context.Process(target=_serve, args=(theirs, engine), daemon=True).start()

    @property
    def works(self) -> bool:
        """False once the system has turned out to have no voice."""
        self._listen()
        return not self._pipe.closed

    @property
    def is_speaking(self) -> bool:
        return self.works and self._finished != self._asked

    def say(self, line: str, volume: float) -> None:
        # A process that has hung reads nothing, and a full pipe would block.
        if self._asked - self._finished > 30:
            self.close()
        self._asked += 1
        with suppress(OSError):
            self._pipe.send((self._asked, spoken(line), volume))

    def close(self) -> None:
        self._pipe.close()

    def _listen(self) -> None:
        try:
            while self._pipe.poll():
                self._finished = self._pipe.recv()
        except (EOFError, OSError):
            self.close()


def _serve(pipe: Connection, engine: str) -> None:
    """Speak until the pipe closes, or end at once if there is no voice."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    application = QCoreApplication([])
    QLoggingCategory.setFilterRules("*=false")
    with suppress(ImportError):
        if (speaker := _Speaker(pipe, engine)).works:
            threading.Thread(target=speaker.take_requests, daemon=True).start()
            application.exec()


class _Speaker(QObject):
    """Says each line in place of the last, and sends back its number when it has ended."""

    _requested = Signal(int, str, float)
    _dismissed = Signal()

    def __init__(self, pipe: Connection, engine: str) -> None:
        from PySide6.QtTextToSpeech import QTextToSpeech

        super().__init__()
        self._pipe, self._number, self._states = pipe, 0, QTextToSpeech.State
        self._has_begun = False
        self._speech = speech = QTextToSpeech(engine, self)
        # Qt's last resort is a silent engine for tests.
        self.works = speech.state() != self._states.Error and (speech.engine() != "mock" or bool(engine))
        if speech.locale().language() != QLocale.Language.English:
            english = [at for at in speech.availableLocales() if at.language() == QLocale.Language.English]
            self.works &= bool(english)
            speech.setLocale(min(english, key=lambda at: at.name() != "en_GB", default=speech.locale()))
        speech.setPitch(_PITCH)
        speech.setRate(_RATE)
        speech.stateChanged.connect(self._report)
        self._requested.connect(self._say)
        self._dismissed.connect(self._quit)

    def take_requests(self) -> None:
        with suppress(EOFError, OSError):
            while True:
                request = self._pipe.recv()
                if not self._pipe.poll():
                    self._requested.emit(*request)
        self._dismissed.emit()

    def _say(self, number: int, line: str, volume: float) -> None:
        self._has_begun = False
        self._speech.stop()
        self._number = number
        if line:
            self._speech.setVolume(volume)
            self._speech.say(line)
        else:
            self._finish()

    def _report(self) -> None:
        state = self._speech.state()
        if state == self._states.Error:
            self._quit()
        elif state == self._states.Speaking:
            self._has_begun = True
        elif self._has_begun:  # and so it isn't the line before that has ended
            self._finish()

    def _finish(self) -> None:
        with suppress(OSError):
            self._pipe.send(self._number)

    def _quit(self) -> None:
        self._speech.blockSignals(True)
        self._speech.stop()
        QCoreApplication.quit()
