"""Making people wait for something that they asked for: a progress bar and Cancel, if it takes a while."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from catchgames.ui.kit import style
from catchgames.ui.kit.sheet import Sheet, tell
from catchgames.work.runner import TaskRunner
from catchgames.work.steps import Failure, Result, Steps, Task, Waiting, deadline

_UNSEEN_MS = 250

_Callback = Callable[[], object]


def wait_for(
    over: QWidget, title: str, steps: Steps[Result], then: Callable[[Result], object], can_cancel: bool = True
) -> None:
    """Call `then` with the result, at once if it is quick, unless the work fails or is cancelled."""

    def run() -> Steps[_Callback]:
        try:
            return partial(then, (yield from steps))
        except Failure as error:
            return partial(tell_failure, over, str(error))

    task = Task(run())
    if task.advance(deadline()):
        task.result()
    else:
        Working(over, title, task, can_cancel).open()


def tell_failure(over: QWidget, reason: str) -> None:
    tell(over, QCoreApplication.translate("Working", "That didn't work"), reason[:600])


class Working(Sheet):
    """Blocks keys and clicks at once, but stays invisible for a moment, so that quick work shows nothing."""

    def __init__(self, over: QWidget, title: str, task: Task[_Callback], can_cancel: bool) -> None:
        super().__init__(over, title)
        self._can_cancel = can_cancel
        self._bar = QProgressBar(maximum=0)
        self._bar.setStyleSheet(style.PROGRESS)
        self._bar.setAccessibleName(title)
        self._bar.setFormat(self.tr("%v of %m"))
        self._bar.setMinimumHeight(32)
        self.column.addWidget(self._bar)
        self.panel.hide()
        self.setUpdatesEnabled(False)
        self.setCursor(Qt.CursorShape.BusyCursor)
        QTimer.singleShot(_UNSEEN_MS, self, self._appear)
        self._runner = TaskRunner(self)
        self._runner.start(self._show_progress(task), after_ms=1)

    def dismiss(self) -> None:
        self._runner.stop()
        super().dismiss()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._can_cancel:
            super().keyPressEvent(event)

    def _appear(self) -> None:
        if self._runner.task:
            self.panel.show()
            if self._can_cancel:
                cancel = self.add_button(self.tr("Cancel"))
                cancel.show()
                cancel.setFocus()
            self.fit()
            self.setUpdatesEnabled(True)

    def _show_progress(self, task: Task[_Callback]) -> Steps[None]:
        try:
            for waiting in task:
                if waiting:
                    self._bar.setMaximum(waiting.total)
                    self._bar.setValue(waiting.done)
                yield waiting
        except Exception:
            self.dismiss()
            raise
        yield Waiting()
        self.dismiss()
        task.result()
