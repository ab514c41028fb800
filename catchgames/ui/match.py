"""A match in progress: wires one model to the stage, the desk, the keys and the sounds."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from catchgames.play.gate import Press
from catchgames.play.inputs import Inputs
from catchgames.play.model import GameModel
from catchgames.play.views import Offer, PrivateView
from catchgames.rules import refusals
from catchgames.rules.moves import DESK, EndMatch
from catchgames.rules.state import Finished, PhraseGame
from catchgames.ui.awake import StayAwake
from catchgames.ui.help import show_rules
from catchgames.ui.host import menus
from catchgames.ui.host.desk import Desk
from catchgames.ui.host.keys import DeskKeys
from catchgames.ui.host.menus import Entry
from catchgames.ui.host.players_sheet import PlayersSheet
from catchgames.ui.kit.sheet import Sheet, ask, open_sheets
from catchgames.ui.screen_sheets import check_privacy
from catchgames.ui.screens import Screens
from catchgames.ui.sounds import Sounds
from catchgames.ui.windows import ShowWindow


class MatchScreen(QWidget):
    closed = Signal()
    rematch_wanted = Signal()
    gallery_wanted = Signal()

    def __init__(self, model: GameModel, main: ShowWindow, screens: Screens, sounds: Sounds) -> None:
        super().__init__(main)
        self.model, self._main, self._screens, self._sounds = model, main, screens, sounds
        model.setParent(self)
        self.inputs = Inputs(model)
        self._keys = DeskKeys(self.inputs, lambda: self.desk, self)
        self.near = self._wire_desk(slim=True)
        self._far: Desk | None = None
        self._last_desk: Desk | None = None
        self.extras: list[Entry] = []
        """Further entries for the menu."""
        self._question: tuple[Sheet, Offer] | None = None
        self._awake = StayAwake()
        QStackedLayout(self).addWidget(self.near)
        model.desk_changed.connect(self._show)
        model.cued.connect(sounds.play)
        self.inputs.refused.connect(self._explain)
        self.inputs.asked.connect(self._ask)
        self.inputs.requested.connect(self._open)
        self._keys.help_wanted.connect(self._show_rules)
        self.near.stage.stop_called.connect(self._call_stop)
        screens.privacy_changed.connect(model.set_private)
        screens.about_to_change.connect(self._pause)
        screens.arranged.connect(self._move_desk)
        for window in (main, screens.host):
            window.key_pressed.connect(self._press)
            window.key_released.connect(self._keys.release)
            window.deactivated.connect(self._stop_peeking)
        # A turn of the event loop later, because a second window has as much again to set up.
        self._beginning = QTimer(self, singleShot=True)
        self._beginning.timeout.connect(self._take_places)
        self._beginning.start(0)

    @property
    def desk(self) -> Desk:
        return self._far if self._far and self._screens.has_host_window else self.near

    def finish(self) -> None:
        self._beginning.stop()
        self._lift_pen()
        self._awake.release()
        self._screens.just_confirmed = False
        self._screens.arranged.disconnect(self._move_desk)
        self._screens.about_to_change.disconnect(self._pause)
        self._screens.privacy_changed.disconnect(self.model.set_private)
        self.inputs.close()
        self.model.close()
        self._dismiss_sheets()
        if self._far:
            self._screens.host.pages.removeWidget(self._far)
            self._far.deleteLater()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click or a stray pen on the stage leaves the desk in front, with the keyboard."""
        self.desk.window().raise_()
        self.desk.activateWindow()

    def _take_places(self) -> None:
        settings = self.model.match.settings
        self._screens.take_places(host_window=settings.game == "sketch" or settings.hosting != "robot")

    def _wire_desk(self, slim: bool) -> Desk:
        model, desk = self.model, Desk(self if slim else self._screens.host, slim)
        desk.keep_time(model.now)
        desk.controls.peeked.connect(model.set_peeking)
        desk.controls.field.typed.connect(model.keep_typing)
        desk.controls.field.is_game_key = self._keys.is_game_key
        desk.chosen.connect(self._send)
        model.stage_changed.connect(desk.stage.show_view)
        model.pen_changed.connect(desk.stage.freeze)
        desk.stage.show_view(model.stage_view())
        desk.drawing.clock_ms = lambda: model.clock_ms
        desk.drawing.marked.connect(model.add_mark)
        desk.drawing.area.canvas.pen_down.connect(model.set_pen_down)
        return desk

    def _dismiss_sheets(self) -> None:
        for sheet in (*open_sheets(self.window()), *open_sheets(self._screens.host)):
            sheet.dismiss()

    def _move_desk(self) -> None:
        screens = self._screens
        if screens.has_host_window and not self._far:
            self._far = self._wire_desk(slim=False)
            screens.host.pages.addWidget(self._far)
        if self.desk is not self._last_desk:
            self._last_desk = self.desk
            self._dismiss_sheets()
        self.desk.activateWindow()
        for window in (self.window(), screens.host):
            if not open_sheets(window):
                window.setFocus()
        self.model.set_private(screens.has_host_window and screens.is_private, screens.just_confirmed)
        if screens.has_host_window and not screens.is_private and not open_sheets(screens.host):
            check_privacy(self.desk, screens)

    def _show(self, view: PrivateView) -> None:
        for desk in (self.near, self._far):
            if desk:
                desk.show_view(view if desk is self.desk else None)
        if self._question and all(offer.id != self._question[1].id for offer in view.offers):
            self._question[0].dismiss()
        self._keys.catch_up()
        self._screens.just_confirmed &= not view.note

    def _send(self, press: Press) -> None:
        self._lift_pen()
        self.inputs.press(DESK, press)

    def _press(self, event: QKeyEvent) -> None:
        if self.isVisible() and not (event.isAutoRepeat() or open_sheets(self.desk.window())):
            for stage in {self.near.stage, self.desk.stage}:
                stage.cut_short()
            self._keys.press(event)

    def _explain(self, actor: int, words: str) -> None:
        if actor == DESK and self.desk.is_drawing:
            self.desk.drawing.say(words)
        elif actor == DESK:
            self.model.announce(words, urgent=True)

    def _ask(self, actor: int, offer: Offer) -> None:
        if actor == DESK:
            self._question = menus.ask_first(self.desk, offer, self._send), offer
            self._question[0].dismissed.connect(self._forget_question)

    def _forget_question(self) -> None:
        self._question = None

    def _offers(self, look: str) -> list[Offer]:
        return [offer for offer in self.inputs.gates[DESK].offers if offer.look == look]

    def _open(self, request: str) -> None:
        match request:
            case "menu":
                self._show_menu()
            case "fouls":
                menus.show_fouls(self.desk, self._offers("foul"), self._send)
            case "overrules":
                entries = [menus.entry_for(offer, self._send, True) for offer in self._offers("overrule")]
                menus.show_menu(self.desk, self.tr("Overrule the verdict"), entries)
            case _:
                {"gallery": self.gallery_wanted, "rematch": self.rematch_wanted, "lobby": self.closed}[
                    request
                ].emit()

    def _stop_peeking(self) -> None:
        self.model.set_peeking(False)

    def _lift_pen(self) -> None:
        for desk in (self.near, self._far):
            if desk:
                desk.drawing.lift_pen()

    def _pause(self) -> None:
        self._lift_pen()
        self._stop_peeking()
        self.model.pause()

    def _call_stop(self) -> None:
        self._sounds.play("stop")

    def _show_rules(self) -> None:
        self._pause()
        play = self.model.match.play
        show_rules(self.desk, self.model.match.settings, play.round if isinstance(play, PhraseGame) else None)

    def _show_menu(self) -> None:
        self._pause()
        desk = self.desk
        entries = [
            Entry(partial(PlayersSheet, desk, self.model), self.tr("Players and scores")),
            Entry(self._show_rules, self.tr("Rules and keys"), "F1"),
            Entry(partial(menus.show_comfort, desk, self._sounds), self.tr("Sound and motion")),
            *self.extras,
            *menus.screen_entries(desk, self._screens),
            Entry(self._main.toggle_full_screen, self.tr("Full screen"), "F11"),
        ]
        if not isinstance(self.model.match.play, Finished):
            entries.append(Entry(self._ask_to_end, self.tr("End the match")))
        entries.append(Entry(self.closed.emit, self.tr("Save and go to the lobby")))
        entries += (menus.entry_for(offer, self._send) for offer in self._offers("rare"))
        menus.show_menu(desk, self.tr("Menu"), entries)

    def _ask_to_end(self) -> None:
        words = self.tr("The scores as they stand become the final standings.")
        ask(self.desk, self.tr("End the match now?"), words, self.tr("End the match"), self._end)

    def _end(self) -> None:
        with suppress(refusals.IllegalMove):  # It has ended meanwhile.
            self.model.do(EndMatch())
