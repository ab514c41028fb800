"""Rendering puzzles to PNG files, without their answers."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter

from catchgames.art import theme
from catchgames.art.card_art import CardArt, still_image
from catchgames.art.compose import compose
from catchgames.art.covers import window_rect
from catchgames.art.timing import CardTime
from catchgames.cards.card import Puzzle
from catchgames.cards.limits import PackError, errors_about
from catchgames.cards.pack import Pack
from catchgames.cards.saving import Progress
from catchgames.ink.images import blank_image

_CARD_PIXELS = 900
_GAP, _LABEL = 8, 26


class _Grid(NamedTuple):
    columns: int
    rows: int
    height: int


_CONTACTS, _STORYBOARD, _STORYBOARDS = _Grid(4, 3, 360), _Grid(4, 4, 300), _Grid(7, 6, 204)
_LOOP_SECONDS = 3
"""How much of its loop a storyboard shows, for a card with no story."""

_Cell = tuple[str, QImage]


class Rendering(NamedTuple):
    covers_off: int = 9
    at: float | None = None
    """The moment of the story to show in place of the still."""
    motion: bool = False
    """Whether to show a storyboard."""


def render_cards(pack: Pack, folder: Path, rendering: Rendering, progress: Progress) -> list[Path]:
    written = []
    for done, puzzle in enumerate(pack.puzzles):
        progress(done, len(pack.puzzles))
        if rendering.motion:
            count = _STORYBOARD.columns * _STORYBOARD.rows
            image = _sheet(_storyboard(pack, puzzle, _STORYBOARD.height, count, rendering), _STORYBOARD)
        else:
            image = _picture(pack, puzzle, _CARD_PIXELS, rendering)
        written.append(_save(image, folder / f"{puzzle.id}.png"))
    return written


def render_sheets(pack: Pack, folder: Path, rendering: Rendering, progress: Progress) -> list[Path]:
    """Write contact sheets labelled by id. A storyboard takes a row."""
    grid = _STORYBOARDS if rendering.motion else _CONTACTS
    per_sheet = grid.rows if rendering.motion else grid.rows * grid.columns
    written = []
    for start in range(0, len(pack.puzzles), per_sheet):
        progress(start, len(pack.puzzles))
        cells = []
        for puzzle in pack.puzzles[start : start + per_sheet]:
            if rendering.motion:
                cells += _storyboard(pack, puzzle, grid.height, grid.columns, rendering)
            else:
                cells.append((puzzle.id, _picture(pack, puzzle, grid.height, rendering)))
        written.append(_save(_sheet(cells, grid), folder / f"sheet-{start // per_sheet + 1:02}.png"))
    return written


def _storyboard(pack: Pack, puzzle: Puzzle, height: int, count: int, rendering: Rendering) -> list[_Cell]:
    """Return frames evenly spaced from the first second, and then the still."""
    art = _art(pack, puzzle, height)
    end = art.length or _LOOP_SECONDS
    first = min(1, end / 2)
    times = [round(first + (end - first) * step / (count - 1), 1) for step in range(count - 1)]
    cells = [(f"{puzzle.id}   {time:g} s", art.frame(CardTime(time, time))) for time in times]
    cells.append((f"{puzzle.id}   whole at {round(art.length, 2):g} s", art.frame()))
    return [(label, _covered(image, puzzle, rendering.covers_off)) for label, image in cells]


def _picture(pack: Pack, puzzle: Puzzle, height: int, rendering: Rendering) -> QImage:
    if rendering.at is None:
        with errors_about(puzzle.id):
            image = still_image(pack.picture(puzzle), height)
    else:
        image = _art(pack, puzzle, height).frame(CardTime(rendering.at, rendering.at))
    return _covered(image, puzzle, rendering.covers_off)


def _art(pack: Pack, puzzle: Puzzle, height: int) -> CardArt:
    with errors_about(puzzle.id):
        compose(picture := pack.picture(puzzle), unfolds=True)  # CardArt would hide a fault
    art = CardArt(picture, height, unfolds=True)
    art.task.finish()
    return art


def _covered(image: QImage, puzzle: Puzzle, covers_off: int) -> QImage:
    if puzzle.kind == "bonus":
        with QPainter(image) as painter:
            for window, number in enumerate(puzzle.covers):
                if number > covers_off:
                    painter.fillRect(window_rect(QRectF(image.rect()), window), theme.VIOLET)
    return image


def _sheet(cells: Sequence[_Cell], grid: _Grid) -> QImage:
    width = grid.height * 4 // 3
    across, down = width + _GAP, grid.height + _LABEL + _GAP
    columns, rows = min(grid.columns, len(cells)), -(-len(cells) // grid.columns)
    sheet = blank_image(QSize(across * columns + _GAP, down * rows + _GAP))
    sheet.fill(theme.NIGHT)
    with QPainter(sheet) as painter:
        painter.setFont(theme.font(19))
        painter.setPen(theme.WHITE)
        for index, (label, image) in enumerate(cells):
            x, y = _GAP + index % columns * across, _GAP + index // columns * down
            painter.drawText(QRect(x, y, width, _LABEL), Qt.AlignmentFlag.AlignCenter, label)
            painter.drawImage(x + (width - image.width()) // 2, y + _LABEL, image)
    return sheet


def _save(image: QImage, file: Path) -> Path:
    file.parent.mkdir(parents=True, exist_ok=True)
    if not image.save(str(file), quality=70):
        raise PackError(f"{file}: it can't be written")
    return file
