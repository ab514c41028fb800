"""Asking which pack some cards should be copied to, and copying them."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from catchgames.art import theme
from catchgames.cards.copying import copy_cards
from catchgames.cards.limits import PackError
from catchgames.cards.pack import Pack
from catchgames.cards.shelf import Shelf, set_face_down
from catchgames.packtools.importing.cells import cell_text
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.kit.text import label
from catchgames.ui.kit.working import wait_for
from catchgames.ui.studio.controls import button, count_cards, field, holdings
from catchgames.ui.studio.manager import lock_pack
from catchgames.work.job import in_process
from catchgames.work.steps import Steps


class Copier(QObject):
    pack_chosen = Signal(object)

    def __init__(self, over: QWidget, shelf: Shelf) -> None:
        super().__init__(over)
        self._over, self._shelf = over, shelf

    def ask(self, cards: Pack, source: Path | None, face_down: bool) -> None:
        sheet = Sheet(self._over, self.tr("Copy {0} to…").format(holdings(cards)))

        def copy(target: Path | str) -> None:
            sheet.dismiss()
            steps = self._copy_in_steps(cards, target, face_down)
            wait_for(self._over, self.tr("Copying"), steps, partial(self._report, cards), can_cancel=False)

        if targets := [path for path in self._shelf.paths() if path != source]:
            rows = sheet.add_rows()
            for index, path in enumerate(targets):
                rows.addWidget(button(path.name, partial(copy, path)), *divmod(index, 2))
        name = field(self.tr("The new pack's name"), self.tr("My cards"), length=60)
        sheet.column.addWidget(label(self.tr("A new pack, called"), 17, theme.LILAC))
        sheet.column.addWidget(name)
        sheet.add_button(self.tr("Cancel"))
        make = sheet.add_button(
            self.tr("Make the pack"),
            lambda: copy(cell_text(name.text()) or name.placeholderText()),
            main=True,
        )
        name.returnPressed.connect(make.click)
        sheet.open()
        name.setFocus()

    def _copy_in_steps(
        self, cards: Pack, target: Path | str, face_down: bool
    ) -> Steps[tuple[Path, int, int]]:
        """`target` is a pack's folder, or the name for a new pack."""
        try:
            if isinstance(target, str):
                target = self._shelf.create(replace(cards, name=target, puzzles=(), words=()))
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

    def _report(self, cards: Pack, result: tuple[Path, int, int]) -> None:
        target, puzzles, words = result
        lines = [self.tr("{0} copied to {1}.").format(count_cards(puzzles, words), target.name)]
        if repeats := len(cards.puzzles) + len(cards.every_word) - puzzles - words:
            lines.append(self.tr("It had {0:,} of them already.").format(repeats))
        sheet = Sheet(self._over, self.tr("Copied"))
        sheet.column.addWidget(label(" ".join(lines), 20, wrap=True))
        sheet.add_button(self.tr("Open that pack"), partial(self.pack_chosen.emit, target))
        sheet.add_button(self.tr("OK"), main=True)
        sheet.open()
