"""The big buttons that choose the game."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QSizePolicy

from catchgames.ui.game import ShownGame
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.shapes import band, inset
from catchgames.ui.kit.text import paint_text


class GameTile(BigButton):
    def __init__(self, game: ShownGame) -> None:
        super().__init__(game.name)
        self._game = game
        self._line, self._seats = game.options.tile_lines()
        self.setAccessibleDescription(f"{self._line}. {self._seats}")
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(180, 150)

    def paint_face(self, painter: QPainter, face: QRectF, ink: QColor) -> None:
        words = min(face.height() * 0.4, face.width() * 0.42)
        lower = band(face, face.height() - words, words, 10)
        paint_text(painter, band(lower, 0, words * 0.42), self.words, words * 0.31, ink)
        paint_text(painter, band(lower, words * 0.4, words * 0.26), self._line, words * 0.19, ink)
        paint_text(painter, band(lower, words * 0.64, words * 0.24), self._seats, words * 0.16, ink)
        if self.illustrated:
            from catchgames.ui.lobby.posters import paint_poster

            paint_poster(
                painter, inset(band(face, 0, face.height() - words), 10), self._game, self.isChecked()
            )
