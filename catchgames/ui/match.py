"""A match in progress: wires one model to the stage, the desk, the keys and the sounds."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from catchgames.play.explanations import explain
from catchgames.play.model import GameModel
from catchgames.play.views import CardScene, Command, FinalScene, PrivateView
from catchgames.rules import refusals
from catchgames.rules.moves import DESK, Answer, EndMatch
from catchgames.rules.state import Finished, PhraseGame
from catchgames.ui.awake import StayAwake
from catchgames.ui.help import show_rules
from catchgames.ui.host import menus
from catchgames.ui.host.choices import Choice, Keys, key_name
from catchgames.ui.host.desk import Desk
from catchgames.ui.host.players_sheet import PlayersSheet
from catchgames.ui.kit.sheet import ask, open_sheets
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
        self.near = self._wire_desk(slim=True)
        self._far: Desk | None = None
        self._last_desk: Desk | None = None
        self.choices: list[Choice] = []
        self.extras: list[Choice] = []
        """Further entries for the menu."""
        self._keys = Keys(model.now)
        self._awake = StayAwake()
        QStackedLayout(self).addWidget(self.near)
        model.desk_changed.connect(self._show)
        model.cued.connect(sounds.play)
        self.near.stage.stop_called.connect(self._call_stop)
        screens.privacy_changed.connect(model.set_private)
        screens.about_to_change.connect(self._pause)
        screens.arranged.connect(self._move_desk)
        for window in (main, screens.host):
            window.key_pressed.connect(self._press)
            window.key_released.connect(self._release)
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
        self._screens.arranged.disconnect(self._move_desk)
        self._screens.about_to_change.disconnect(self._pause)
        self._screens.privacy_changed.disconnect(self.model.set_private)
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
        desk.controls.key_typed.connect(model.keep_typing)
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
        self.model.set_private(screens.has_host_window and screens.is_private)
        if screens.has_host_window and not screens.is_private and not open_sheets(screens.host):
            check_privacy(self.desk, screens)

    def _show(self, view: PrivateView) -> None:
        offers = [
            Choice(
                partial(self._do, offer.command, view.step), offer.label, offer.key, offer.look, offer.seat
            )
            for offer in view.offers
        ]
        self.choices = self._with_own_choices(view, offers)
        for desk in (self.near, self._far):
            if desk:
                desk.show_view(view if desk is self.desk else None, self.choices)

    def _with_own_choices(self, view: PrivateView, choices: list[Choice]) -> list[Choice]:
        if fouls := [choice for choice in choices if choice.look == "foul"]:
            choices.append(Choice(lambda: menus.show_fouls(self.desk, fouls), self.tr("Foul"), "F"))
        scene, keys = view.stage.scene, [choice.key.removeprefix("Ctrl+") for choice in choices]
        if isinstance(scene, CardScene) and scene.hint and "S" in keys:
            # Its button stays, so that Skip doesn't slide under the pointer.
            choices.insert(
                keys.index("S"), Choice(lambda: None, self.tr("Hint"), self.tr("shown"), enabled=False)
            )
        if isinstance(scene, FinalScene):
            if self.model.match.kept:
                key = "G" if "Space" in keys else "Space"
                choices.append(Choice(self.gallery_wanted.emit, self.tr("See all the drawings"), key, "main"))
            choices.append(Choice(self.rematch_wanted.emit, self.tr("Rematch, from zero"), "R", "right"))
            choices.append(Choice(self.closed.emit, self.tr("Lobby"), "L"))
        escape = "" if "Esc" in keys else "Esc"
        return [*choices, Choice(self._show_menu, self.tr("Menu"), escape)]

    def _do(self, command: Command, step: int, text: str = "") -> None:
        self._lift_pen()
        try:
            self.model.do(replace(command, text=text) if isinstance(command, Answer) else command, DESK, step)
        except refusals.Refusal as refusal:
            if self.desk.is_drawing:
                self.desk.drawing.say(explain(refusal, self.model.match.settings))

    def _press(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat() or not self.isVisible() or open_sheets(self.desk.window()):
            return
        name, desk = key_name(event), self.desk
        for stage in {self.near.stage, desk.stage}:
            stage.cut_short()
        if event.key() == Qt.Key.Key_F1:
            self._show_rules()
        elif desk.controls.field.isVisible() and event.text().isprintable() and event.text():
            # The field lost the keyboard to a click or to the other window.
            desk.activateWindow()
            desk.controls.field.setFocus()
            desk.controls.field.insert(event.text())
        elif name == "Ctrl+Z" and desk.is_drawing:
            desk.drawing.area.canvas.take_back()
        elif name == "A" and desk.controls.peek.isVisible():
            self.model.set_peeking(True)
        elif name and (choice := self._keys.choose(name, self.choices)):
            choice.act()
            if choice.key == "any" and desk.controls.field.isVisible() and event.text().isprintable():
                desk.controls.field.insert(event.text())

    def _release(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_A and not event.isAutoRepeat():
            self._stop_peeking()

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
            Choice(partial(PlayersSheet, desk, self.model), self.tr("Players and scores")),
            Choice(self._show_rules, self.tr("Rules and keys"), "F1"),
            Choice(partial(menus.show_comfort, desk, self._sounds), self.tr("Sound and motion")),
            *self.extras,
            *menus.screen_choices(desk, self._screens),
            Choice(self._main.toggle_full_screen, self.tr("Full screen"), "F11"),
        ]
        if not isinstance(self.model.match.play, Finished):
            entries.append(Choice(self._ask_to_end, self.tr("End the match")))
        entries.append(Choice(self.closed.emit, self.tr("Save and go to the lobby")))
        menus.show_menu(desk, [*entries, *(choice for choice in self.choices if choice.look == "rare")])

    def _ask_to_end(self) -> None:
        words = self.tr("The scores as they stand become the final standings.")
        end = partial(self._do, EndMatch(), self.model.match.step)
        ask(self.desk, self.tr("End the match now?"), words, self.tr("End the match"), end)
