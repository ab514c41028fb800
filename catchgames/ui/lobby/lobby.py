"""The first screen."""

import random

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from catchgames.art import theme
from catchgames.play.explanations import explain
from catchgames.play.game import describe
from catchgames.rules import refusals
from catchgames.storage.history import Summary
from catchgames.storage.preferences import load_preferences, update_preferences
from catchgames.ui.game import ShownGames
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.pixmaps import Pixmaps
from catchgames.ui.kit.shapes import paint_rays
from catchgames.ui.kit.text import label, recolour
from catchgames.ui.kit.working import wait_for
from catchgames.ui.kit.zoom import zoom, zoom_for
from catchgames.ui.lobby.basics import Basics
from catchgames.ui.lobby.plan import Plan
from catchgames.ui.lobby.roster import Roster
from catchgames.ui.screens.arrangement import Screens
from catchgames.ui.screens.sheets import choose_screens, setup_name
from catchgames.ui.sound.effects import Sounds
from catchgames.work.runner import TaskRunner
from catchgames.work.steps import Steps


class Lobby(QWidget):
    start_wanted = Signal(object)
    resume_wanted = Signal(object)

    def __init__(self, games: ShownGames, screens: Screens, sounds: Sounds) -> None:
        super().__init__()
        self._screens, self._sounds = screens, sounds
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # so that F1 still works after a click on nothing
        self._pixmaps = Pixmaps(self)
        self._unfinished: Summary | None = None
        self.phones_joined = 0
        self._adviser = TaskRunner(self)
        preferences = load_preferences()
        self.plan = Plan(games, preferences.settings, preferences.typed_games)
        self.studio = self._button(self.tr("Make cards"), "🎨")
        self.doodle = self._button(self.tr("Doodle"), "✏")
        self.history = self._button(self.tr("History"), "🏆")
        self.rules = self._button(self.tr("Rules"), "📖")
        self.about = self._button(self.tr("About"))
        self.resume = BigButton(colour=theme.GOLD, pixels=22)
        self.basics, self.roster = Basics(self.plan), Roster(preferences.players)
        self.options, self.cards = self._button(self.tr("Options")), self._button(self.tr("Cards"))
        self.screens, self.phones = self._button(""), self._button(self.tr("Use phones"))
        self.advice = label(pixels=17, wrap=True)
        self.advice.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.start = BigButton(self.tr("Start"), theme.GOLD, pixels=32)
        self._lay_out()
        for changed in (self.plan.changed, self.roster.changed, screens.arranged):
            changed.connect(self.show_plan)
        self.roster.finished.connect(self.start.setFocus)
        self.start.clicked.connect(self._start)
        self.resume.clicked.connect(self._resume)
        self.options.clicked.connect(self._show_options)
        self.cards.clicked.connect(self._show_packs)
        self.rules.clicked.connect(self._show_rules)
        self.screens.clicked.connect(self._show_screens)
        for button in self.findChildren(BigButton):
            button.illustrated = False
        self._is_complete = False
        self.show_plan()

    def offer_resume(self, match: Summary | None) -> None:
        """Offer an unfinished match ahead of a new one, and put the keyboard on the obvious next step."""
        self._unfinished = match
        self.resume.setVisible(match is not None)
        self.start.relabel(
            self.tr("New match") if match else self.tr("Start"), theme.TEAL if match else theme.GOLD
        )
        self.start.setToolTip(self.tr("The unfinished match stays in History.") if match else "")
        if match:
            self.resume.relabel(self.tr("Resume {match}").format(match=describe(self.plan.games, match)))
            self.resume.setFocus()
        elif self.roster.players:
            self.start.setFocus()
        else:
            self.roster.focus_name()

    def show_plan(self) -> None:
        self.roster.explain(self.plan.game.options, self.plan.settings)
        self.screens.relabel(setup_name(self._screens.setup))
        zoom(self.roster, zoom_for(self))
        if self._is_complete:
            self._adviser.start(self._advise())

    def _advise(self) -> Steps[None]:
        from catchgames.cards.pack import BUILTIN
        from catchgames.play.supply import read_packs
        from catchgames.ui.lobby.advice import advise, planned_match

        settings, players = self.plan.settings, self.roster.players
        packs = (
            self.tr("{} packs").format(len(settings.packs)) if settings.packs[1:] else "".join(settings.packs)
        )
        self.cards.relabel(self.tr("Cards") if packs == BUILTIN else self.tr("Cards: {}").format(packs))
        if settings.packs != (BUILTIN,):
            yield from read_packs(settings.packs)
        try:
            match = planned_match(self.plan, players, self.roster.first)
        except refusals.Refusal as refusal:
            self._say(
                explain(refusal, self.plan.game, settings),
                problem=not isinstance(refusal, refusals.TooFewPlayers),
            )
        else:
            empty = self.tr(" Empty seats are left out.") if len(players) < len(self.roster.rows) else ""
            self._say(
                advise(self.plan.game, match, self._screens.setup == "one-screen", self.phones_joined) + empty
            )

    def remember(self) -> None:
        update_preferences(
            players=tuple(self.roster.players),
            settings=dict(self.plan.values),
            typed_games=tuple(sorted(self.plan.typed_games)),
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F1:
            self._show_rules()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        zoom(self, factor := zoom_for(self))
        margin = max(20, round(self.width() - 1180 * factor) // 2)
        self._column.setContentsMargins(margin, round(12 * factor), margin, round(16 * factor))
        self._column.setSpacing(round(8 * factor))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._is_complete:
            with QPainter(self) as painter:
                painter.drawPixmap(0, 0, self._pixmaps.backdrop(self.size(), _paint_backdrop))
        else:
            QTimer.singleShot(0, self, self._complete)

    def _complete(self) -> None:
        """Add the pictures and the advice, which would delay the launch's first frame by a fifth."""
        for button in self.findChildren(BigButton):
            button.illustrated = True
        self._is_complete = True
        self.update()
        self.show_plan()

    def _button(self, words: str, prop: str = "") -> BigButton:
        return BigButton(words, prop=prop, pixels=17)

    def _lay_out(self) -> None:
        self._column = QVBoxLayout(self)
        self._column.addLayout(top := QHBoxLayout())
        top.addWidget(label(self.tr("Catch Games"), 40, theme.GOLD), 1)
        for button in (self.studio, self.doodle, self.history, self.rules, self.about):
            top.addWidget(button)
        self._column.addWidget(self.resume)
        self._column.addLayout(middle := QHBoxLayout(), 1)
        middle.setSpacing(14)
        middle.addLayout(left := QVBoxLayout(), 1)
        middle.addLayout(right := QVBoxLayout(), 1)
        left.addWidget(self.basics, 1)
        left.addLayout(extras := QHBoxLayout())
        extras.setSpacing(0)
        for button in (self.options, self.cards, self.screens, self.phones):
            extras.addWidget(button)
        right.addWidget(self.roster, 1)
        right.addLayout(go := QHBoxLayout())
        go.addWidget(self.advice, 3)
        go.addWidget(self.start, 2)

    def _say(self, words: str, problem: bool = False) -> None:
        self.advice.setText(words)
        recolour(self.advice, theme.RED.lighter(120) if problem else theme.WHITE)

    def _start(self) -> None:
        from catchgames.play.supply import read_packs

        wait_for(self, self.tr("Reading your packs"), read_packs(self.plan.settings.packs), self._begin)

    def _begin(self, _stocked: None) -> None:
        from catchgames.ui.lobby.advice import planned_match

        try:
            match = planned_match(self.plan, self.roster.players, self.roster.first, random.getrandbits(32))
        except refusals.Refusal as refusal:
            self._say(explain(refusal, self.plan.game, self.plan.settings), problem=True)
            if not isinstance(refusal, refusals.TooManyPlayers):
                self.roster.focus_name(*refusal.args)
            return
        self.start_wanted.emit(match)
        QTimer.singleShot(0, self, self.remember)

    def _resume(self) -> None:
        if self._unfinished:
            self.resume_wanted.emit(self._unfinished.id)

    def _show_options(self) -> None:
        from catchgames.ui.lobby.options import show_options

        self._sounds.load()
        show_options(self, self.plan, self.roster.players, self._sounds)

    def _show_packs(self) -> None:
        from catchgames.ui.lobby.packs import choose_packs

        choose_packs(self, self.plan)

    def _show_rules(self) -> None:
        from catchgames.ui.lobby.help import show_rules

        show_rules(self, self.plan.game, self.plan.settings)

    def _show_screens(self) -> None:
        choose_screens(self, self._screens)


def _paint_backdrop(painter: QPainter, box: QRectF) -> None:
    paint_rays(painter, box)
    painter.fillRect(box, theme.with_alpha(theme.NIGHT, 0.6))
