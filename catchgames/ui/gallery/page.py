"""The gallery of one game."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QStackedLayout, QVBoxLayout, QWidget

from catchgames.art import theme
from catchgames.ink.artwork import Artwork
from catchgames.ui.gallery.exports import encode_gif, encode_png, encode_poster
from catchgames.ui.gallery.grid import DrawingGrid
from catchgames.ui.gallery.replay import ReplayView
from catchgames.ui.gallery.saver import Saver
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.page import Page
from catchgames.ui.kit.text import CENTRE, label


class GalleryPage(Page):
    """A grid of drawings, any of which opens large. Back steps out to the grid, and then closes."""

    def __init__(self, title: str, drawings: Sequence[Artwork], parent: QWidget | None = None) -> None:
        super().__init__(title, parent)
        self._drawings = tuple(drawings)
        self._index = 0
        self.status = label("", 16, theme.LILAC)
        self.status.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.saver = Saver(self)
        self.saver.progressed.connect(self.status.setText)
        self.poster = BigButton(self.tr("Save all as a poster"), theme.GOLD)
        self.poster.clicked.connect(self._save_poster)
        self.poster.setEnabled(bool(drawings))
        self.header.addWidget(self.poster)
        self.grid = DrawingGrid(self._drawings)
        self.grid.chosen.connect(self.open_drawing)
        self.replay = ReplayView()
        self._place = label("", 20, theme.LILAC)
        self._place.setAlignment(CENTRE)
        self._viewer = self._make_viewer()
        self._views = QStackedLayout()
        self._views.addWidget(self.grid if drawings else self._make_notice())
        self._views.addWidget(self._viewer)
        self.body.addLayout(self._views, 1)
        self.body.addWidget(self.status)
        if drawings:
            self.status.setText(self.tr("Choose a drawing to watch it being drawn, or to save it."))

    def open_drawing(self, index: int) -> None:
        self._index = index % len(self._drawings)
        self._place.setText(self.tr("{0} of {1}").format(self._index + 1, len(self._drawings)))
        self.grid.point_at(self._index)
        if self._views.currentWidget() is not self._viewer:
            self._views.setCurrentWidget(self._viewer)
            self.poster.hide()
            self.status.clear()
            self._viewer.setFocus()
        self.replay.play(self._drawings[self._index])

    def go_back(self) -> None:
        if self._views.currentWidget() is self._viewer:
            self._views.setCurrentWidget(self.grid)
            self.poster.show()
            self.grid.setFocus()
        else:
            super().go_back()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous() and self._viewer.isHidden():
            (self.grid if self._drawings else self.back).setFocus()

    def _make_notice(self) -> QWidget:
        notice = label(self.tr("No drawings in this game."), 28, theme.LILAC)
        notice.setAlignment(CENTRE)
        return notice

    def _make_viewer(self) -> QWidget:
        viewer, side, steps = QWidget(), QVBoxLayout(), QHBoxLayout()

        def button(text: str, then: Callable[[], None], key: Qt.Key | None = None) -> BigButton:
            made = BigButton(text)
            made.clicked.connect(then)
            if key:
                shortcut = QShortcut(QKeySequence(key), viewer)
                shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
                shortcut.activated.connect(made.click)
            return made

        steps.addWidget(button(self.tr("Previous"), self._previous, Qt.Key.Key_Left))
        steps.addWidget(following := button(self.tr("Next"), self._next, Qt.Key.Key_Right))
        following.relabel(following.words, theme.GOLD)
        viewer.setFocusProxy(following)
        side.addStretch()
        side.addWidget(self._place)
        side.addLayout(steps)
        side.addWidget(button(self.tr("Draw it again"), self._again))
        side.addSpacing(28)
        side.addWidget(button(self.tr("Save picture (PNG)"), self._save_png))
        side.addWidget(button(self.tr("Save animation (GIF)"), self._save_gif))
        side.addStretch()
        row = QHBoxLayout(viewer)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(20)
        row.addWidget(self.replay, 1)
        row.addLayout(side)
        return viewer

    def _previous(self) -> None:
        self.open_drawing(self._index - 1)

    def _next(self) -> None:
        self.open_drawing(self._index + 1)

    def _again(self) -> None:
        self.open_drawing(self._index)

    def _save_png(self) -> None:
        self._save_drawing(".png", encode_png)

    def _save_gif(self) -> None:
        self._save_drawing(".gif", encode_gif)

    def _save_drawing(self, suffix: str, encode: Callable[[Artwork], bytes]) -> None:
        drawing = self._drawings[self._index]
        self.saver.offer(self.replay.accessibleName(), suffix, partial(encode, drawing))

    def _save_poster(self) -> None:
        title = self.title.text()
        self.saver.offer(title, ".png", partial(encode_poster, title, self._drawings))
