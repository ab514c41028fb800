"""A match in progress: wires one model to the stage, the desk, the keys and the sounds."""

from collections.abc import Callable

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from catchgames.play.bots import Bots
from catchgames.play.gate import Press
from catchgames.play.inputs import Inputs
from catchgames.play.model import GameModel
from catchgames.play.script import Script
from catchgames.play.views import PrivateView
from catchgames.rules.moves import DESK, Done
from catchgames.ui.game import ShownGame
from catchgames.ui.host.desk import Desk
from catchgames.ui.host.keys import DeskKeys
from catchgames.ui.kit.sheet import open_sheets
from catchgames.ui.match.awake import StayAwake
from catchgames.ui.match.menu import MatchMenu
from catchgames.ui.screens.arrangement import Screens
from catchgames.ui.screens.sheets import check_privacy
from catchgames.ui.screens.windows import ShowWindow
from catchgames.ui.sound.effects import Sounds
from catchgames.ui.sound.presenter import Presenter


class MatchScreen(QWidget):
    closed = Signal()
    rematch_wanted = Signal()
    names_wanted = Signal()
    gallery_wanted = Signal()

    def __init__(
        self, model: GameModel, game: ShownGame, main: ShowWindow, screens: Screens, sounds: Sounds
    ) -> None:
        super().__init__(main)
        self.model, self._game, self._screens = model, game, screens
        model.setParent(self)
        self.inputs = Inputs(model)
        self._keys = DeskKeys(self.inputs, lambda: self.desk, self)
        # It hears of each view before the stage does, as showing one may give the cue that a line waits for.
        self.presenter = Presenter(Script(game.commentary, model.record.database), sounds, model.now, self)
        model.stage_changed.connect(self.presenter.follow)
        self.stage_desk = self._wire_desk(slim=True)
        self.presenter.said.connect(self.stage_desk.stage.say)
        self.stage_desk.stage.cued.connect(self.presenter.hear)
        model.undone.connect(self.presenter.break_off)
        self.presenter.follow(model.stage_view())
        self._host_desk: Desk | None = None
        self._last_desk: Desk | None = None
        self.menu = MatchMenu(self.inputs, game, lambda: self.desk, screens, sounds)
        self._bots = Bots(self.inputs)
        self._awake = StayAwake()
        QStackedLayout(self).addWidget(self.stage_desk)
        model.desk_changed.connect(self._show)
        model.cued.connect(sounds.play)
        self.inputs.refused.connect(self._explain)
        self.menu.about_to_open.connect(self._pause)
        self.menu.chosen.connect(self._send)
        self.menu.lobby_wanted.connect(self.closed)
        self.inputs.requested.connect(self._open)
        self.inputs.tool_wanted.connect(self._open_tool)
        self._keys.help_wanted.connect(self.menu.show_rules)
        self.stage_desk.stage.cued.connect(sounds.play)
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
        return self._host_desk if self._host_desk and self._screens.has_host_window else self.stage_desk

    def finish(self) -> None:
        self._beginning.stop()
        self._lift_pen()
        self._awake.release()
        self._screens.just_confirmed = False
        self._screens.arranged.disconnect(self._move_desk)
        self._screens.about_to_change.disconnect(self._pause)
        self._screens.privacy_changed.disconnect(self.model.set_private)
        self._bots.close()
        self.presenter.close()
        self.inputs.close()
        self.model.close()
        self._dismiss_sheets()
        if self._host_desk:
            self._screens.host.pages.removeWidget(self._host_desk)
            self._host_desk.deleteLater()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click or a stray pen on the stage leaves the desk in front, with the keyboard."""
        self.desk.window().raise_()
        self.desk.activateWindow()

    def _take_places(self) -> None:
        self._screens.take_places(host_window=self.model.match.settings.desk_has_secrets)

    def _wire_desk(self, slim: bool) -> Desk:
        model, desk = self.model, Desk(self if slim else self._screens.host, self._game.scenes, slim)
        desk.keep_time(model.now, lambda: model.clock_ms)
        desk.controls.peeked.connect(model.set_peeking)
        desk.controls.typed.connect(model.keep_typing)
        self._keys.watch(desk)
        desk.chosen.connect(self._send)
        model.stage_changed.connect(desk.stage.show_view)
        model.scribbled.connect(desk.stage.note_scribble)
        desk.stage.podium_tapped.connect(self._tap_podium)
        desk.stage.show_view(model.stage_view())
        desk.drawing.marked.connect(model.add_mark)
        desk.drawing.pen_touching.connect(model.set_pen_touching)
        desk.drawing.stroke_grew.connect(model.show_stroke)
        return desk

    def _dismiss_sheets(self) -> None:
        for sheet in (*open_sheets(self.window()), *open_sheets(self._screens.host)):
            sheet.dismiss()

    def _move_desk(self) -> None:
        screens = self._screens
        if screens.has_host_window and not self._host_desk:
            self._host_desk = self._wire_desk(slim=False)
            screens.host.pages.addWidget(self._host_desk)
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
        for desk in (self.stage_desk, self._host_desk):
            if desk:
                desk.show_view(view if desk is self.desk else None)
        self._keys.catch_up()
        self._screens.just_confirmed &= not view.note

    def _send(self, press: Press) -> None:
        self._lift_pen()
        self.inputs.press(DESK, press)

    def _tap_podium(self, player: int) -> None:
        for offer in self.inputs.gates[DESK].offers:
            if offer.command == Done(player) and offer.zone == "seats":
                self.inputs.press(DESK, Press(offer.id))

    def _press(self, event: QKeyEvent) -> None:
        if self.isVisible() and not (event.isAutoRepeat() or open_sheets(self.desk.window())):
            for stage in {self.stage_desk.stage, self.desk.stage}:
                stage.cut_short()
            self._keys.press(event)

    def _explain(self, actor: int, words: str) -> None:
        if actor == DESK and self.desk.is_drawing:
            self.desk.drawing.say(words)
        elif actor == DESK:
            self.model.announce(words, urgent=True)

    def _open(self, request: str) -> None:
        openers: dict[str, Callable[[], object]] = {
            "menu": self.menu.show,
            "submenu": self.menu.show_submenu,
            "gallery": self.gallery_wanted.emit,
            "rematch": self.rematch_wanted.emit,
            "lobby": self.closed.emit,
            "phones": self.menu.phones_wanted.emit,
            "names": self.names_wanted.emit,
        }
        openers[request]()

    def _open_tool(self, name: str) -> None:
        self._game.open_tool(name, self.desk, self.model)

    def _stop_peeking(self) -> None:
        self.model.set_peeking(False)

    def _lift_pen(self) -> None:
        for desk in (self.stage_desk, self._host_desk):
            if desk:
                desk.drawing.lift_pen()

    def _pause(self) -> None:
        self._lift_pen()
        self._stop_peeking()
        self.model.pause()
