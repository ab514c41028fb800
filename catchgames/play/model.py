"""GameModel: the one object that every window and phone shares."""

import dataclasses
import math
from collections.abc import Callable, Collection, Sequence

from msgspec.structs import replace
from PySide6.QtCore import QObject, Qt, QTimer, Signal

from catchgames.cards.pack import BUILTIN
from catchgames.play import timing, viewers
from catchgames.play.clock import Stopwatch, monotonic_ms
from catchgames.play.context import DeskState, ViewContext
from catchgames.play.explanations import explain
from catchgames.play.news import News
from catchgames.play.record import Record
from catchgames.play.views import Command, Joining, PrivateView, StageView, Timer
from catchgames.rules import engine, refusals
from catchgames.rules.game_rules import BoardState, Clock
from catchgames.rules.marks import Mark, Stroke
from catchgames.rules.moves import (
    CLOCK,
    DESK,
    Action,
    Actor,
    Buzz,
    Done,
    ManageAction,
    Move,
    PlayerId,
    Submit,
)
from catchgames.rules.state import CardRef, Match
from catchgames.storage.locks import lock_match

TYPING_PATIENCE_MS = 6000
_SCRIBBLE_SECONDS = 0.3
_SHOW_EVERY_MS = 200
INK_EVERY_MS = 33
_ASLEEP_MS = 5000
"""An alarm as late as this means that the computer was suspended."""


class GameModel(QObject):
    """Applies moves, owns the clock, and saves each move before any window hears of it."""

    stage_changed = Signal(object)
    desk_changed = Signal(object)
    published = Signal()
    """Anyone's view may have changed. A submission changes only its maker's, the stage's and the desk's."""
    cued = Signal(str, int)
    """A sound's name, and the colour of the player that it belongs to."""
    scribbled = Signal(int, float)
    """Whose pen is moving, and for how many seconds to take it that it still is."""
    undone = Signal()
    moved = Signal(int)
    """Who is behind the change that is about to be published."""

    def __init__(self, record: Record, paused: bool = False, now: Callable[[], int] = monotonic_ms) -> None:
        super().__init__()
        self._lock = lock_match(record.database, record.id)
        self.record, self.game, self.now = record, record.game, now
        self._clock = self._read_clock()
        self._paused, self._desk, self._is_pen_touching = paused, DeskState(), False
        self._news, self._invitation, self._waiting = News(now), "", ""
        self._phones: frozenset[PlayerId] = frozenset()
        self._joining: Joining | None = None
        self._show_later = QTimer(self, singleShot=True, interval=_SHOW_EVERY_MS)
        self._show_later.timeout.connect(self._show)
        self._stroke: Stroke | None = None
        self._show_ink_later = QTimer(self, singleShot=True, interval=INK_EVERY_MS)
        self._show_ink_later.timeout.connect(self._show_ink)
        self._watch = Stopwatch(now)
        self._last_key, self._last_tick = now(), 0
        self._ended_at: int | None = None
        self._reopened_after: int | None = None
        self._alarm_set = now(), 0, 0
        """When the alarm was last set, for how long, and what the clock read."""
        self._alarm = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._alarm.timeout.connect(self.tick)
        self._count_own_cards()
        self._set_clock(record.clock_ms)
        self._publish()

    @property
    def match(self) -> Match:
        return self.record.match

    @property
    def clock_ms(self) -> int:
        return timing.reading(self._clock, self._watch.ms)

    @property
    def is_desk_private(self) -> bool:
        return self._desk.private

    def explain(self, refusal: refusals.Refusal) -> str:
        return explain(refusal, self.game, self.match.settings)

    def stage_view(self) -> StageView:
        return viewers.stage_view(self._context())

    def view_for(self, actor: Actor, stage: StageView | None = None) -> PrivateView:
        """Return the desk's view or a phone's. Pass a fresh stage view to save making it again."""
        return viewers.private_view(self._context(), stage or self.stage_view(), actor)

    def do(self, command: Command, actor: Actor = DESK, step: int | None = None, ago_ms: int = 0) -> None:
        """Carry out a command given `ago_ms` ago in answer to a step, or raise a Refusal."""
        self._pause_if_slept()
        step = self.match.step if step is None else step
        in_charge = actor == DESK or actor in viewers.hosts(self.record)
        if isinstance(command, str):
            if not in_charge:
                raise refusals.NotYourMove
            if step != self.match.step:
                raise refusals.StaleMove
            self._control(command, actor)
        elif self._paused and (isinstance(command, Buzz | Done) or not in_charge):
            raise refusals.IllegalMove
        else:
            move = Move(command, step, actor, timing.reading(self._clock, self._watch.ms_ago(ago_ms)))
            if isinstance(command, Submit):
                self._submit(move, command.text)
            else:
                self._apply(move)

    def finish_board(self, done: Done, at_ms: int) -> None:
        """Take a phone's Done at the time on its own board, however late it arrives, or raise a Refusal."""
        self._apply(Move(done, self.match.step, done.player, at_ms))

    def pause(self) -> None:
        """Stop the clock, if one is in use."""
        if not self._paused and self._clock:
            self._control("pause", DESK)

    def end_build_up(self) -> None:
        """Tell every screen who has won, without any more waiting."""
        if self._build_up():
            self._ended_at = None
            self._publish()

    def set_private(self, private: bool, asked_now: bool = True) -> None:
        """Say whether the room is known not to see the desk. If just asked, the host answered."""
        self._desk = DeskState(
            private, viewers.playing_host(self.record) if private and asked_now else self._desk.reader
        )
        self._publish()

    def set_peeking(self, peeking: bool) -> None:
        if peeking != self._desk.peeking and (not peeking or self.view_for(DESK).can_peek):
            self._desk = dataclasses.replace(self._desk, peeking=peeking)
            self._publish()

    def set_phones(self, players: Collection[PlayerId]) -> None:
        self._phones = frozenset(players)
        self._publish(CLOCK)

    def set_phone_notices(self, invitation: str, waiting: str, joining: Joining | None = None) -> None:
        """Say how to join, and which phone is waiting to be let in."""
        if (invitation, waiting, joining) != (self._invitation, self._waiting, self._joining):
            self._invitation, self._waiting, self._joining = invitation, waiting, joining
            self._publish()

    def announce(self, words: str, urgent: bool = False) -> None:
        self._news.post(words, urgent)
        self._publish()

    def set_pen_touching(self, player: PlayerId, touching: bool) -> None:
        self._is_pen_touching = touching
        self.scribbled.emit(player, math.inf if touching else 0)
        self.show_stroke(None)

    def show_stroke(self, stroke: Stroke | None) -> None:
        """Let the room see a stroke under way at the desk. It is saved only as a mark, once the pen lifts."""
        if self.game.views.shows_live_ink and stroke != self._stroke:
            self._stroke = stroke
            self._show_ink()

    def keep_typing(self) -> None:
        """Note a key from the player who buzzed, which holds the clock a little longer."""
        self._last_key = self.now()
        if self._awaits_typing:
            self._publish()

    def board_state(self, card: CardRef, player: PlayerId, on_phone: bool) -> BoardState:
        if self.match.is_over:
            return "closed"
        return self.game.rules.board_state(self.match, card, player, on_phone)

    def add_mark(self, card: CardRef, player: PlayerId, mark: Mark, continues: bool = False) -> None:
        """Save a mark. One that was under way when its drawer was stopped may arrive just after."""
        if self.board_state(card, player, on_phone=False) == "closed":
            return
        self.scribbled.emit(player, _SCRIBBLE_SECONDS)
        is_first = not self.record.marks(card, player)
        self.record.add_mark(card, player, mark, continues)
        if self.game.views.shows_live_ink and not self._show_ink_later.isActive():
            self._show_ink_later.start()
        if is_first and self._clock and (clock := self._read_clock()) and clock.moves != self._clock.moves:
            self._publish()  # It has started its drawer's clock.
        elif not continues:
            self.save()

    def fill_board(self, card: CardRef, player: PlayerId, marks: Sequence[Mark]) -> None:
        """Save a bot's whole drawing at once."""
        if self.board_state(card, player, on_phone=False) != "closed":
            for mark in marks:
                self.record.add_mark(card, player, mark, continues=False)
            self._publish()

    def tick(self) -> None:
        """Act on the time that has passed. The model calls this itself, at each second and deadline."""
        self._pause_if_slept()
        if self.match.is_over:
            self._publish()  # The winner is due.
        if self._paused or not (clock := self._clock):
            return
        if clock.if_typing_stops and self.now() - self._last_key >= TYPING_PATIENCE_MS:
            self.do(clock.if_typing_stops, CLOCK)
            return
        last, self._last_tick = self._last_tick, self.clock_ms
        if cue := timing.cue(clock, last, self._last_tick):
            self.cued.emit(cue, 0)
        if due := timing.due(clock, self.clock_ms):
            self._apply(Move(due, self.match.step, CLOCK, self.clock_ms))
        elif any(last < ms <= self._last_tick for ms in clock.changes):
            self._publish(CLOCK)
        else:
            if not self._is_pen_touching:
                self.save()
            self._set_alarm()

    def close(self) -> None:
        self._show_later.stop()
        self._show_ink_later.stop()
        self._alarm.stop()
        self._watch.run(False)
        self.save()
        self._lock.unlock()

    def _count_own_cards(self) -> None:
        settings = self.match.settings
        plays_own_cards = settings.own_cards and (settings.picked or BUILTIN not in settings.packs)
        if plays_own_cards and not self.match.is_over:
            count = self.record.dealer.count_own_cards() or settings.own_cards
            if count != settings.own_cards:
                self.record.amend(replace(self.match, settings=replace(settings, own_cards=count)))

    def _read_clock(self) -> Clock | None:
        return None if self.match.is_over else self.game.rules.clock(self.match, self.record)

    @property
    def _awaits_typing(self) -> bool:
        return bool(self._clock and self._clock.if_typing_stops)

    def _pause_if_slept(self) -> None:
        set_at, wait, reading = self._alarm_set
        in_use = self._watch.running or (self._awaits_typing and not self._paused)
        if in_use and self.now() - set_at - wait > _ASLEEP_MS:
            self._watch.set(reading)
            self._paused = True
            self._publish(CLOCK)

    def _control(self, control: str, actor: Actor) -> None:
        self.record.note_clock(self.clock_ms)
        if control == "claim":
            self._desk = DeskState(self._desk.private, viewers.playing_host(self.record))
        elif control == "pause":
            self._paused = not self._paused
        else:
            self._undo_or_redo(-1 if control == "undo" else 1)
        self._last_key = self.now()
        self._publish(actor)

    def _undo_or_redo(self, stride: int) -> None:
        record = self.record
        if not record.can_step(stride):
            raise refusals.IllegalMove
        record.step(stride)
        if stride < 0:
            self.undone.emit()
        if (clock := self._read_clock()) and clock.is_count_in and record.can_step(stride):
            record.step(stride)
        self._set_clock(record.clock_ms)
        self._paused = self._clock is not None
        self._desk = dataclasses.replace(self._desk, peeking=False)

    def _submit(self, move: Move, text: str) -> None:
        """Queue one row for the next `save`, which must come before anyone is told of it."""
        card, submission = engine.submit(self.game.rules, self.match, move, text, self.record)
        self.record.submit(card, move.actor, submission)
        if self._read_clock() != self._clock:
            self._publish()
        elif not self._show_later.isActive():
            self._show_later.start()

    def _apply(self, move: Move) -> None:
        before, action = self.match, move.action
        after = engine.apply(self.game.rules, before, move, self.record)
        self.record.note_clock(self.clock_ms)
        clock = None if after.is_over else self.game.rules.clock(after, self.record)
        same_clock = (clock and clock.key) == (self._clock and self._clock.key)
        if engine.is_undo_step(before, action, after):
            self.record.push(after, self.clock_ms if same_clock else 0)
        else:
            self.record.amend(after)
        if not same_clock:
            self._set_clock(0)
        if not isinstance(action, ManageAction):
            self._paused = self._paused and same_clock and clock is not None
            self._last_key = self.now()
        if before.is_over and not after.is_over:
            self._reopened_after = before.completed
        elif after.is_over and not before.is_over:
            # After an extra, which is no new game, the room knows the result already.
            self._ended_at = None if after.completed == self._reopened_after else self.now()
        if after.step != before.step:
            self._desk = dataclasses.replace(self._desk, peeking=False)
        # A buzz is not the host's doing, and may have been held, so even its maker can't tell when it lands.
        self._publish(CLOCK if isinstance(action, Buzz) else move.actor)
        self._cue(before, action, after)

    def _cue(self, before: Match, action: Action, after: Match) -> None:
        if isinstance(action, Buzz):
            self.cued.emit("buzz", after.player(action.player).colour)
        elif not after.is_over and (cue := self.game.views.cue(before, action, after)):
            self.cued.emit(cue, 0)

    def _set_clock(self, ms: int) -> None:
        self._clock = self._read_clock()
        self._watch.set(max(ms, self._clock.start if self._clock else 0))
        self._last_tick = self._watch.ms - 1

    def _context(self) -> ViewContext:
        typing = None
        if self._awaits_typing:
            waited = 0 if self._paused else self.now() - self._last_key
            typing = Timer(TYPING_PATIENCE_MS, waited, not self._paused)
        return ViewContext(
            record=self.record,
            match=self.match,
            clock_ms=self.clock_ms,
            is_timed=self._clock is not None,
            running=self._watch.running,
            paused=self._paused,
            phones=self._phones,
            desk=self._desk,
            typing=typing,
            notices=replace(self._news.notices(self._invitation), standing=(self._waiting,)),
            build_up=self._build_up(),
            joining=self._joining,
            stroke=self._stroke,
        )

    def _build_up(self) -> Timer | None:
        if self._ended_at is None or not self.match.is_over:
            return None
        timer = Timer(timing.build_up_ms(len(self.match.players)), self.now() - self._ended_at, True)
        return timer if timer.elapsed_ms < timer.limit_ms else None

    def _publish(self, mover: Actor | None = None) -> None:
        if mover is not None:
            self.moved.emit(mover)
        self._clock, held = self._read_clock(), self._paused or self._desk.peeking
        self._watch.run(not held and timing.runs(self._clock, self.clock_ms))
        self._note_cards_seen()
        self._show()
        self.published.emit()
        self._set_alarm()

    def _show(self) -> None:
        self.save()
        stage = self.stage_view()
        self.stage_changed.emit(stage)
        self.desk_changed.emit(self.view_for(DESK, stage))

    def _show_ink(self) -> None:
        self.stage_changed.emit(self.stage_view())

    def _note_cards_seen(self) -> None:
        dealer = self.record.dealer
        for card, is_up in ({} if self.match.is_over else self.game.rules.cards(self.match)).items():
            (dealer.spoil if is_up else dealer.see)(card)

    def save(self) -> None:
        self.record.note_clock(self.clock_ms)
        self.record.save()

    def _set_alarm(self) -> None:
        if self._clock and self._watch.running:
            self._alarm.start(timing.until_next_event(self._clock, self._last_tick, self.clock_ms))
        elif self._awaits_typing and not self._paused:
            self._alarm.start(max(0, self._last_key + TYPING_PATIENCE_MS - self.now()))
        elif build_up := self._build_up():
            self._alarm.start(build_up.limit_ms - build_up.elapsed_ms)
        else:
            self._alarm.stop()
        self._alarm_set = self.now(), self._alarm.interval(), self.clock_ms
