"""Reading lists and pictures in another process, and adding what they hold to the open pack or card."""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QObject
from PySide6.QtGui import QGuiApplication, QImage, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from catchgames.art import theme
from catchgames.art.compose import compose_steps
from catchgames.cards.files import make_scratch_folder
from catchgames.cards.pack import Pack
from catchgames.packtools.importing.cells import cell_text
from catchgames.packtools.importing.sources import Chosen, Imported, Source, import_for_preview
from catchgames.ui.kit import style
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.kit.text import label
from catchgames.ui.kit.working import tell_failure, wait_for
from catchgames.ui.studio.preview import ImportPreview
from catchgames.work.job import in_process
from catchgames.work.lock import try_lock
from catchgames.work.steps import Steps
from catchgames.work.thread import in_thread, result_of

if TYPE_CHECKING:
    from catchgames.ui.studio.page import StudioPage

_PASTED_PICTURE = "image 1.png"
_SCRATCH, _LOCK = ".importing", ".lock"


class Importer(QObject):
    def __init__(self, page: "StudioPage") -> None:
        super().__init__(page)
        self._page = page
        # Beside the packs, so that keeping the pictures only renames them.
        self._scratch = page.shelf.folder / _SCRATCH
        self._lock: QLockFile | None = None
        self._typed = ""
        """What was last in the box, until its words are in a pack."""
        self._source: Source | QImage = ""

    def ask_for_words(self) -> None:
        sheet = Sheet(self._page, self.tr("Paste or type your words"), 700)
        advice = self.tr("Put one word on each line, or paste a table. You can check it before it is kept.")
        sheet.column.addWidget(label(advice, 17, theme.LILAC, wrap=True))
        box = QPlainTextEdit(self._typed, tabChangesFocus=True)
        box.moveCursor(QTextCursor.MoveOperation.End)
        box.setStyleSheet(style.FIELD + style.SCROLL_BAR)
        box.setAccessibleName(self.tr("Words"))
        box.setPlaceholderText(
            self.tr("cat\nice cream\n\nOr easy, hard:\ncat, chameleon\n\nOr with a meaning:\nchat - cat")
        )
        box.setMinimumHeight(min(260, self._page.window().height() // 2))
        sheet.column.addWidget(box)
        sheet.dismissed.connect(lambda: setattr(self, "_typed", box.toPlainText()))
        sheet.add_button(self.tr("Cancel"))
        sheet.add_button(self.tr("Paste without looking"), self._paste_unseen)
        sheet.add_button(self.tr("Paste"), box.paste).clicked.disconnect(sheet.dismiss)
        sheet.add_button(self.tr("Next"), lambda: self.preview(box.toPlainText()), main=True)
        sheet.open()
        box.setFocus()

    def preview(self, source: Source) -> None:
        page = self._page
        self._read(source, page.document.pack, partial(self._show_preview, {}))
        if isinstance(page.current, ImportPreview):  # the pictures that it was showing have just gone
            page.show_screen(page.pack_screen if page.document.path else page.home)

    def read_again(self, chosen: Chosen) -> None:
        """The pictures stay in the scratch folder, so that the last result is still whole if this fails."""
        self._run(self._page.document.pack, chosen, partial(self._show_preview, chosen))

    def keep(self) -> None:
        """Add the cards in the preview to the open pack, or to a new one."""
        preview = self._page.preview
        if self._page.manager.ensure_pack(cell_text(preview.name.text()) or self.tr("My cards")):
            self._take_pictures(preview.cards, self._add_cards)

    def add_picture(self, source: Sequence[Path] | QImage) -> None:
        """Put a picture on the card that is being edited, or on a new one."""
        self._read(source, Pack(""), self._put_on_card)

    def clear(self) -> None:
        """Delete this import's pictures and any that a crash left, but not another window's."""
        self._lock = None
        for scratch in self._page.shelf.folder.glob(f"{_SCRATCH}*"):
            if try_lock(scratch / _LOCK):
                in_thread(shutil.rmtree, scratch, ignore_errors=True)

    def _paste_unseen(self) -> None:
        self._page.hide_cards()
        self.preview(QGuiApplication.clipboard().text())

    def _read(self, source: Source | QImage, known: Pack, then: Callable[[Imported], object]) -> None:
        """Import into a fresh scratch folder."""
        self.clear()
        self._source = source
        try:
            self._scratch = make_scratch_folder(self._page.shelf.folder, _SCRATCH)
        except OSError as error:
            tell_failure(self._page, str(error))
            return
        self._lock = try_lock(self._scratch / _LOCK)
        self._run(known, {}, then)

    def _run(self, known: Pack, chosen: Chosen, then: Callable[[Imported], object]) -> None:
        steps = _import_steps(self._source, self._scratch, known, chosen)
        wait_for(self._page, self.tr("Reading your cards"), steps, then)

    def _show_preview(self, chosen: Chosen, imported: Imported) -> None:
        self._page.preview.show_import(imported, chosen, is_new_pack=self._page.document.path is None)
        self._page.show_screen(self._page.preview)

    def _take_pictures(self, cards: Pack, then: Callable[[Pack], None]) -> None:
        def move_in_steps() -> Steps[Pack]:
            if self._page.is_on_card:  # decode the picture now, so that the editor needn't wait for it
                yield from compose_steps(cards.picture(cards.puzzles[0]))
            yield from self._page.document.take_pictures_in_steps(cards, self._scratch)
            if self._source == self._typed:
                self._typed = ""
            self.clear()
            return cards

        wait_for(self._page, self.tr("Adding the pictures"), move_in_steps(), then, can_cancel=False)

    def _add_cards(self, cards: Pack) -> None:
        page, pack = self._page, self._page.document.pack
        merged = replace(pack, puzzles=pack.puzzles + cards.puzzles, words=pack.words + cards.words)
        page.document.change(merged)
        page.pack_screen.contents.show_tab_of(cards)
        page.show_screen(page.pack_screen)
        page.play.setFocus()

    def _put_on_card(self, imported: Imported) -> None:
        page = self._page
        if not imported.pack.puzzles:
            tell_failure(page, "\n".join(imported.report.lines()))
            return
        if page.is_on_card:
            page.cards.stop_drawing()
        else:
            page.start_card(by_drawing=False)
        if page.is_on_card:
            self._take_pictures(imported.pack, lambda cards: page.cards.editor.add_picture(cards.puzzles[0]))


def _import_steps(source: Source | QImage, scratch: Path, known: Pack, chosen: Chosen) -> Steps[Imported]:
    if isinstance(source, QImage):
        file = scratch / _PASTED_PICTURE
        # For a PNG, a high quality means less compression, which is quicker.
        yield from result_of(in_thread(partial(source.save, str(file), quality=90)))
        source = [file]
    parts = yield from in_process(import_for_preview, source, scratch, known, chosen)
    return Imported.joined(parts)
