"""The big buttons that choose the game, and the logo beside them."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from catchgames.art import theme
from catchgames.ui.game import ShownGame
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.pixmaps import paint_cached
from catchgames.ui.kit.shapes import band, centred, inset
from catchgames.ui.kit.text import paint_text

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Logo(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.illustrated = False
        self.setAccessibleName(self.tr("Catch Games"))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.illustrated:
            from catchgames.art.logo import paint_logo

            with QPainter(self) as painter:
                paint_cached(painter, QRectF(self.rect()), "logo", paint_logo)


class Tile(BigButton):
    """A picture above a title and two lines. Tiles share their row evenly, whatever their words."""

    def __init__(self, title: str, colour: QColor = theme.RAISED) -> None:
        super().__init__(title, colour)
        self.lines = "", ""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(120, 100)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paint_face(self, painter: QPainter, face: QRectF, ink: QColor) -> None:
        words = min(face.height() * 0.42, face.width() * 0.44)
        lower = band(face, face.height() - words, words, 8)
        paint_text(painter, band(lower, 0, words * 0.42), self.words, words * 0.33, ink)
        paint_text(painter, band(lower, words * 0.4, words * 0.26), self.lines[0], words * 0.21, ink)
        paint_text(painter, band(lower, words * 0.66, words * 0.24), self.lines[1], words * 0.18, ink)
        if self.illustrated:
            self.paint_picture(painter, inset(band(face, 0, face.height() - words), face.height() * 0.035))

    def paint_picture(self, painter: QPainter, room: QRectF) -> None:
        raise NotImplementedError


class GameTile(Tile):
    def __init__(self, game: ShownGame) -> None:
        super().__init__(game.name)
        self._game, self.lines = game, game.options.tile_lines()
        self.setAccessibleDescription(". ".join(self.lines))
        self.setCheckable(True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self.isChecked():
            event.ignore()  # The game has been picked, so the lobby starts it.
        else:
            super().keyPressEvent(event)

    def paint_picture(self, painter: QPainter, room: QRectF) -> None:
        from catchgames.ui.lobby.posters import paint_poster

        paint = partial(paint_poster, game=self._game, on_teal=self.isChecked())
        paint_cached(painter, room, f"poster {self._game.id} {self.isChecked()}", paint)


class ResumeTile(Tile):
    def __init__(self) -> None:
        super().__init__("", theme.GOLD)
        self.relabel(self.tr("Resume"))

    def offer(self, game: str, scores: str, players: int) -> None:
        self.lines = game, scores if players <= 3 else self.tr("{} players").format(players)
        self.setAccessibleName(self.tr("Resume {game}: {scores}").format(game=game, scores=scores))
        self.update()

    def paint_picture(self, painter: QPainter, room: QRectF) -> None:
        from catchgames.art.props import paint_prop

        side = min(room.width(), room.height()) * 0.8
        paint_prop(painter, "🎬", centred(room.center().x(), room.center().y(), side, side))
