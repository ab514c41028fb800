"""Players who are programs. Each reads its own view and presses its offers, as a phone does."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Qt, QTimer

from catchgames.play.game_views import BotMove
from catchgames.play.gate import SEEN_ALL, Press
from catchgames.play.inputs import Inputs
from catchgames.play.views import PrivateView, StageView
from catchgames.rules.marks import Mark
from catchgames.rules.moves import PlayerId
from catchgames.rules.state import CardRef
from catchgames.work.runner import TaskRunner
from catchgames.work.steps import Steps


class Bots(QObject):
    def __init__(self, inputs: Inputs) -> None:
        super().__init__(inputs)
        self._inputs, self._model = inputs, inputs.model
        self._plans: dict[PlayerId, tuple[int, int, BotMove | None]] = {}
        """For each bot, the stamp of the offers that it chose from, and when its move is due."""
        self._alarm = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._alarm.timeout.connect(self.act)
        self._drawing: dict[PlayerId, tuple[CardRef, TaskRunner]] = {}
        self._model.stage_changed.connect(self._plan)
        self._plan(self._model.stage_view())

    def act(self) -> None:
        for id, (stamp, due, move) in self._plans.items():
            if move and due <= self._model.now():
                self._plans[id] = stamp, due, None
                self._inputs.press(id, Press(move.offer.id, text=move.text, seen=SEEN_ALL, confirmed=True))
                break
        self._set_alarm()

    def close(self) -> None:
        self._alarm.stop()
        for _, runner in self._drawing.values():
            runner.stop()

    def _plan(self, stage: StageView) -> None:
        model = self._model
        for id in (player.id for player in model.match.players if player.is_bot):
            view, stamp = self._inputs.view_for(id, stage), self._inputs.gates[id].stamp
            if view.board and not view.board.marks:
                self._start_drawing(id, view, view.board.card)
            if id not in self._plans or self._plans[id][0] != stamp:
                move = model.game.views.bot_move(view, id) if view.offers else None
                self._plans[id] = stamp, model.now() + (move.wait_ms if move else 0), move
        self._set_alarm()

    def _start_drawing(self, id: PlayerId, view: PrivateView, card: CardRef) -> None:
        last, runner = self._drawing.get(id) or (None, TaskRunner(self))
        if last == card and runner.task:
            return
        model = self._model
        if steps := model.game.views.bot_drawing(view, model.match.seed + card.number):
            self._drawing[id] = card, runner
            runner.start(self._draw(id, card, steps))

    def _draw(self, id: PlayerId, card: CardRef, steps: Steps[Sequence[Mark]]) -> Steps[None]:
        self._model.fill_board(card, id, (yield from steps))

    def _set_alarm(self) -> None:
        if dues := [due for _, due, move in self._plans.values() if move]:
            self._alarm.start(max(0, min(dues) - self._model.now()))
