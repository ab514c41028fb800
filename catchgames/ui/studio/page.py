"""The studio: its header, the moves between its screens, and where a drop or a paste goes."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QHideEvent, QImage, QKeyEvent
from PySide6.QtWidgets import QFileDialog, QStackedWidget, QWidget

from catchgames.art import theme
from catchgames.art.compose import compose_steps
from catchgames.cards.card import Puzzle
from catchgames.cards.limits import PackError
from catchgames.cards.pack import Pack, builtin_folder
from catchgames.cards.reading import read_pack_in_steps
from catchgames.cards.shelf import Shelf, is_face_down, set_face_down
from catchgames.keyboard import is_paste
from catchgames.packtools.importing.files import is_picture
from catchgames.packtools.receiving import install, is_pack
from catchgames.translation import tr
from catchgames.ui.kit.page import Page
from catchgames.ui.kit.sheet import open_sheets
from catchgames.ui.kit.shortcuts import WindowShortcuts
from catchgames.ui.kit.working import Working, tell_failure, wait_for
from catchgames.ui.studio.card_screens import CardScreens
from catchgames.ui.studio.controls import button, choose_files, switch
from catchgames.ui.studio.deck_screen import DeckScreen
from catchgames.ui.studio.document import PackDocument
from catchgames.ui.studio.home import Home
from catchgames.ui.studio.importer import Importer
from catchgames.ui.studio.manager import PackManager
from catchgames.ui.studio.pack_screen import PackScreen
from catchgames.ui.studio.preview import ImportPreview
from catchgames.ui.studio.starters import Starter
from catchgames.work.job import in_process
from catchgames.work.steps import Steps

_Screen = TypeVar("_Screen", Home, PackScreen, DeckScreen, ImportPreview)


class StudioPage(Page):
    play_requested = Signal(object, object)
    """Carries the Path of a pack on the shelf, which has just been saved, and its finished cards."""

    def __init__(self, shelf: Shelf, parent: QWidget | None = None) -> None:
        super().__init__(tr("Studio"), parent)
        self.shelf, self.document = shelf, PackDocument(self)
        self.manager = PackManager(self, shelf, self.document)
        self._importer = Importer(self)
        self.setAcceptDrops(True)
        self.hide_answers = switch(self.tr("Hide answers"), "🙈")
        self.undo = button(self.tr("Undo"), lambda: self._step(back=True))
        self.redo = button(self.tr("Redo"), lambda: self._step(back=False))
        self.play = button(self.tr("Play this pack"), self._play, theme.GOLD, pixels=20)
        for control in (self.hide_answers, self.undo, self.redo, self.play):
            self.header.addWidget(control)
        WindowShortcuts(self, {"Ctrl+Z": self._undo_by_key, "Ctrl+Y": self.redo.click}, repeat=True)

        self.hide_answers.clicked.connect(self._remember_hiding)
        self.manager.pack_started.connect(self._begin_new_pack)
        self._screens = QStackedWidget(self)
        self.body.addWidget(self._screens)
        self.home = self._add_screen(Home(shelf, self._screens))
        self.home.pack_chosen.connect(self.manager.open)
        self.home.deck_chosen.connect(self._open_deck)
        self.home.starters.chosen.connect(self._start)
        self.document.changed.connect(self._show_header)
        self.manager.pack_opened.connect(self._show_pack)
        self.manager.pack_gone.connect(self._show_home)
        self.show_screen(self.home)

    @property
    def current(self) -> QWidget | None:
        return self._screens.currentWidget()

    @property
    def is_on_card(self) -> bool:
        return isinstance(self.current, CardScreens)

    @property
    def _is_drawing(self) -> bool:
        return self.is_on_card and self.cards.is_drawing

    @property
    def is_busy(self) -> bool:
        return bool(open_sheets(self.window()))

    @cached_property
    def pack_screen(self) -> PackScreen:
        screen = self._add_screen(PackScreen(self.document, self.shelf, self._screens))
        screen.selection.pack_chosen.connect(self.manager.open)
        screen.card_chosen.connect(self._edit_card)
        screen.delete_requested.connect(self.manager.confirm_delete)
        screen.starters.chosen.connect(self._start)
        return screen

    @cached_property
    def deck(self) -> DeckScreen:
        screen = self._add_screen(DeckScreen(self.shelf, self._screens))
        screen.selection.pack_chosen.connect(self.manager.open)
        return screen

    @cached_property
    def preview(self) -> ImportPreview:
        screen = self._add_screen(ImportPreview(self._screens))
        screen.accepted.connect(self._importer.keep)
        screen.reading.changed.connect(self._importer.read_again)
        return screen

    @cached_property
    def cards(self) -> CardScreens:
        screens = CardScreens(self.document, self._screens)
        self._screens.addWidget(screens)
        screens.currentChanged.connect(self._show_header)
        screens.editor.finished.connect(self.go_back)
        screens.editor.picture_requested.connect(self._ask_for_picture)
        return screens

    def show_screen(self, screen: QWidget) -> None:
        if self.is_on_card:
            self.cards.stop_drawing()
        if screen is self.home:
            self.hide_answers.setChecked(is_face_down(self.shelf.folder))
            self.home.reload()
        self._screens.setCurrentWidget(screen)
        self._show_header()
        self.fit()
        screen.setFocus()

    def go_back(self) -> None:
        self._importer.clear()
        if self._is_drawing:
            self.cards.stop_drawing()
        elif self.current is self.home:
            self.closed.emit()
        elif self.current is not self.pack_screen and self.document.path and not self.manager.is_untouched:
            self.show_screen(self.pack_screen)
        else:
            self.manager.when_closed(self._show_home)

    def open_files(self, paths: Sequence[Path]) -> None:
        """Install packs, or import lists, folders and pictures."""
        if packs := [path for path in paths if is_pack(path)]:
            rest = [path for path in paths if path != packs[0]]
            job = in_process(install, packs[0], self.shelf)
            then = partial(self.open_files, rest) if rest else None
            wait_for(self, self.tr("Checking the pack"), job, lambda path: self.manager.open(path, then))
        elif self.is_on_card and len(paths) == 1 and is_picture(paths[0].name):
            self._importer.add_picture(paths)
        else:
            self._importer.preview(paths)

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
        is_link = data.hasUrls() or data.text().startswith("http")
        if paths := [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]:
            self.open_files(paths)
        # A spreadsheet offers a picture of its cells too, but their text is what is wanted.
        elif data.hasText() and not is_link and not self.is_on_card:
            self._importer.preview(data.text())
        elif data.hasImage():
            self._importer.add_picture(QImage(data.imageData()))
        elif is_link:
            tell_failure(self, self.tr("That is a web address. Copy the picture itself, or save it first."))

    def _start(self, way: Starter) -> None:
        if way is Starter.WORDS:
            self._importer.ask_for_words()
        elif way is Starter.FOLDER:
            title = self.tr("Choose a folder of pictures")
            choose_files(self, title, self.open_files, QFileDialog.FileMode.Directory)
        elif way is Starter.FILES:
            choose_files(self, self.tr("Choose a list, pictures or a pack"), self.open_files)
        else:
            self.start_card(by_drawing=way is Starter.DRAW)

    def start_card(self, by_drawing: bool) -> None:
        if self.manager.ensure_pack(self.tr("My drawings") if by_drawing else self.tr("My puzzles")):
            self.pack_screen.contents.show_tab_of(Pack(""))
            self.show_screen(self.cards)
            self.cards.start_card(by_drawing)

    def _ask_for_picture(self) -> None:
        choose_files(self, self.tr("Choose a picture"), self.open_files, QFileDialog.FileMode.ExistingFile)

    def _add_screen(self, screen: _Screen) -> _Screen:
        self._screens.addWidget(screen)
        screen.show_face_down(self.hide_answers.isChecked())
        self.hide_answers.toggled.connect(screen.show_face_down)
        return screen

    def _show_pack(self) -> None:
        assert self.document.path
        self.hide_answers.setChecked(is_face_down(self.document.path) or is_face_down(self.shelf.folder))
        self.pack_screen.begin()
        self.show_screen(self.pack_screen)

    def _begin_new_pack(self) -> None:
        self._keep_face_down()
        self.pack_screen.begin()

    def _open_deck(self) -> None:
        wait_for(self, self.tr("Opening the deck"), read_pack_in_steps(builtin_folder()), self._show_deck)

    def _show_deck(self, deck: Pack | PackError) -> None:
        if isinstance(deck, PackError):
            tell_failure(self, str(deck))
            return
        self.hide_answers.setChecked(True)
        self.deck.show_deck(deck)
        self.show_screen(self.deck)

    def _show_home(self) -> None:
        self.show_screen(self.home)

    def _edit_card(self, id: str) -> None:
        if puzzle := self.document.puzzle(id):
            steps = _check_card(self.document.pack, puzzle)
            wait_for(self, self.tr("Opening the card"), steps, self._show_card)

    def _show_card(self, puzzle: Puzzle) -> None:
        self.show_screen(self.cards)
        self.cards.show_card(puzzle)

    def _undo_by_key(self) -> None:
        if self._is_drawing:
            self.cards.drawing.canvas.take_back()
        else:
            self.undo.click()

    def _step(self, back: bool) -> None:
        if self.is_busy or self.undo.isHidden():
            return
        (self.document.undo if back else self.document.redo)()
        if self.is_on_card and not self.cards.follow_pack():
            self.show_screen(self.pack_screen)

    def _play(self) -> None:
        if self.is_on_card and self.cards.editor.lacks_answer:
            self.cards.editor.ask_for_answer(self.tr("Type this puzzle's answer, and then play."))
        elif not self.document.is_playable:
            self.show_screen(self.pack_screen)  # which marks what each card still needs
        else:
            self.manager.when_saved(
                partial(self.play_requested.emit, self.document.path, self.document.pack.finished)
            )

    def hide_cards(self) -> None:
        """Turn the answers face down, and keep them so in the pack that is open or about to be started."""
        self.hide_answers.setChecked(True)
        self._keep_face_down()

    def _keep_face_down(self) -> None:
        if self.document.path and self.hide_answers.isChecked():
            self._remember_hiding(True)

    def _remember_hiding(self, hidden: bool) -> None:
        """The switch is for the open pack or, on the first screen, for them all. The deck never remembers."""
        with suppress(OSError):
            if not isinstance(self.current, DeckScreen):
                set_face_down(self.document.path or self.shelf.folder, hidden)

    def _show_header(self) -> None:
        is_editing = isinstance(self.current, PackScreen) or (self.is_on_card and not self._is_drawing)
        for control in (self.undo, self.redo, self.play):
            control.setVisible(is_editing)
        self.hide_answers.setVisible(not self.is_on_card)
        self.undo.setEnabled(self.document.can_undo)
        self.redo.setEnabled(self.document.can_redo)
        has_picture = self.is_on_card and any(puzzle.scene for puzzle in self.document.pack.puzzles)
        self.play.setEnabled(self.document.is_playable or has_picture)
        self.play.relabel(self.play.words, theme.RAISED if self.is_on_card else theme.GOLD)
        titles: dict[type, str] = {
            Home: self.tr("Studio"),
            ImportPreview: self.tr("Here is what came in"),
            PackScreen: self.tr("Your pack"),
            DeckScreen: self.tr("The built-in deck"),
        }
        card_title = self.tr("Draw your puzzle") if self._is_drawing else self.tr("Make a puzzle")
        self.title.setText(titles.get(type(self.current), card_title))


def _check_card(pack: Pack, puzzle: Puzzle) -> Steps[Puzzle]:
    """Return a puzzle once it is known that it can be painted."""
    try:
        yield from compose_steps(pack.picture(puzzle))
    except OSError as error:
        raise PackError(str(error)) from error
    return puzzle
