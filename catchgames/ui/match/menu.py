"""The sheets that open over a match: its menu, its rules, a game's submenu and its questions."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from catchgames.play.inputs import Inputs
from catchgames.play.views import Offer, PrivateView
from catchgames.rules import refusals
from catchgames.rules.moves import DESK, EndMatch
from catchgames.ui.game import ShownGame
from catchgames.ui.kit.sheet import Sheet, ask
from catchgames.ui.lobby.help import show_rules
from catchgames.ui.match import sheets
from catchgames.ui.match.players_sheet import PlayersSheet
from catchgames.ui.match.sheets import Entry
from catchgames.ui.screens.arrangement import Screens
from catchgames.ui.sound.effects import Sounds


class MatchMenu(QObject):
    about_to_open = Signal()
    """Play is to pause."""
    chosen = Signal(object)
    """A Press."""
    lobby_wanted = Signal()
    phones_wanted = Signal()

    def __init__(
        self, inputs: Inputs, game: ShownGame, desk: Callable[[], QWidget], screens: Screens, sounds: Sounds
    ) -> None:
        super().__init__(inputs)
        self._model, self._gate, self._game = inputs.model, inputs.gates[DESK], game
        self._desk, self._screens, self._sounds = desk, screens, sounds
        self._question: tuple[Sheet, Offer] | None = None
        inputs.asked.connect(self._ask)
        inputs.model.desk_changed.connect(self._drop_old_question)

    def show(self) -> None:
        self.about_to_open.emit()
        desk = self._desk()
        entries = [
            Entry(partial(PlayersSheet, desk, self._model), self.tr("Players and scores")),
            Entry(self.show_rules, self.tr("Rules and keys"), "F1"),
            Entry(partial(sheets.show_sound_and_motion, desk, self._sounds), self.tr("Sound and motion")),
            Entry(self.phones_wanted.emit, self.tr("Phones")),
            *sheets.screen_entries(desk, self._screens),
            Entry(self._screens.toggle_full_screen, self.tr("Full screen"), "F11"),
        ]
        if self._model.match.players and not self._model.match.is_over:
            entries.append(Entry(self._ask_to_end, self.tr("End the match")))
        entries.append(Entry(self.lobby_wanted.emit, self.tr("Save and go to the lobby")))
        entries += (sheets.entry_for(offer, self.chosen.emit) for offer in self._offers("rare"))
        sheets.show_menu(desk, self.tr("Menu"), entries)

    def show_submenu(self) -> None:
        heading = next(offer.heading for offer in self._gate.offers if offer.heading)
        sheets.show_submenu(self._desk(), heading, self._offers("submenu"), self.chosen.emit)

    def show_rules(self) -> None:
        self.about_to_open.emit()
        show_rules(self._desk(), self._game, self._model.match.settings, self._model.match.play)

    def _offers(self, look: str) -> list[Offer]:
        return [offer for offer in self._gate.offers if offer.look == look]

    def _ask(self, actor: int, offer: Offer) -> None:
        if actor == DESK:
            self._question = sheets.ask_first(self._desk(), offer, self.chosen.emit), offer
            self._question[0].dismissed.connect(self._forget_question)

    def _drop_old_question(self, view: PrivateView) -> None:
        if self._question and all(offer.id != self._question[1].id for offer in view.offers):
            self._question[0].dismiss()

    def _forget_question(self) -> None:
        self._question = None

    def _ask_to_end(self) -> None:
        words = self.tr("The scores as they stand become the final standings.")
        ask(self._desk(), self.tr("End the match now?"), words, self.tr("End the match"), self._end)

    def _end(self) -> None:
        with suppress(refusals.IllegalMove):  # It has ended meanwhile.
            self._model.do(EndMatch())
