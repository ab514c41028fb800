"""GameModel: the one object that every window and phone shares."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from catchgames.play import phrase_view, timing, viewers
from catchgames.play.clock import Stopwatch, monotonic_ms
from catchgames.play.cues import cue_for
from catchgames.play.locks import lock_match
from catchgames.play.moment import Moment
from catchgames.play.record import Record
from catchgames.play.views import Command, PrivateView, StageView
from catchgames.rules import engine, refusals
from catchgames.rules.marks import Mark
from catchgames.rules.moves import (
    CLOCK,
    DESK,
    Action,
    Actor,
    Buzz,
    Done,
    Move,
    PlayerId,
    TableAction,
    Verdict,
)
from catchgames.rules.state import (
    CardRef,
    CountIn,
    Drawing,
    HandOver,
    Match,
    PhraseGame,
    Replay,
    SketchTurn,
    TurnOver,
)

TYPING_PATIENCE_MS = 6000


class GameModel(QObject):
    """Applies moves, owns the clock, and saves each move before any window hears of it."""

    stage_changed = Signal(object)
    desk_changed = Signal(object)
    cued = Signal(str, int)
    """A Cue, and the colour of the player that it belongs to."""
    pen_changed = Signal(bool)

    def __init__(self, record: Record, paused: bool = False, now: Callable[[], int] = monotonic_ms) -> None:
        super().__init__()
        self._lock = lock_match(record.database, record.id)
        self.record, self.now = record, now
        self._paused, self._peeking, self._private, self.is_pen_down = paused, False, False, False
        self._phones: frozenset[PlayerId] = frozenset()
        self._watch = Stopwatch(now)
        self._last_key, self._last_tick = now(), 0
        self._alarm = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._alarm.timeout.connect(self.tick)
        self._set_clock(record.clock_ms)
        self._publish()

    @property
    def match(self) -> Match:
        return self.record.match

    @property
    def clock_ms(self) -> int:
        limit = timing.limit_ms(self.match)
        return self._watch.ms if limit is None else min(limit, self._watch.ms)

    def stage_view(self) -> StageView:
        return viewers.stage_view(self._moment())

    def view_for(self, actor: Actor, stage: StageView | None = None) -> PrivateView:
        """Return the desk's view or a phone's. Pass a fresh stage view to save making it again."""
        private, peeking = (self._private, self._peeking) if actor == DESK else (True, False)
        return viewers.private_view(self._moment(), stage or self.stage_view(), actor, private, peeking)

    def do(self, command: Command, actor: Actor = DESK, step: int | None = None, ago_ms: int = 0) -> None:
        """Carry out a command given `ago_ms` ago in answer to a step, or raise a Refusal."""
        step = self.match.step if step is None else step
        if isinstance(command, str):
            if not viewers.runs_the_match(self.match, actor):
                raise refusals.NotYourMove
            if step != self.match.step:
                raise refusals.StaleMove
            self._control(command)
        elif self._paused and (
            isinstance(command, Buzz | Done) or not viewers.runs_the_match(self.match, actor)
        ):
            raise refusals.IllegalMove
        else:
            self._apply(Move(command, step, actor, timing.reading(self.match, self._watch.ms_ago(ago_ms))))

    def pause(self) -> None:
        """Stop the clock, if one is in use."""
        if not self._paused and timing.clock_key(self.match):
            self._control("pause")

    def set_private(self, private: bool) -> None:
        """Say whether the desk is on a screen that the room is known not to see."""
        self._private, self._peeking = private, False
        self._publish()

    def set_peeking(self, peeking: bool) -> None:
        if peeking != self._peeking and (not peeking or self.view_for(DESK).can_peek):
            self._peeking = peeking
            self._publish()

    def set_phones(self, players: Collection[PlayerId]) -> None:
        self._phones = frozenset(players)
        self._publish()

    def set_pen_down(self, down: bool) -> None:
        self.is_pen_down = down
        self.pen_changed.emit(down)

    def keep_typing(self) -> None:
        """Note a key from the player who buzzed, which holds the clock a little longer."""
        self._last_key = self.now()

    def add_mark(self, card: CardRef, player: PlayerId, mark: Mark, continues: bool = False) -> None:
        """Save a mark. One that was under way when its drawer was stopped may arrive just after."""
        turn = self.match.play
        if (
            isinstance(turn, SketchTurn)
            and turn.card == card
            and player in turn.drawers
            and isinstance(turn.phase, Drawing | HandOver | Replay)
        ):
            starts_clock = self.match.player(player).young and not self.record.marks(card, player)
            self.record.add_mark(card, player, mark, continues)
            if starts_clock:
                self._publish()
            elif not continues:
                self._save()

    def tick(self) -> None:
        """Act on the time that has passed. The model calls this itself, at each second and deadline."""
        if self._paused:
            return
        if timing.awaits_typing(self.match) and self.now() - self._last_key >= TYPING_PATIENCE_MS:
            self.do(Verdict(False), CLOCK)
            return
        last, self._last_tick = self._last_tick, self.clock_ms
        if cue := timing.clock_cue(self.record, last, self.clock_ms):
            self.cued.emit(cue, 0)
        if due := timing.due(self.record, self.clock_ms):
            self._apply(Move(due, self.match.step, CLOCK, self.clock_ms))
        elif timing.changes_offers(self.match, last, self.clock_ms):
            self._publish()
        else:
            if not self.is_pen_down:
                self._save()
            self._wind_alarm()

    def close(self) -> None:
        self._alarm.stop()
        self._watch.run(False)
        self._save()
        self._lock.unlock()

    def _control(self, control: str) -> None:
        record = self.record
        record.note_clock(self.clock_ms)
        if control == "pause":
            self._paused = not self._paused
        else:
            stride = -1 if control == "undo" else 1
            if not 0 <= (target := record.cursor + stride) < len(record):
                raise refusals.IllegalMove
            if isinstance(record.state(target).phase, CountIn) and 0 <= target + stride < len(record):
                target += stride
            record.move_cursor(target)
            self._set_clock(record.clock_ms)
            self._paused, self._peeking = timing.clock_key(self.match) is not None, False
        self.keep_typing()
        self._publish()

    def _apply(self, move: Move) -> None:
        before = self.match
        after = engine.apply(before, move, self.record)
        self.record.note_clock(self.clock_ms)
        same_clock = timing.clock_key(after) == timing.clock_key(before)
        self.record.push(after, self.clock_ms if same_clock else 0)
        if not same_clock:
            self._set_clock(0)
        if not isinstance(move.action, TableAction):
            self._paused = self._paused and same_clock and timing.clock_key(after) is not None
        self._peeking = self._peeking and after.step == before.step
        self.keep_typing()
        self._publish()
        self._cue(before, move.action, after)

    def _cue(self, before: Match, action: Action, after: Match) -> None:
        if cue := cue_for(before, action, after):
            self.cued.emit(cue, after.player(action.player).colour if isinstance(action, Buzz) else 0)

    def _set_clock(self, ms: int) -> None:
        self._watch.set(max(ms, timing.last_mark_ms(self.record)))
        self._last_tick = self._watch.ms - 1

    def _moment(self) -> Moment:
        return Moment(self.record, self.match, self.clock_ms, self._watch.running, self._paused, self._phones)

    def _publish(self) -> None:
        self._watch.run(not (self._paused or self._peeking) and timing.clock_runs(self.match, self.clock_ms))
        self._note_cards_seen()
        self._save()
        stage = self.stage_view()
        self.stage_changed.emit(stage)
        self.desk_changed.emit(self.view_for(DESK, stage))
        self._wind_alarm()

    def _note_cards_seen(self) -> None:
        dealer, play = self.record.dealer, self.match.play
        if isinstance(play, PhraseGame) and (card := phrase_view.card_in_play(play)):
            (dealer.spoil if phrase_view.answer_is_up(play) else dealer.see)(card)
            if play.bonus:
                dealer.see(play.bonus)
        elif isinstance(play, SketchTurn) and isinstance(play.phase, Drawing | TurnOver):
            (dealer.spoil if isinstance(play.phase, TurnOver) else dealer.see)(play.card)

    def _save(self) -> None:
        self.record.note_clock(self.clock_ms)
        self.record.save()

    def _wind_alarm(self) -> None:
        if self._watch.running:
            self._alarm.start(timing.until_next_event(self.record, self._last_tick, self.clock_ms))
        elif timing.awaits_typing(self.match) and not self._paused:
            self._alarm.start(max(0, self._last_key + TYPING_PATIENCE_MS - self.now()))
        else:
            self._alarm.stop()
