"""The window that the room sees: the lobby, and whatever is opened from it."""

import random
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QWidget

from catchgames.rules.refusals import Refusal
from catchgames.rules.state import Match
from catchgames.storage.database import Database
from catchgames.storage.folders import packs_folder
from catchgames.storage.history import past_matches
from catchgames.storage.locks import MatchInUse
from catchgames.storage.preferences import load_preferences
from catchgames.ui.game import ShownGames
from catchgames.ui.kit.page import Page
from catchgames.ui.kit.working import tell_failure, wait_for
from catchgames.ui.lobby.lobby import Lobby
from catchgames.ui.lobby.tv import Tv
from catchgames.ui.screens.arrangement import Screens
from catchgames.ui.screens.windows import ShowWindow
from catchgames.ui.sound.effects import Sounds
from catchgames.work.steps import Steps

if TYPE_CHECKING:
    from catchgames.cards.pack import Pack
    from catchgames.play.model import GameModel
    from catchgames.play.record import Record
    from catchgames.ui.match.screen import MatchScreen
    from catchgames.ui.phones.switch import PhoneSwitch


class MainWindow(ShowWindow):
    """Everything past the lobby is imported where it is first used, which keeps the launch quick."""

    def __init__(self, database: Database, games: ShownGames) -> None:
        super().__init__()
        self.database, self._games = database, games
        self._phones: PhoneSwitch | None = None
        self.match: MatchScreen | None = None
        self.setAcceptDrops(True)
        self.screens, self.sounds = Screens(self), Sounds(self)
        self.lobby = Lobby(games, self.screens, self.sounds)
        self.sounds.accompany(self.lobby)
        self.lobby.start_wanted.connect(self.start)
        self.lobby.resume_wanted.connect(self.resume)
        self.lobby.doodle.clicked.connect(self._open_doodle)
        self.lobby.studio.clicked.connect(self._open_studio)
        self.lobby.history.clicked.connect(self._open_history)
        self.lobby.about.clicked.connect(self._show_about)
        self.lobby.phones.clicked.connect(self._show_phones)
        self.pages.addWidget(self.lobby)
        self.tv = Tv(self.lobby, self.screens)
        self._return_to_lobby()

    @property
    def phones(self) -> "PhoneSwitch":
        from catchgames.ui.phones.switch import PhoneSwitch

        self._phones = self._phones or PhoneSwitch(self, self.lobby, self.match)
        return self._phones

    def start(self, match: Match) -> None:
        from catchgames.play.model import GameModel
        from catchgames.play.record import Record

        self.play(GameModel(Record.create(self.database, self._games[match.settings.game], match)))

    def resume(self, id: int) -> None:
        self._load(id, self._play_on)

    def play(self, model: "GameModel") -> None:
        from catchgames.ui.match.screen import MatchScreen

        self._close_pages()
        self.match = MatchScreen(model, self._games[model.game.id], self, self.screens, self.sounds)
        self.match.closed.connect(self._return_to_lobby)
        self.match.rematch_wanted.connect(self._rematch)
        model.stage_changed.connect(self._follow_match)
        self.match.gallery_wanted.connect(self._uncover_match)
        self.match.gallery_wanted.connect(partial(self._open_gallery, model.record))
        self.match.menu.phones_wanted.connect(self._show_phones)
        self.match.names_wanted.connect(lambda: self.phones.show_names())
        self._push(self.match)
        if self._phones:
            self._phones.follow(self.match)
        if model.record.id in load_preferences().phone_matches and not model.match.is_over:
            self.phones.resume()

    def open_files(self, paths: list[Path]) -> None:
        """Open dropped or double-clicked packs, lists or pictures in the studio."""
        from catchgames.cards.shelf import Shelf
        from catchgames.ui.studio.page import StudioPage

        if not self.match:
            self._close_pages()
            self._open_page(studio := StudioPage(Shelf(packs_folder()), self))
            studio.play_requested.connect(self._choose_pack)
            if paths:
                studio.open_files(paths)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(self.match is None and event.mimeData().hasUrls())

    def dropEvent(self, event: QDropEvent) -> None:
        self.open_files([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._phones:
            self._phones.stop()
        self.lobby.remember()
        self._close_pages()
        self.screens.host.hide()

    def _load(self, id: int, then: Callable[["Record"], None]) -> None:
        from catchgames.play.record import Record
        from catchgames.play.supply import read_packs

        def load() -> Steps[Record]:
            record = yield from Record.load(self.database, self._games, id)
            yield from read_packs(record.match.settings.packs)
            return record

        wait_for(self, self.tr("Opening the match"), load(), then)

    def _play_on(self, record: "Record") -> None:
        from catchgames.play.model import GameModel

        try:
            self.play(GameModel(record, paused=not record.match.is_over))
        except MatchInUse as error:
            tell_failure(self, str(error))

    def _push(self, page: QWidget) -> None:
        self.pages.addWidget(page)
        self.pages.setCurrentWidget(page)

    def _open_page(self, page: Page) -> None:
        page.closed.connect(self._go_back)
        self._push(page)
        if not page.isAncestorOf(self.focusWidget() or self):
            page.setFocus()

    def _pop(self) -> None:
        page = self.pages.currentWidget()
        if self.match and self.match.isVisibleTo(self):
            if self._phones:
                self._phones.follow(None)
            self.match.finish()
            self.match = None
        beneath = self.pages.widget(self.pages.count() - 2)
        assert page and beneath
        self.pages.setCurrentWidget(beneath)
        self.pages.removeWidget(page)
        page.deleteLater()

    def _close_pages(self) -> None:
        while self.pages.count() > 1:
            self._pop()

    def _go_back(self) -> None:
        self._pop()
        if self.pages.count() == 1:
            self._return_to_lobby()
        elif self.match:
            self.match.setFocus()

    def _follow_match(self) -> None:
        """The host's window can play on, or undo, while the gallery covers the stage."""
        if self.match and not self.match.model.match.is_over:
            self._uncover_match()

    def _uncover_match(self) -> None:
        if self.pages.currentWidget() is not self.match:
            self._go_back()

    def _return_to_lobby(self) -> None:
        self._close_pages()
        self.screens.leave_places()
        latest = (m for m in past_matches(self.database, 1) if not m.finished and m.game in self._games)
        self.lobby.offer_resume(next(latest, None))

    def _rematch(self) -> None:
        from catchgames.rules.engine import rematch

        assert self.match
        try:
            self.start(rematch(self.match.model.game.rules, self.match.model.match, random.getrandbits(32)))
        except Refusal:
            self._return_to_lobby()

    def _choose_pack(self, path: Path, pack: "Pack") -> None:
        plan = self.lobby.plan
        holds = {"puzzles": pack.puzzles, "words": pack.words, "": ()}
        game = next((g.id for g in (plan.game, *plan.games.values()) if holds[g.options.plays]), plan.game.id)
        plan.change(packs=(path.name,), just_mine=True, game=game)
        self._return_to_lobby()
        self.lobby.start.setFocus()

    def _open_studio(self) -> None:
        self.open_files([])

    def _open_doodle(self) -> None:
        from catchgames.ui.drawing.doodle import DoodlePage

        self._open_page(DoodlePage(self))

    def _open_history(self) -> None:
        from catchgames.ui.lobby.history import HistoryPage

        self._open_page(history := HistoryPage(self.database, self._games, self))
        history.resume_wanted.connect(self.resume)
        history.gallery_wanted.connect(self._open_past_gallery)

    def _open_past_gallery(self, id: int) -> None:
        self._load(id, self._open_gallery)

    def _open_gallery(self, record: "Record") -> None:
        from catchgames.ui.gallery.page import GalleryPage

        self._open_page(GalleryPage(record.game.name, record.drawings(), self))
        self.activateWindow()

    def _show_phones(self) -> None:
        self.phones.show_sheet()

    def _show_about(self) -> None:
        from catchgames.ui.shell.about import show_about

        show_about(self)
