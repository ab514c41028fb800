"""Starting, opening, closing and deleting the studio's pack, and saying what went wrong."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Signal
from PySide6.QtWidgets import QWidget

from catchgames.cards.limits import PackError
from catchgames.cards.pack import Pack, load_pack
from catchgames.cards.reading import forget_errors, read_pack_in_steps
from catchgames.cards.shelf import Shelf
from catchgames.translation import tr
from catchgames.ui.kit.sheet import ask
from catchgames.ui.kit.working import tell_failure, wait_for
from catchgames.ui.studio.document import PackDocument
from catchgames.work.lock import try_lock
from catchgames.work.steps import Steps

_Then = Callable[[], object]


def lock_pack(path: Path) -> QLockFile:
    """Claim a pack for editing, until the lock is released or dropped."""
    if lock := try_lock(path.with_name(f".{path.name}.lock")):
        return lock
    busy = tr("{0} is open in another Catch Games window. Close it there first.")
    raise PackError(busy.format(path.name))


class PackManager(QObject):
    pack_opened = Signal()
    pack_started = Signal()
    pack_gone = Signal()
    """The pack has been deleted, or left without its changes."""

    def __init__(self, over: QWidget, shelf: Shelf, document: PackDocument) -> None:
        super().__init__(over)
        self._over, self._shelf, self._document = over, shelf, document
        self._is_new = False
        document.refused.connect(partial(tell_failure, over))
        document.not_saved.connect(self._tell_not_saved)

    @property
    def is_untouched(self) -> bool:
        """Whether the open pack was started here and never changed."""
        document = self._document
        return self._is_new and not (document.pack.puzzles or document.pack.words or document.can_undo)

    def open(self, path: Path, then: _Then | None = None) -> None:
        """Any other pack stays open until this one has been read, since that may fail or be cancelled."""

        def read() -> Steps[tuple[Pack | PackError, QLockFile]]:
            lock = lock_pack(path)  # first, or another copy could save between the reading and the locking
            return (yield from read_pack_in_steps(path)), lock

        def show(result: tuple[Pack | PackError, QLockFile]) -> None:
            pack, lock = result
            if isinstance(pack, PackError):
                lock.unlock()
                title = self.tr("That pack can't be opened")
                ask(self._over, title, str(pack), self.tr("Delete it"), partial(self._delete, path))
            elif self.close():
                self._document.open(path, pack, lock)
                announce()

        def announce() -> None:
            self.pack_opened.emit()
            if then:
                then()

        if path == self._document.path:
            announce()
        else:
            forget_errors()
            self.when_saved(partial(wait_for, self._over, self.tr("Opening the pack"), read(), show))

    def ensure_pack(self, name: str) -> bool:
        """Start a pack with this name, unless one is open."""
        if not self._document.path:
            try:
                path = self._shelf.create(Pack(name))
                self._document.open(path, load_pack(path), lock_pack(path))
            except (PackError, OSError) as error:
                tell_failure(self._over, str(error))
                return False
            self._is_new = True
            self.pack_started.emit()
        return True

    def close(self) -> bool:
        path, is_untouched = self._document.path, self.is_untouched
        if not self._document.close():
            return False
        if path and is_untouched:
            with suppress(PackError, OSError):
                self._shelf.discard(path)
        self._is_new = False
        return True

    def when_saved(self, then: _Then) -> None:
        steps = self._document.save_in_steps()
        wait_for(self._over, self.tr("Saving"), steps, lambda saved: saved and then(), can_cancel=False)

    def when_closed(self, then: _Then) -> None:
        self.when_saved(lambda: self.close() and then())

    def confirm_delete(self) -> None:
        if path := self._document.path:
            title = self.tr("Delete this pack?")
            advice = self.tr("You can bring it back from Deleted, on the studio's first screen.")
            ask(self._over, title, advice, self.tr("Delete it"), partial(self._delete, path))

    def _delete(self, path: Path) -> None:
        self._is_new = False
        self.when_closed(partial(self._remove, path))

    def _remove(self, path: Path) -> None:
        try:
            lock = lock_pack(path)
            self._shelf.remove(path)
            lock.unlock()
        except (PackError, OSError) as error:
            tell_failure(self._over, str(error))
        self.pack_gone.emit()

    def _tell_not_saved(self, reason: str) -> None:
        title = self.tr("Your latest changes are not saved")
        ask(self._over, title, reason, self.tr("Leave without them"), self._abandon)

    def _abandon(self) -> None:
        self._document.abandon()
        self._is_new = False
        self.pack_gone.emit()
