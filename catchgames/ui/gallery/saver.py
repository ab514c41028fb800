"""Asking where to save, and saving there in another process."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QFile, QObject, QStandardPaths, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from catchgames.cards.files import safe_name, unused_path, write_file
from catchgames.cards.saving import Progress
from catchgames.packtools.offscreen import start_qt
from catchgames.ui.gallery.exports import Encoder
from catchgames.ui.kit.file_dialog import file_dialog, usual_folder
from catchgames.ui.kit.sheet import ask, tell
from catchgames.work.job import in_process
from catchgames.work.runner import TaskRunner
from catchgames.work.steps import Failure, Steps

_PICTURES = QStandardPaths.StandardLocation.PicturesLocation


class Saver(QObject):
    """Emits `progressed` with a line for the user. A save carries on if its page is closed."""

    progressed = Signal(str)

    def __init__(self, page: QWidget, folder: QStandardPaths.StandardLocation = _PICTURES) -> None:
        super().__init__(page)
        self._page = page
        self._folder = usual_folder(folder)
        self._under_way: list[Path] = []

    def offer(self, name: str, suffix: str, encoder: Encoder) -> None:
        """Ask where to save, suggesting a name that is free."""

        def save_as(chosen: str) -> None:
            # The dialog adds no ending to a name such as "St. Ives".
            self.save(Path(chosen if chosen.lower().endswith(suffix) else chosen + suffix), encoder)

        suggestion = unused_path(self._folder, safe_name(name, "drawing"), suffix)
        dialog = file_dialog(self._page, self.tr("Save as"), str(suggestion))
        dialog.setNameFilter(f"*{suffix}")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        # Some systems' dialogs would check the name before the suffix is added to it.
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
        dialog.fileSelected.connect(save_as)
        dialog.open()

    def save(self, path: Path, encoder: Encoder) -> None:
        """Save to a file, asking first if it is there already or on its way."""
        self._folder = path.parent
        if QFile.exists(str(path)) or path in self._under_way:
            question = self.tr("There is already a file called {0} in that folder.").format(path.name)
            start = partial(self._start, path, encoder)
            ask(self._page, self.tr("Replace the file?"), question, self.tr("Replace"), start)
        else:
            self._start(path, encoder)

    def _start(self, path: Path, encoder: Encoder) -> None:
        self.progressed.emit(self.tr("Saving {0}…").format(path.name))
        TaskRunner(self).start_now(self._write(path, encoder))

    def _write(self, path: Path, encoder: Encoder) -> Steps[None]:
        self._under_way.append(path)
        try:
            yield from in_process(_export, path, encoder, outlasts=True)
        except Failure as error:
            self.progressed.emit("")
            advice = self.tr("{0}\n{1}\nNothing is lost. Try another folder.")
            tell(self._page, self.tr("The file wasn't saved"), advice.format(path, error))
        else:
            self.progressed.emit(self.tr("Saved {0}").format(path))
        self._under_way.remove(path)


def _export(path: Path, encoder: Encoder, progress: Progress) -> None:
    """Runs in the other process, where lettering needs an application but no window may appear."""
    start_qt()
    write_file(path, encoder())
