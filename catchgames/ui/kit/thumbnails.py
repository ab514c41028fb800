"""The small pictures of a list or a grid, painted between frames so that scrolling never waits for them."""

from collections.abc import Callable, Hashable

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QAbstractItemView

from catchgames.ui.kit.pixmaps import Pixmaps
from catchgames.work.runner import TaskRunner
from catchgames.work.steps import Steps


class Thumbnails:
    def __init__(self, view: QAbstractItemView) -> None:
        self._view, self._runner = view, TaskRunner(view)
        self._images = Pixmaps(view)
        self._broken: set[Hashable] = set()
        self._wanted: dict[int, tuple[Hashable, Callable[[], Steps[QImage]]]] = {}

    def get(self, row: int, key: Hashable, render: Callable[[], Steps[QImage]]) -> QImage | None:
        """Return a row's picture (null if it is broken), or None and repaint the row once it is ready."""
        if key in self._broken:
            return QImage()
        if pixmap := self._images.get(key):
            return pixmap.toImage()
        self._wanted[row] = key, render
        if not self._runner.task:
            self._runner.start(self._render_wanted())
        return None

    def _render_wanted(self) -> Steps[None]:
        view = self._view
        while self._wanted:
            key, render = self._wanted.pop(row := min(self._wanted))
            if view.visualRect(view.model().index(row, 0)).intersects(view.viewport().rect()):
                if (image := (yield from render())).isNull():
                    self._broken.add(key)
                else:
                    self._images.add(key, image)
                view.update(view.model().index(row, 0))
                yield None
