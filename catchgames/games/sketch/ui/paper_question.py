"""The lobby's one question for a party without enough phones: paper, or passing the pen."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QHBoxLayout, QWidget

from catchgames.art import theme
from catchgames.art.props import paint_prop
from catchgames.games.sketch.rules.turns import turns_left
from catchgames.rules.state import Match
from catchgames.translation import tr
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.shapes import band, centred
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.kit.text import paint_text
from catchgames.ui.lobby.advice import duration

_SECONDS_A_HEAT, _SECONDS_OF_GUESSING = 22, 35  # rough guesses, not measurements


def seconds_for(match: Match, heats: int) -> int:
    return turns_left(match) * (heats * _SECONDS_A_HEAT + _SECONDS_OF_GUESSING)


def ask_about_paper(over: QWidget, match: Match, phones: int, start: Callable[[Match], object]) -> None:
    sheet, count = Sheet(over, tr("How will you draw?"), 860), len(match.players)
    sheet.column.addLayout(row := QHBoxLayout())
    ways, pen_heats = [], min(count - 1, count - phones + 1)
    for paper, heats, title, line, props in (
        ("some", 1, tr("All at once, with paper"), tr("A real race. Everyone needs a pencil."), "📝📝📝"),
        ("none", pen_heats, tr("Pass the pen"), tr("One at a time, at the computer."), "🖊💻"),
    ):
        minutes = duration(seconds_for(match, heats))
        ways.append(button := _Way(title, line, minutes, props))
        button.clicked.connect(sheet.dismiss)
        button.clicked.connect(partial(start, replace(match, settings=replace(match.settings, paper=paper))))
        row.addWidget(button)
    sheet.add_button(tr("Back"))
    sheet.open()
    ways[0].setFocus()


class _Way(BigButton):
    def __init__(self, title: str, line: str, minutes: str, props: str) -> None:
        super().__init__(title)
        self._line, self._minutes, self._props = line, minutes, props
        self.setAccessibleDescription(f"{line} {minutes}")

    def sizeHint(self) -> QSize:
        return QSize(self.pixels * 17, self.pixels * 12)

    def paint_face(self, painter: QPainter, face: QRectF, ink: QColor) -> None:
        unit = face.height() / 12
        for index, prop in enumerate(self._props):
            x = face.center().x() + (index - (len(self._props) - 1) / 2) * unit * 4.4
            paint_prop(painter, prop, centred(x, face.top() + unit * 3.2, unit * 4, unit * 4))
        paint_text(painter, band(face, unit * 6, unit * 2, 10), self.words, unit * 1.4, ink)
        paint_text(painter, band(face, unit * 8, unit * 1.5, 10), self._line, unit * 0.9, ink)
        paint_text(painter, band(face, unit * 9.6, unit * 1.8, 10), self._minutes, unit * 1.1, theme.GOLD)
