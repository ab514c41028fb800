"""Print-and-play: a picture round with its answer key, or cards to cut out."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from catchgames.art import theme
from catchgames.art.card_art import paint_picture
from catchgames.art.props import paint_prop
from catchgames.cards.card import Puzzle, WordCard
from catchgames.cards.files import atomic_path
from catchgames.cards.limits import PackError, errors_about
from catchgames.cards.pack import Pack
from catchgames.cards.saving import Progress, unwatched
from catchgames.cards.scene import CARD_HEIGHT
from catchgames.cards.word_props import word_prop
from catchgames.packtools.offscreen import start_qt
from catchgames.packtools.paper import FAINT, LEFT, Paper, PaperSize, pdf_writer
from catchgames.translation import tr
from catchgames.work.steps import finish

Layout = Literal["round", "cards"]
_CATEGORY_HEIGHT = 6
_CUT, _FOLD = Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine


def print_pack(
    pack: Pack, target: Path, layout: Layout, size: PaperSize, progress: Progress = unwatched
) -> int:
    """Write a PDF, and return its number of pages."""
    total = len(pack.puzzles) + (len(pack.words) if layout == "cards" else 0)
    if not total:
        raise PackError(f"{pack.name} has no {'pictures' if layout == 'round' else 'cards'} to print")
    start_qt()
    with atomic_path(target) as draft:
        writer = pdf_writer(str(draft), pack.name, size)
        with QPainter(writer) as painter:
            paper = Paper(writer, painter)
            for done, _ in enumerate((_round if layout == "round" else _cut_outs)(paper, pack)):
                progress(done, total)
    return paper.pages


def _round(paper: Paper, pack: Pack) -> Iterator[None]:
    grid = (2, 3) if len(pack.puzzles) <= 6 else (3, 4)
    heading = _CATEGORY_HEIGHT if any(puzzle.category for puzzle in pack.puzzles) else 0
    cells = paper.cells(*grid, pack.name, tr("Team: ") + "_" * 22)
    for number, (puzzle, cell) in enumerate(zip(pack.puzzles, cells, strict=False), 1):
        yield
        inner = cell.adjusted(2, 0, -2, -3)
        inner.setHeight(min(inner.height(), inner.width() * 0.75 + 12 + heading))
        _picture(paper, pack, puzzle, inner.adjusted(0, 0, 0, -12), heading)
        paper.text(QRectF(inner.x(), inner.bottom() - 6, 12, 6), f"{number}.", 4.5, LEFT)
        paper.outline(QRectF(inner.x(), inner.bottom(), inner.width(), 0))
    paper.end_sheet(tr("This page is blank on purpose."))
    lines = paper.cells(1, 30, tr("Answers"), pack.name)
    for number, (puzzle, line) in enumerate(zip(pack.puzzles, lines, strict=False), 1):
        paper.text(line, f"{number}.", 4.5, LEFT, FAINT)
        paper.text(line.adjusted(14, 0, -line.width() * 0.42, 0), puzzle.answer, 4.5, LEFT)
        paper.text(line.adjusted(line.width() * 0.6, 0, 0, 0), _also(puzzle), 3.2, LEFT, FAINT)


def _cut_outs(paper: Paper, pack: Pack) -> Iterator[None]:
    advice = tr("Cut on the solid lines and fold on the dashes")
    for puzzle, cell in zip(pack.puzzles, paper.cells(1, 4, pack.name, advice), strict=False):
        yield
        paper.outline(cell, _CUT)
        paper.outline(QRectF(cell.center().x(), cell.y(), 0, cell.height()), _FOLD)
        front = cell.adjusted(4, 4, -cell.width() / 2 - 4, -4)
        _picture(paper, pack, puzzle, front, _CATEGORY_HEIGHT if puzzle.category else 0)
        back = front.translated(cell.width() / 2, 0)
        paper.text(back.adjusted(0, 0, 0, -22), puzzle.answer, 8)
        hint = puzzle.hint and tr("Hint: {0}").format(puzzle.hint)
        small_print = "\n".join(filter(None, (_also(puzzle), hint)))
        paper.text(back.adjusted(0, back.height() - 20, 0, 0), small_print, 3.6, colour=FAINT)
    advice = tr("Cut on the solid lines")
    for card, cell in zip(pack.words, paper.cells(3, 7, pack.name, advice), strict=False):
        yield
        paper.outline(cell, _CUT)
        _word_card(paper, card, cell.adjusted(4, 3, -4, -3))


def _also(puzzle: Puzzle) -> str:
    return tr("Also: {0}").format("; ".join(puzzle.accept)) if puzzle.accept else ""


def _picture(paper: Paper, pack: Pack, puzzle: Puzzle, room: QRectF, heading: float) -> None:
    """Paint a puzzle, with its category in the top `heading` millimetres."""
    if puzzle.category:
        paper.text(QRectF(room.x(), room.y(), room.width(), heading), puzzle.category, 4, colour=theme.VIOLET)
    picture, room = pack.picture(puzzle), room.adjusted(0, heading, 0, 0)
    box = QRectF(room)
    box.setSize(QSizeF(picture.width, CARD_HEIGHT).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
    box.moveCenter(room.center())
    with errors_about(puzzle.id):
        finish(paint_picture(paper.painter, picture, box))
    paper.outline(box)


def _word_card(paper: Paper, card: WordCard, room: QRectF) -> None:
    levels = tr("Easy"), tr("Hard")
    height = room.height() / len(card.words)
    for index, word in enumerate(card.words):
        box = QRectF(room.x(), room.y() + index * height, room.width(), height)
        if prop := word_prop(word):
            paint_prop(paper.painter, prop, QRectF(box.right() - 10, box.center().y() - 5, 10, 10))
            box.adjust(0, 0, -11, 0)
        size, align = 7.0, Qt.AlignmentFlag.AlignCenter
        if len(card.words) > 1:
            paper.text(box, levels[index], 2.8, LEFT, theme.VIOLET)
            box, size, align = box.adjusted(10, 0, 0, 0), 5.5, LEFT
        if word.meaning:
            paper.text(box.adjusted(0, height * 0.58, 0, 0), word.meaning, 3, align, FAINT)
            box.setHeight(height * 0.58)
        paper.text(box, word.word, size, align)
