"""Running steps in the event loop, a slice at a time, so that keys and frames come in between."""

from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from catchgames.work.steps import Steps, Task, deadline

_REST_MS = 1


class TaskRunner(QObject):
    """Runs one piece of work. Starting another, stopping, or the end of its parent cancels it."""

    advanced = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.task: Task[object] | None = None
        """None when there is nothing to do."""
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._advance)

    def start(self, steps: Steps[object] | Task[Any], after_ms: int = 0) -> None:
        self.task = steps if isinstance(steps, Task) else Task(steps)
        self._timer.start(after_ms)

    def start_now(self, steps: Steps[object] | Task[Any]) -> None:
        """Begin before returning, so that quick work is seen in the very next frame."""
        self.start(steps)
        self._advance(slices=2)

    def stop(self) -> None:
        self._timer.stop()
        self.task = None

    def _advance(self, slices: int = 1) -> None:
        if task := self.task:
            self._timer.start(_REST_MS)
            try:
                task.advance(deadline(slices))
            finally:
                if task.has_ended and task is self.task:  # its own steps may have started another
                    self.stop()
            self.advanced.emit()
