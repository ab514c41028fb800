"""The small pictures of a list or a grid, painted between frames so that scrolling never waits for them."""

from collections.abc import Callable, Hashable

from cachetools import LRUCache
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QAbstractItemView

from catchgames.work.runner import TaskRunner
from catchgames.work.steps import Steps

_KEPT_BYTES = 64_000_000


class Thumbnails:
    def __init__(self, view: QAbstractItemView) -> None:
        self._view, self._runner = view, TaskRunner(view)
        self._images = LRUCache[Hashable, QImage](_KEPT_BYTES, QImage.sizeInBytes)
        self._wanted: dict[int, tuple[Hashable, Callable[[], Steps[QImage]]]] = {}

    def get(self, row: int, key: Hashable, painting: Callable[[], Steps[QImage]]) -> QImage | None:
        """Return a row's picture if it is ready. If not, the row is repainted when it is."""
        if (image := self._images.get(key)) is None:
            self._wanted[row] = key, painting
            if not self._runner.task:
                self._runner.start(self._working())
        return image

    def _working(self) -> Steps[None]:
        view = self._view
        while self._wanted:
            key, painting = self._wanted.pop(row := min(self._wanted))
            if view.visualRect(view.model().index(row, 0)).intersects(view.viewport().rect()):
                if key not in self._images:
                    self._images[key] = yield from painting()
                view.update(view.model().index(row, 0))
                yield None
