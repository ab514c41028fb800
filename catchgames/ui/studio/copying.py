"""Asking which pack some cards should be copied to, and copying them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from catchgames.art import theme
from catchgames.cards.copying import copy_cards
from catchgames.cards.limits import PackError
from catchgames.cards.pack import Pack
from catchgames.cards.shelf import Shelf, set_face_down
from catchgames.packtools.importing.cells import cell_text
from catchgames.translation import tr
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.kit.text import label
from catchgames.ui.kit.working import wait_for
from catchgames.ui.studio.controls import button, describe_cards, describe_counts, field
from catchgames.ui.studio.manager import lock_pack
from catchgames.work.job import in_process
from catchgames.work.steps import Steps

_Opener = Callable[[Path], object]


def ask_to_copy(
    over: QWidget, shelf: Shelf, cards: Pack, source: Path | None, face_down: bool, open_pack: _Opener
) -> None:
    """`source` is the pack that the cards are from, which isn't offered."""
    sheet = Sheet(over, tr("Copy {0} to…").format(describe_cards(cards)))

    def copy(target: Path | str) -> None:
        sheet.dismiss()
        steps = _copy_in_steps(shelf, cards, target, face_down)
        wait_for(over, tr("Copying"), steps, partial(_report, over, cards, open_pack), can_cancel=False)

    if targets := [path for path in shelf.paths() if path != source]:
        rows = sheet.add_rows()
        for index, path in enumerate(targets):
            rows.addWidget(button(path.name, partial(copy, path)), *divmod(index, 2))
    name = field(tr("The new pack's name"), tr("My cards"), length=60)
    sheet.column.addWidget(label(tr("A new pack, called"), 17, theme.LILAC))
    sheet.column.addWidget(name)
    sheet.add_button(tr("Cancel"))
    make = sheet.add_button(
        tr("Make the pack"), lambda: copy(cell_text(name.text()) or name.placeholderText()), main=True
    )
    name.returnPressed.connect(make.click)
    sheet.open()
    name.setFocus()


def _copy_in_steps(
    shelf: Shelf, cards: Pack, target: Path | str, face_down: bool
) -> Steps[tuple[Path, int, int]]:
    """`target` is a pack's folder, or the name for a new pack."""
    try:
        if isinstance(target, str):
            target = shelf.create(replace(cards, name=target, puzzles=(), words=()))
        lock = lock_pack(target)
        if face_down:  # or the copies would show what the originals are hiding
            set_face_down(target, True)
    except OSError as error:
        raise PackError(str(error)) from error
    try:
        puzzles, words = yield from in_process(copy_cards, cards, target)
    finally:
        lock.unlock()
    return target, puzzles, words


def _report(over: QWidget, cards: Pack, open_pack: _Opener, result: tuple[Path, int, int]) -> None:
    target, puzzles, words = result
    lines = [tr("{0} copied to {1}.").format(describe_counts(puzzles, words), target.name)]
    if repeats := len(cards.puzzles) + len(cards.every_word) - puzzles - words:
        lines.append(tr("It had {0:,} of them already.").format(repeats))
    sheet = Sheet(over, tr("Copied"))
    sheet.column.addWidget(label(" ".join(lines), 20, wrap=True))
    sheet.add_button(tr("Open that pack"), partial(open_pack, target))
    sheet.add_button(tr("OK"), main=True)
    sheet.open()
