"""The first screen: pick a game, say who's playing, Start."""

import random
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from catchgames.art import theme
from catchgames.play.explanations import explain
from catchgames.play.game import scores_text
from catchgames.rules import refusals
from catchgames.storage.history import Summary
from catchgames.storage.preferences import load_preferences
from catchgames.ui.game import ShownGames
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.page import Panel
from catchgames.ui.kit.pixmaps import Pixmaps
from catchgames.ui.kit.shapes import paint_rays
from catchgames.ui.kit.text import label, recolour
from catchgames.ui.kit.working import wait_for
from catchgames.ui.kit.zoom import zoom, zoom_for
from catchgames.ui.lobby.game_options import Party
from catchgames.ui.lobby.plan import Plan
from catchgames.ui.lobby.roster import Roster
from catchgames.ui.lobby.tiles import ENTER_KEYS, GameTile, Logo, ResumeTile
from catchgames.ui.screens.arrangement import Screens
from catchgames.ui.screens.sheets import setup_name
from catchgames.ui.sound.effects import Sounds
from catchgames.work.runner import TaskRunner
from catchgames.work.steps import Steps

if TYPE_CHECKING:
    from catchgames.play.views import Joining


class Lobby(QWidget):
    party_changed = Signal()
    """The game, the players, the screens or the way to join."""
    start_wanted = Signal(object)
    resume_wanted = Signal(object)

    def __init__(self, games: ShownGames, screens: Screens, sounds: Sounds) -> None:
        super().__init__()
        self._screens, self._sounds = screens, sounds
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # so that F1 still works after a click on nothing
        self._pixmaps = Pixmaps(self)
        self._unfinished: Summary | None = None
        self.phones_joined = 0
        self.joining: Joining | None = None
        self._adviser = TaskRunner(self)
        preferences = load_preferences()
        self.plan = Plan(games, preferences)
        self._logo = Logo()
        self.cards = self._button(self.tr("Cards"), "🗂")
        self.studio = self._button(self.tr("Make cards"), "🎨")
        self.doodle = self._button(self.tr("Doodle"), "✏")
        self.history = self._button(self.tr("History"), "🏆")
        self.rules = self._button(self.tr("Rules"), "📖")
        self.about = self._button(self.tr("About"))
        self.resume, self.tiles = ResumeTile(), {id: GameTile(game) for id, game in games.items()}
        group = QButtonGroup(self)
        group.idClicked.connect(self._choose_game)
        for id, tile in enumerate(self.tiles.values()):
            group.addButton(tile, id)
        self.roster = Roster(preferences.players)
        self.phones = self.roster.phones
        self.summary, self.advice = label(pixels=23), label(pixels=16, wrap=True)
        for line in (self.summary, self.advice):
            line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.options = BigButton(self.tr("Options"))
        self.start = BigButton(self.tr("Start"), theme.GOLD, pixels=38)
        self._lay_out()
        for changed in (self.roster.changed, screens.arranged):
            changed.connect(self._show_party)
        self.plan.changed.connect(self._show_plan)
        self.roster.finished.connect(self._start)
        self.start.clicked.connect(self._start)
        self.resume.clicked.connect(self._resume)
        self.options.clicked.connect(self._show_options)
        self.cards.clicked.connect(self._show_packs)
        self.rules.clicked.connect(self._show_rules)
        for button in self.findChildren(BigButton):
            button.illustrated = False
        self.is_complete = False
        self._show_party()

    def offer_resume(self, match: Summary | None) -> None:
        """Offer an unfinished match ahead of a new one, and put the keyboard on the obvious next step."""
        self._unfinished = match
        self.resume.setVisible(match is not None)
        self.start.relabel(
            self.tr("New match") if match else self.tr("Start"), theme.TEAL if match else theme.GOLD
        )
        self.start.setToolTip(self.tr("The unfinished match stays in History.") if match else "")
        if match:
            game = self.plan.games[match.game]
            self.resume.offer(game.name, scores_text(game, match), len(match.players))
            self.resume.setFocus()
        elif self.roster.players:
            self.start.setFocus()
        else:
            self.roster.focus_name()

    def show_phones(self, joined: int, joining: "Joining | None") -> None:
        if (joined, joining) != (self.phones_joined, self.joining):
            self.phones_joined, self.joining = joined, joining
            self._show_party()

    def _show_party(self) -> None:
        self.plan.suit(Party(self.roster.players, self._screens.setup != "one-screen", self.phones_joined))

    def _show_plan(self) -> None:
        game, settings = self.plan.game, self.plan.settings
        self.tiles[game.id].setChecked(True)
        self.roster.explain(game.options, settings)
        line = " · ".join([*game.options.summary(settings), setup_name(self._screens.setup).lower()])
        self.summary.setText(line[:1].upper() + line[1:])
        zoom(self.roster, zoom_for(self))
        self.party_changed.emit()
        if self.is_complete:
            self._adviser.start(self._advise())

    def _advise(self) -> Steps[None]:
        from catchgames.cards.pack import BUILTIN
        from catchgames.play.supply import read_packs
        from catchgames.ui.lobby.advice import advise, picks, planned_match

        settings, players = self.plan.settings, self.roster.players
        packs = (
            self.tr("{} packs").format(len(settings.packs)) if settings.packs[1:] else "".join(settings.packs)
        )
        self.cards.relabel(self.tr("Cards") if packs == BUILTIN else self.tr("Cards: {}").format(packs))
        if settings.packs != (BUILTIN,) or settings.picked:
            yield from read_packs(settings.packs)
        if picked := picks(self.plan.game.options, self.plan.settings):
            self.cards.relabel(self.tr("Cards: {:,} picked").format(len(picked)))
        try:
            match = planned_match(self.plan, players, self.roster.first)
        except refusals.Refusal as refusal:
            self._say(
                explain(refusal, self.plan.game, settings),
                problem=not isinstance(refusal, refusals.TooFewPlayers),
            )
        else:
            self._say(advise(self.plan.game, match, self._screens.setup == "one-screen", self.phones_joined))

    def remember(self) -> None:
        self.plan.remember(players=tuple(self.roster.players))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F1:
            self._show_rules()
        elif event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self._resume() if self._unfinished and self.hasFocus() else self._start()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        zoom(self, factor := zoom_for(self))
        margin = max(20, round(self.width() - 1180 * factor) // 2) if factor >= 1 else 8
        gap = round(14 * factor) if factor >= 1 else 6
        above = max(gap, round(self.height() - 800 * factor) // 2)
        self._column.setContentsMargins(margin, above, margin, above)
        self._column.setSpacing(gap)
        self.roster.column.setContentsMargins(2 * gap, gap, 2 * gap, gap + 4)
        self.roster.column.setSpacing(gap // 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.is_complete:
            with QPainter(self) as painter:
                painter.drawPixmap(0, 0, self._pixmaps.backdrop(self.size(), _paint_backdrop))
        else:
            QTimer.singleShot(0, self, self._complete)

    def _complete(self) -> None:
        """Add the pictures and the advice, which would delay the launch's first frame by a fifth."""
        for button in self.findChildren(BigButton):
            button.illustrated = True
        self.is_complete = self._logo.illustrated = True
        self.update()
        self._show_plan()

    def _button(self, words: str, prop: str = "") -> BigButton:
        return BigButton(words, prop=prop, pixels=16)

    def _lay_out(self) -> None:
        self._column = QVBoxLayout(self)
        self._column.addLayout(top := QHBoxLayout(), 7)
        top.addWidget(self._logo, 3)
        top.addLayout(choices := QVBoxLayout(), 8)
        choices.setSpacing(6)
        choices.addLayout(pages := QHBoxLayout())
        pages.setSpacing(0)
        for button in (self.cards, self.studio, self.doodle, self.history, self.rules, self.about):
            pages.addWidget(button)
        choices.addLayout(tiles := QHBoxLayout(), 1)
        for tile in (self.resume, *self.tiles.values()):
            tiles.addWidget(tile, 1)
        self._column.addWidget(self.roster, 6)
        self._column.addLayout(go := QHBoxLayout())
        go.addWidget(plan := Panel(), 3)
        go.addWidget(self.start, 1)
        plan.column.setContentsMargins(16, 2, 10, 2)
        plan.column.addLayout(line := QHBoxLayout())
        line.addLayout(words := QVBoxLayout(), 1)
        line.addWidget(self.options)
        words.setSpacing(0)
        words.addStretch()
        words.addWidget(self.summary)
        words.addWidget(self.advice)
        words.addStretch()

    def _choose_game(self, id: int) -> None:
        self.plan.change(game=list(self.tiles)[id])

    def _say(self, words: str, problem: bool = False) -> None:
        self.advice.setText(words)
        recolour(self.advice, theme.RED.lighter(120) if problem else theme.LILAC)

    def _start(self) -> None:
        from catchgames.play.supply import read_packs

        wait_for(self, self.tr("Reading your packs"), read_packs(self.plan.settings.packs), self._begin)

    def _begin(self, _read: None) -> None:
        from catchgames.ui.lobby.advice import planned_match

        try:
            match = planned_match(self.plan, self.roster.players, self.roster.first, random.getrandbits(32))
        except refusals.Refusal as refusal:
            self._say(explain(refusal, self.plan.game, self.plan.settings), problem=True)
            if not isinstance(refusal, refusals.TooManyPlayers):
                self.roster.focus_name(*refusal.args)
            return
        self.plan.game.options.before_start(self, match, self.phones_joined, self.start_wanted.emit)
        QTimer.singleShot(0, self, self.remember)

    def _resume(self) -> None:
        if self._unfinished:
            self.resume_wanted.emit(self._unfinished.id)

    def _show_options(self) -> None:
        from catchgames.ui.lobby.options import OptionsSheet

        self._sounds.load()
        self.start.setFocus()  # where the keyboard goes back to
        OptionsSheet(self, self.plan, self.roster.players, self._screens, self._sounds)

    def _show_packs(self) -> None:
        from catchgames.ui.lobby.packs import choose_packs

        self.start.setFocus()
        choose_packs(self, self.plan)

    def _show_rules(self) -> None:
        from catchgames.ui.lobby.help import show_rules

        show_rules(self, self.plan.game, self.plan.settings)


def _paint_backdrop(painter: QPainter, box: QRectF) -> None:
    paint_rays(painter, box)
    painter.fillRect(box, theme.with_alpha(theme.NIGHT, 0.6))
