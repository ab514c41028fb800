"""Taking in one phone's drawing. It counts at the times on the phone's own board, however late it arrives."""

from collections.abc import Sequence

from msgspec.structs import replace

from catchgames.phones.link import Link
from catchgames.phones.messages import BoardKey, Finish, Ink, Sync
from catchgames.phones.replies import FinishHeard, Note, OpenBoard, Saved
from catchgames.play.model import GameModel
from catchgames.play.views import OwnBoard
from catchgames.rules import refusals
from catchgames.rules.marks import Mark, Stroke, end_ms
from catchgames.rules.moves import Done, PlayerId
from catchgames.translation import tr

MOST_SAMPLES = 30_000
_CLOCK_SLIP_MS = 20


def count_samples(marks: Sequence[Mark]) -> int:
    return sum(len(mark.points) if isinstance(mark, Stroke) else 1 for mark in marks)


class PhoneBoard:
    def __init__(self, link: Link, model: GameModel, player: PlayerId) -> None:
        self._link, self._model, self._player = link, model, player
        self._opened: tuple[BoardKey, int] | None = None
        """The board that the phone was last sent, and when its clock would have read 0."""

    def show(self, board: OwnBoard | None) -> None:
        """Send the board whenever its drawer may start or go on, or its clock has been held."""
        model, opened = self._model, self._opened
        if not (board and board.word):
            self._opened = None
            return
        key, started = BoardKey(model.record.id, board.card), model.now() - model.clock_ms
        if not opened or opened[0] != key or abs(started - opened[1]) > _CLOCK_SLIP_MS:
            self._opened = key, started
            self._link.send(OpenBoard(key, board.marks, model.clock_ms))

    def take_ink(self, ink: Ink) -> None:
        if self._state(ink.board) not in ("running", "stopped"):
            return
        have, mark = count_samples(self._marks(ink.board)), ink.mark
        repeated = have - ink.after
        if not 0 <= repeated < count_samples([mark]) or have >= MOST_SAMPLES:
            return
        earliest, latest = self._possible_times(ink.board)
        if isinstance(mark, Stroke):
            points = []
            for point in mark.points[repeated : repeated + MOST_SAMPLES - have]:
                earliest = max(earliest, min(point.ms, latest))
                points.append(replace(point, ms=earliest))
            mark = Stroke(tuple(points), mark.ink)
        else:
            mark = replace(mark, ms=max(earliest, min(mark.ms, latest)))
        self._model.add_mark(ink.board.card, self._player, mark, ink.continues or repeated > 0)

    def finish(self, finish: Finish) -> None:
        state = self._state(finish.board)
        if state == "closed":
            self._say_too_late(done=True)
        elif state != "done":
            earliest, latest = self._possible_times(finish.board)
            try:
                self._model.finish_board(
                    Done(self._player, finish.second), max(earliest, min(finish.ms, latest))
                )
            except refusals.Refusal as refusal:
                self._link.send(Note(self._model.explain(refusal)))
                if isinstance(refusal, refusals.AfterStop):
                    self._model.announce(tr("{name}'s Done came after STOP").format(name=self._name))
        self._link.send(FinishHeard(finish.board))

    def sync(self, sync: Sync) -> None:
        state, have = self._state(sync.board), count_samples(self._marks(sync.board))
        has_more = sync.done or sync.samples > have
        if state == "closed" and sync.board.match == self._model.record.id and has_more:
            self._say_too_late(sync.done)
        self._link.send(Saved(sync.board, have if state in ("running", "stopped") else None))

    @property
    def _name(self) -> str:
        return self._model.match.player(self._player).name

    def _say_too_late(self, done: bool) -> None:
        words = (
            tr("{name}'s Done arrived too late to count")
            if done
            else tr("Some of {name}'s ink arrived too late to count")
        )
        self._link.send(Note(words.format(name=self._name)))
        self._model.announce(words.format(name=self._name))

    def _state(self, board: BoardKey) -> str:
        is_ours = board.match == self._model.record.id
        return self._model.board_state(board.card, self._player, on_phone=True) if is_ours else "closed"

    def _marks(self, board: BoardKey) -> Sequence[Mark]:
        return self._model.record.marks(board.card, self._player)

    def _possible_times(self, board: BoardKey) -> tuple[int, int]:
        """Nothing comes before the last mark or, while the game's clock is this board's, in the future."""
        marks = self._marks(board)
        latest = self._model.clock_ms if self._state(board) == "running" else 2**31
        return end_ms(marks[-1]) if marks else 0, latest
