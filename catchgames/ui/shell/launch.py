"""Starting and ending the program's windows."""

import logging
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QFileOpenEvent, QGuiApplication, QIcon

from catchgames.storage.database import Database
from catchgames.storage.folders import data_folder, log_file
from catchgames.translation import tr
from catchgames.ui.game import ShownGames
from catchgames.ui.kit.application import start_application
from catchgames.ui.kit.sheet import open_sheets, tell
from catchgames.ui.shell.main_window import MainWindow
from catchgames.ui.shell.warm_up import WARM_UP_MS, warm_up

_RETRY_MS = 5000
_log = logging.getLogger("catchgames")


def run(games: ShownGames, then: Callable[[MainWindow], object] | None = None) -> int:
    """Open the lobby, do something with it, and return when it is closed."""
    application = start_application()
    with error_log(), closing(Database(data_folder())) as database:
        window = MainWindow(database, games)
        sys.excepthook = partial(report_error, window)
        if sys.platform == "darwin":
            application.installEventFilter(FinderOpens(window))
        window.resize(application.primaryScreen().availableSize())
        window.showMaximized()
        if then:
            then(window)
        if database.notice:
            tell(window, tr("About your saved matches"), database.notice)
        QTimer.singleShot(WARM_UP_MS, window, partial(warm_up, window))
        QTimer.singleShot(WARM_UP_MS, window, _set_icon)
        # Whatever a full disk refused is saved once there is room, even if no other move is made.
        retry = QTimer(window, interval=_RETRY_MS)
        retry.timeout.connect(database.commit)
        retry.start()
        return application.exec()


def _set_icon() -> None:
    from importlib.resources import files

    QGuiApplication.setWindowIcon(QIcon(str(files("catchgames.resources") / "icons" / "catchgames.png")))


@contextmanager
def error_log() -> Iterator[None]:
    """Send warnings and errors, from any thread, to the terminal and to a file if one can be written."""
    handlers: list[logging.Handler] = [logging.StreamHandler()]
    with suppress(OSError):
        data_folder().mkdir(parents=True, exist_ok=True)
        handlers.append(logging.FileHandler(log_file(), encoding="utf-8"))
    for handler in handlers:
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        _log.addHandler(handler)
    usual_hook, threading.excepthook = threading.excepthook, _log_thread_error
    try:
        yield
    finally:
        threading.excepthook = usual_hook
        for handler in handlers:
            _log.removeHandler(handler)
            handler.close()


def _log_thread_error(failure: threading.ExceptHookArgs) -> None:
    _log.error("Unexpected error in a thread", exc_info=failure.exc_value)


def report_error(
    window: MainWindow, kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    """Log an unexpected error and say so. Every move was saved before it was shown, so the match is safe."""
    if isinstance(error, KeyboardInterrupt):
        window.close()
        return
    _log.error("Unexpected error", exc_info=(kind, error, trace))
    title = tr("Something went wrong")
    over = window.match.desk.window() if window.match else window
    if not any(sheet.accessibleName() == title for sheet in open_sheets(over)):
        words = tr("Your match is saved. If it seems stuck, restart and choose Resume. Details are in {file}")
        QTimer.singleShot(0, window, partial(tell, over, title, words.format(file=log_file())))


class FinderOpens(QObject):
    """macOS sends double-clicked files as an event each, not as arguments. They are opened together."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._files: list[Path] = []

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            if not self._files:
                QTimer.singleShot(0, self, self._open)
            self._files.append(Path(event.file()))
        return False

    def _open(self) -> None:
        files, self._files = self._files, []
        self._window.open_files(files)
