"""The studio, and every way that cards come into it: its buttons, a drop, a paste or a double click."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import (
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QHideEvent,
    QImage,
    QKeyEvent,
)
from PySide6.QtWidgets import QFileDialog, QWidget

from catchgames.art.compose import compose_steps
from catchgames.cards.pack import Pack
from catchgames.cards.shelf import Shelf
from catchgames.keyboard import is_paste
from catchgames.packtools.importing.cells import cell_text
from catchgames.packtools.importing.files import is_picture, looks_unnamed
from catchgames.packtools.importing.sources import Chosen, Imported, Source
from catchgames.packtools.receiving import install, is_pack
from catchgames.ui.kit.working import Working, tell_failure, wait_for
from catchgames.ui.studio.controls import choose_files
from catchgames.ui.studio.frame import StudioFrame
from catchgames.ui.studio.importer import Importer
from catchgames.ui.studio.preview import ImportPreview
from catchgames.ui.studio.starters import Starter
from catchgames.work.job import in_process
from catchgames.work.steps import Steps


class StudioPage(StudioFrame):
    def __init__(self, shelf: Shelf, parent: QWidget | None = None) -> None:
        super().__init__(shelf, parent)
        self.setAcceptDrops(True)
        self._importer = Importer(self, shelf)
        self._importer.words_given.connect(self._import)
        self._importer.hiding_asked.connect(self.hide_cards)
        self.start_chosen.connect(self._start)
        self.reading_changed.connect(self._import_again)
        self.import_accepted.connect(self._keep_import)
        self.picture_requested.connect(self._ask_for_picture)

    def open_files(self, paths: Sequence[Path]) -> None:
        """Install packs, or import lists, folders and pictures."""
        if packs := [path for path in paths if is_pack(path)]:
            rest = [path for path in paths if path != packs[0]]
            job = in_process(install, packs[0], self.shelf)
            wait_for(self, self.tr("Checking the pack"), job, partial(self._installed, rest))
        elif self.is_on_card and len(paths) == 1 and is_picture(paths[0].name):
            self._importer.read(paths, Pack(""), self._put_on_card)
        else:
            self._import(paths)

    def go_back(self) -> None:
        self._importer.clear()
        super().go_back()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        event.setAccepted(not self.is_busy and (data.hasUrls() or data.hasImage() or data.hasText()))

    def dropEvent(self, event: QDropEvent) -> None:
        # Never the proposed action: a file manager deletes what it thinks has been moved.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self._receive(event.mimeData())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_paste(event):
            self._receive(QGuiApplication.clipboard().mimeData())
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous() and self.document.path:
            self.pack_screen.contents.table.commit_cell()
        self.document.save()
        if not event.spontaneous():
            for sheet in self.window().findChildren(Working):
                sheet.dismiss()
            self._importer.clear()
            if self.manager.close():
                self.show_screen(self.home)

    def _receive(self, data: QMimeData | None) -> None:
        if data is None:
            return
        if paths := [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]:
            self.open_files(paths)
        # A spreadsheet offers a picture of its cells too, but their text is what is wanted.
        elif (
            data.hasText()
            and not data.hasUrls()
            and not self.is_on_card
            and not data.text().startswith("http")
        ):
            self._import(data.text())
        elif data.hasImage():
            self._importer.read(QImage(data.imageData()), Pack(""), self._put_on_card)
        elif data.hasUrls() or data.text().startswith("http"):
            tell_failure(self, self.tr("That is a web address. Copy the picture itself, or save it first."))

    def _start(self, way: Starter) -> None:
        if way is Starter.WORDS:
            self._importer.ask_for_words()
        elif way is Starter.FOLDER:
            choose_files(
                self, self.tr("Choose a folder of pictures"), self.open_files, QFileDialog.FileMode.Directory
            )
        elif way is Starter.FILES:
            choose_files(self, self.tr("Choose a list, pictures or a pack"), self.open_files)
        else:
            self._start_card(by_drawing=way is Starter.DRAW)

    def _start_card(self, by_drawing: bool) -> None:
        if self.manager.need_pack(self.tr("My drawings") if by_drawing else self.tr("My puzzles")):
            self.pack_screen.contents.turn_to(Pack(""))
            self.show_screen(self.cards)
            self.cards.start_card(by_drawing)

    def _ask_for_picture(self) -> None:
        choose_files(self, self.tr("Choose a picture"), self.open_files, QFileDialog.FileMode.ExistingFile)

    def _installed(self, rest: Sequence[Path], path: Path) -> None:
        self.manager.open(path, partial(self.open_files, rest) if rest else None)

    def _import(self, source: Source) -> None:
        self._importer.read(source, self.document.pack, partial(self._show_import, {}))
        if isinstance(self.current, ImportPreview):  # the pictures that it was showing have just gone
            self.show_screen(self.pack_screen if self.document.path else self.home)

    def _import_again(self, chosen: Chosen) -> None:
        self._importer.read_again(chosen, self.document.pack, partial(self._show_import, chosen))

    def _show_import(self, chosen: Chosen, imported: Imported) -> None:
        self.preview.show_import(imported, chosen, is_new_pack=self.document.path is None)
        self.show_screen(self.preview)

    def _keep_import(self) -> None:
        if self.manager.need_pack(cell_text(self.preview.name.text()) or self.tr("My cards")):
            self._take_pictures(self.preview.cards, self._add_cards)

    def _take_pictures(self, cards: Pack, then: Callable[[Pack], None]) -> None:
        def move_in_steps() -> Steps[Pack]:
            if self.is_on_card:
                yield from compose_steps(
                    cards.picture(cards.puzzles[0])
                )  # so that the editor needn't wait for it
            yield from self.document.take_pictures_in_steps(cards, self._importer.scratch)
            self._importer.finish()
            return cards

        wait_for(self, self.tr("Adding the pictures"), move_in_steps(), then, can_cancel=False)

    def _add_cards(self, cards: Pack) -> None:
        pack = self.document.pack
        self.document.change(
            replace(pack, puzzles=pack.puzzles + cards.puzzles, words=pack.words + cards.words)
        )
        self.pack_screen.contents.turn_to(cards)
        self.show_screen(self.pack_screen)
        self.play.setFocus()

    def _put_on_card(self, imported: Imported) -> None:
        if not imported.pack.puzzles:
            tell_failure(self, "\n".join(imported.report.lines()))
            return
        if self.is_on_card:
            self.cards.stop_drawing()
        else:
            self._start_card(by_drawing=False)
        if self.is_on_card:
            self._take_pictures(imported.pack, self._add_picture)

    def _add_picture(self, cards: Pack) -> None:
        puzzle = cards.puzzles[0]
        self.cards.editor.add_picture(puzzle, "" if looks_unnamed(puzzle.answer) else puzzle.answer)
