"""The gallery of one game."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QShortcut, QShowEvent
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
        self.grid.clicked.connect(lambda index: self.open_drawing(index.row()))
        self.replay = ReplayView()
        self._place = label("", 20, theme.LILAC)
        self._place.setAlignment(CENTRE)
        self._viewer = self._make_viewer()
        notice = label(self.tr("No drawings in this game."), 28, theme.LILAC)
        notice.setAlignment(CENTRE)
        self._views = QStackedLayout()
        self._views.addWidget(self.grid if drawings else notice)
        self._views.addWidget(self._viewer)
        self.body.addLayout(self._views, 1)
        self.body.addWidget(self.status)
        if drawings:
            self.status.setText(self.tr("Choose a drawing to watch it being drawn, or to save it."))

    def open_drawing(self, index: int) -> None:
        self._index = index % len(self._drawings)
        self._place.setText(self.tr("{0} of {1}").format(self._index + 1, len(self._drawings)))
        self.grid.setCurrentIndex(self.grid.model().index(self._index, 0))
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

    def _make_viewer(self) -> QWidget:
        viewer, side, steps = QWidget(), QVBoxLayout(), QHBoxLayout()

        def button(text: str, then: Callable[[], None], colour: QColor = theme.RAISED) -> BigButton:
            made = BigButton(text, colour)
            made.clicked.connect(then)
            return made

        previous = button(self.tr("Previous"), lambda: self.open_drawing(self._index - 1))
        following = button(self.tr("Next"), lambda: self.open_drawing(self._index + 1), theme.GOLD)
        for key, step in ((Qt.Key.Key_Left, previous), (Qt.Key.Key_Right, following)):
            QShortcut(key, viewer, step.click, context=Qt.ShortcutContext.WidgetWithChildrenShortcut)
            steps.addWidget(step)
        viewer.setFocusProxy(following)
        side.addStretch()
        side.addWidget(self._place)
        side.addLayout(steps)
        side.addWidget(button(self.tr("Draw it again"), lambda: self.open_drawing(self._index)))
        side.addSpacing(28)
        side.addWidget(button(self.tr("Save picture (PNG)"), lambda: self._save_drawing(".png", encode_png)))
        side.addWidget(
            button(self.tr("Save animation (GIF)"), lambda: self._save_drawing(".gif", encode_gif))
        )
        side.addStretch()
        row = QHBoxLayout(viewer)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(20)
        row.addWidget(self.replay, 1)
        row.addLayout(side)
        return viewer

    def _save_drawing(self, suffix: str, encode: Callable[[Artwork], bytes]) -> None:
        drawing = self._drawings[self._index]
        self.saver.offer(self.replay.accessibleName(), suffix, partial(encode, drawing))

    def _save_poster(self) -> None:
        title = self.title.text()
        self.saver.offer(title, ".png", partial(encode_poster, title, self._drawings))
