"""Rendering puzzles to PNG files, without their answers."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QImage, QPainter

from catchgames.art import theme
from catchgames.art.card_art import CardArt, still_image
from catchgames.art.nodes import SceneError
from catchgames.cards.card import Puzzle
from catchgames.cards.pack import Pack, PackError
from catchgames.cards.saving import Progress
from catchgames.ink.images import blank_image

_CARD_PIXELS = 900
_COLUMNS, _ROWS = 4, 3
_CELL, _GAP, _LABEL = QSize(480, 360), 10, 28
_STRIP_SECONDS = (0.4, 0.9, 1.5)


def render_cards(pack: Pack, folder: Path, covers_off: int, progress: Progress) -> list[Path]:
    written = []
    for done, puzzle in enumerate(pack.puzzles):
        progress(done, len(pack.puzzles))
        written.append(_save(_still(pack, puzzle, _CARD_PIXELS, covers_off), folder / f"{puzzle.id}.png"))
    return written


def render_sheets(pack: Pack, folder: Path, covers_off: int, motion: bool, progress: Progress) -> list[Path]:
    """Write contact sheets labelled by id. With `motion`, a card's row adds three frames of its loop."""
    per_sheet = _ROWS if motion else _ROWS * _COLUMNS
    written = []
    for start in range(0, len(pack.puzzles), per_sheet):
        progress(start, len(pack.puzzles))
        cells = []
        for puzzle in pack.puzzles[start : start + per_sheet]:
            cells.append((puzzle.id, _still(pack, puzzle, _CELL.height(), covers_off)))
            if motion:
                art = CardArt(pack.picture(puzzle), _CELL.height())
                cells += [(f"{seconds} s", _frame(art, seconds)) for seconds in _STRIP_SECONDS]
        written.append(_save(_sheet(cells), folder / f"sheet-{start // per_sheet + 1:02}.png"))
    return written


def _still(pack: Pack, puzzle: Puzzle, height: int, covers_off: int) -> QImage:
    try:
        image = still_image(pack.picture(puzzle), height)
    except SceneError as error:
        raise PackError(f"{puzzle.id}: {error}") from error
    if puzzle.kind == "bonus":
        side = height // 3
        with QPainter(image) as painter:
            for window, number in enumerate(puzzle.covers):
                if number > covers_off:
                    painter.fillRect(window % 3 * side, window // 3 * side, side, side, theme.VIOLET)
    return image


def _frame(art: CardArt, seconds: float) -> QImage:
    art.task.finish()
    image = blank_image(art.rect.size())
    with QPainter(image) as painter:
        art.paint(painter, seconds)
    return image


def _sheet(cells: Sequence[tuple[str, QImage]]) -> QImage:
    across, down = _CELL.width() + _GAP, _CELL.height() + _LABEL + _GAP
    sheet = blank_image(
        QSize(across * min(_COLUMNS, len(cells)) + _GAP, down * -(-len(cells) // _COLUMNS) + _GAP)
    )
    sheet.fill(theme.NIGHT)
    with QPainter(sheet) as painter:
        painter.setFont(theme.font(20))
        painter.setPen(theme.WHITE)
        for index, (label, image) in enumerate(cells):
            x, y = _GAP + index % _COLUMNS * across, _GAP + index // _COLUMNS * down
            painter.drawText(QRect(x, y, _CELL.width(), _LABEL), Qt.AlignmentFlag.AlignCenter, label)
            painter.drawImage(x + (_CELL.width() - image.width()) // 2, y + _LABEL, image)
    return sheet


def _save(image: QImage, file: Path) -> Path:
    file.parent.mkdir(parents=True, exist_ok=True)
    if not image.save(str(file), quality=70):
        raise PackError(f"{file}: it can't be written")
    return file
