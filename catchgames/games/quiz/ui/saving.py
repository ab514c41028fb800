"""The files that a quiz gives: answer sheets to print, and its results."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QBuffer, QLocale, QRectF, QStandardPaths, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from catchgames.games.quiz.rules.game_rules import card_count
from catchgames.games.quiz.rules.state import ROUND
from catchgames.games.quiz.views.results import results_csv
from catchgames.packtools.paper import LEFT, RIGHT, Paper, PaperSize, pdf_writer
from catchgames.play.model import GameModel
from catchgames.translation import tr
from catchgames.ui.gallery.exports import Encoder
from catchgames.ui.gallery.saver import Saver


def save_results(desk: QWidget, model: GameModel) -> None:
    _offer(desk, model, tr("Picture Quiz results"), ".csv", partial(bytes, results_csv(model.record)))


def save_answer_sheets(desk: QWidget, model: GameModel) -> None:
    names = [player.name for player in model.match.present] or [""]
    is_american = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    encoder = partial(answer_sheets, names, card_count(model.match), "letter" if is_american else "a4")
    _offer(desk, model, tr("Picture Quiz answer sheets"), ".pdf", encoder)


def answer_sheets(names: Sequence[str], cards: int, size: PaperSize) -> bytes:
    """Return a PDF with a page for each team and round."""
    file = QBuffer()
    file.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = pdf_writer(file, tr("Picture Quiz"), size)
    with QPainter(writer) as painter:
        paper = Paper(writer, painter)
        for first in range(0, cards, ROUND):
            numbers = range(first + 1, min(cards, first + ROUND) + 1)
            for name in names:
                lines = paper.cells(1, ROUND + 1, name or tr("Team:"), tr("Picture Quiz"))
                for number in numbers:
                    _draw_line(paper, next(lines), number)
                paper.text(next(lines), tr("Total: ______ out of {}").format(len(numbers)), 7, RIGHT)
    return bytes(file.data().data())


def _draw_line(paper: Paper, box: QRectF, number: int) -> None:
    foot = box.bottom() - 3
    paper.text(QRectF(box.left(), foot - 11, 14, 11), str(number), 8, LEFT)
    paper.outline(QRectF(box.left() + 14, foot, box.width() - 30, 0), Qt.PenStyle.DotLine)
    paper.outline(QRectF(box.right() - 11, foot - 11, 11, 11))


def _offer(desk: QWidget, model: GameModel, name: str, suffix: str, encoder: Encoder) -> None:
    saver = Saver(desk, QStandardPaths.StandardLocation.DocumentsLocation)
    saver.progressed.connect(model.announce)
    saver.offer(name, suffix, encoder)
