"""Getting lists and pictures from the user, and reading them in another process."""

import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication, QImage, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from catchgames.art import theme
from catchgames.cards.files import make_scratch_folder
from catchgames.cards.pack import Pack
from catchgames.cards.shelf import Shelf
from catchgames.packtools.importing.sources import Chosen, Imported, Source, import_for_preview
from catchgames.ui.kit import style
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.kit.text import label
from catchgames.ui.kit.working import tell_failure, wait_for
from catchgames.work.job import in_process
from catchgames.work.steps import Steps
from catchgames.work.thread import in_thread, result_of

_PASTED_PICTURE = "image 1.png"
_SCRATCH = ".importing"


class Importer(QObject):
    words_given = Signal(str)
    hiding_asked = Signal()

    def __init__(self, over: QWidget, shelf: Shelf) -> None:
        super().__init__(over)
        self._over = over
        # Beside the packs, so that keeping the pictures only renames them.
        self._folder = shelf.folder
        self.scratch = shelf.folder / _SCRATCH
        self._typed = ""
        """What was last in the box, until its words are in a pack."""
        self._source: Source | QImage = ""

    def ask_for_words(self) -> None:
        sheet = Sheet(self._over, self.tr("Paste or type your words"), 700)
        advice = self.tr("Put one word on each line, or paste a table. You can check it before it is kept.")
        sheet.column.addWidget(label(advice, 17, theme.LILAC, wrap=True))
        box = QPlainTextEdit(self._typed, tabChangesFocus=True)
        box.moveCursor(QTextCursor.MoveOperation.End)
        box.setStyleSheet(style.FIELD + style.SCROLL_BAR)
        box.setAccessibleName(self.tr("Words"))
        box.setPlaceholderText(
            self.tr("cat\nice cream\n\nOr easy, hard:\ncat, chameleon\n\nOr with a meaning:\nchat - cat")
        )
        box.setMinimumHeight(min(260, self._over.window().height() // 2))
        sheet.column.addWidget(box)
        sheet.dismissed.connect(lambda: setattr(self, "_typed", box.toPlainText()))
        sheet.add_button(self.tr("Cancel"))
        sheet.add_button(self.tr("Paste without looking"), self._paste_unseen)
        sheet.add_button(self.tr("Paste"), box.paste).clicked.disconnect(sheet.dismiss)
        sheet.add_button(self.tr("Next"), lambda: self.words_given.emit(box.toPlainText()), main=True)
        sheet.open()
        box.setFocus()

    def read(self, source: Source | QImage, known: Pack, then: Callable[[Imported], object]) -> None:
        """Import into a fresh `scratch` folder."""
        self.clear()
        self._source = source
        try:
            self.scratch = make_scratch_folder(self._folder, _SCRATCH)
        except OSError as error:
            tell_failure(self._over, str(error))
            return
        self.read_again({}, known, then)

    def read_again(self, chosen: Chosen, known: Pack, then: Callable[[Imported], object]) -> None:
        """The pictures stay in `scratch`, so that the last result is still whole if this fails."""
        steps = _import_steps(self._source, self.scratch, known, chosen)
        wait_for(self._over, self.tr("Reading your cards"), steps, then)

    def finish(self) -> None:
        """Tidy up after an import whose cards were kept."""
        if self._source == self._typed:
            self._typed = ""
        self.clear()

    def clear(self) -> None:
        for scratch in self._folder.glob(f"{_SCRATCH}*"):
            in_thread(shutil.rmtree, scratch, ignore_errors=True)

    def _paste_unseen(self) -> None:
        self.hiding_asked.emit()
        self.words_given.emit(QGuiApplication.clipboard().text())


def _import_steps(source: Source | QImage, scratch: Path, known: Pack, chosen: Chosen) -> Steps[Imported]:
    if isinstance(source, QImage):
        file = scratch / _PASTED_PICTURE
        # For a PNG, a high quality means less compression, which is quicker.
        yield from result_of(in_thread(partial(source.save, str(file), quality=90)))
        source = [file]
    parts = yield from in_process(import_for_preview, source, scratch, known, chosen)
    return Imported.joined(parts)
