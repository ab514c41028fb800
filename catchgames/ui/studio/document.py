"""The pack being edited: every change can be undone, and is saved a moment later."""

from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import msgspec
from PySide6.QtCore import QLockFile, QObject, Signal

from catchgames.cards.card import Puzzle
from catchgames.cards.limits import PackError, check_counts
from catchgames.cards.pack import Pack, check_pictures_in_steps
from catchgames.cards.reading import note_saved
from catchgames.cards.saving import encode_in_steps, write_manifest
from catchgames.work.runner import TaskRunner
from catchgames.work.steps import Steps, finish
from catchgames.work.thread import in_thread, result_of

_SAVE_AFTER_MS = 500
_UNDO_STEPS = 200


class PackDocument(QObject):
    changed = Signal()
    refused = Signal(str)
    """A change didn't happen, for this reason."""
    not_saved = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.path: Path | None = None
        self.pack = Pack("")
        self._lock: QLockFile | None = None
        self._saved: Pack | None = self.pack
        self._past: deque[Pack] = deque(maxlen=_UNDO_STEPS)
        self._future: list[Pack] = []
        self._undo_key: object = None
        self._seen_puzzles: list[Puzzle] = []
        """Puzzles opened or imported. Only their pictures are ever deleted from the folder."""
        self._saver = TaskRunner(self)

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    @property
    def is_playable(self) -> bool:
        return bool(self.pack.words) or any(
            puzzle.is_finished and not self.pack.missing_picture(puzzle) for puzzle in self.pack.puzzles
        )

    def open(self, path: Path | None, pack: Pack, lock: QLockFile | None = None) -> None:
        """Start editing a pack as it is on disk. Whatever was open is dropped, saved or not."""
        if self._lock:
            self._lock.unlock()
        self.path, self._saved, self._lock = path, pack, lock
        self._seen_puzzles = list(pack.puzzles)
        self._past.clear()
        self._future.clear()
        self._set_pack(pack)

    def close(self) -> bool:
        """Save, and drop the pictures that only undo was keeping. Stay open if saving fails."""
        if not self.save():
            return False
        kept = set(map(id, self.pack.puzzles))
        gone = Pack("", tuple(puzzle for puzzle in self._seen_puzzles if id(puzzle) not in kept))
        if self.path and (names := gone.picture_files()):
            # On some disks, a name in another case is the same file.
            used = {name.casefold() for name in self.pack.picture_files()}
            in_thread(_delete_pictures, [name for name in names if name.casefold() not in used], self.path)
        self.abandon()
        return True

    def abandon(self) -> None:
        """Close without saving."""
        self.open(None, Pack(""))

    def save(self) -> bool:
        return finish(self.save_in_steps())

    def save_in_steps(self) -> Steps[bool]:
        self._saver.stop()
        return self._write()

    def change(self, pack: Pack, undo_key: object = None) -> None:
        """Make one undo step. Changes in a row with the same `undo_key`, as in typing, share one."""
        try:
            check_counts(len(pack.puzzles), len(pack.every_word))
        except PackError as error:
            self.refused.emit(str(error))
            return
        if pack != self.pack:
            if undo_key is None or undo_key != self._undo_key:
                self._past.append(self.pack)
            self._future.clear()
            self._set_pack(pack, undo_key)

    def puzzle(self, id: str) -> Puzzle | None:
        return next((puzzle for puzzle in self.pack.puzzles if puzzle.id == id), None)

    def put(self, puzzle: Puzzle, undo_key: object = None) -> None:
        """Add a puzzle, or replace the one with its id, provided that it would load again."""
        try:
            puzzle = msgspec.msgpack.decode(msgspec.msgpack.encode(puzzle), type=Puzzle)
        except msgspec.ValidationError as error:
            self.refused.emit(str(error))
            return
        puzzles = {each.id: each for each in self.pack.puzzles} | {puzzle.id: puzzle}
        self.change(replace(self.pack, puzzles=tuple(puzzles.values())), undo_key)

    def take_pictures_in_steps(self, imported: Pack, scratch: Path) -> Steps[None]:
        """Move in an import's picture files, or raise PackError."""
        assert self.path
        try:
            if names := imported.picture_files():
                size = sum((scratch / name).stat().st_size for name in names)
                yield from check_pictures_in_steps(self.pack, size)
                self._seen_puzzles += imported.puzzles
                yield from result_of(in_thread(_move_pictures, names, scratch, self.path))
        except OSError as error:
            raise PackError(str(error)) from error

    def undo(self) -> None:
        if self._past:
            self._future.append(self.pack)
            self._set_pack(self._past.pop())

    def redo(self) -> None:
        if self._future:
            self._past.append(self.pack)
            self._set_pack(self._future.pop())

    def _set_pack(self, pack: Pack, undo_key: object = None) -> None:
        self.pack, self._undo_key = pack, undo_key
        self._saver.start(self._write(), _SAVE_AFTER_MS)
        self.changed.emit()

    def _write(self) -> Steps[bool]:
        path, pack = self.path, self.pack
        if path and pack is not self._saved:
            try:
                manifest, self._saved = (yield from encode_in_steps(pack)), None
                yield from result_of(in_thread(write_manifest, manifest, path))
            except (OSError, PackError) as error:
                self.not_saved.emit(str(error))
                return False
            self._saved = pack
            note_saved(path, pack)
        return True


def _move_pictures(names: Iterable[str], scratch: Path, folder: Path) -> None:
    for name in names:
        (folder / name).parent.mkdir(exist_ok=True)
        (scratch / name).replace(folder / name)


def _delete_pictures(names: Iterable[str], folder: Path) -> None:
    for name in names:
        if (folder / name).parent == folder / "pictures":
            with suppress(OSError):
                (folder / name).unlink()
