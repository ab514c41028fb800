"""Taking a pack out of the studio: as a file to send, or as a PDF to print."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QObject, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from catchgames.art import theme
from catchgames.cards.files import safe_name
from catchgames.cards.pack import SUFFIX, Pack, check_pictures_in_steps
from catchgames.cards.saving import save_zip
from catchgames.packtools.printing import print_pack
from catchgames.ui.kit.choosers import Chooser
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.kit.text import label
from catchgames.ui.kit.working import wait_for
from catchgames.ui.studio.controls import choose_files, chosen_option, field
from catchgames.work.job import in_process
from catchgames.work.steps import Steps


class Exporter(QObject):
    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self._over = over

    def send(self, pack: Pack) -> None:
        self._export(pack, self.tr("Save a pack to send"), SUFFIX, save_zip)

    def print(self, pack: Pack) -> None:
        sheet = Sheet(self._over, self.tr("Print and play"))
        names = {"round": self.tr("Picture round and answer key"), "cards": self.tr("Cards to cut out")}
        layouts = Chooser(names, "round" if pack.finished.puzzles else "cards")
        layouts.buttons["round"].setEnabled(bool(pack.finished.puzzles))
        is_us = sheet.locale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
        papers = Chooser({"a4": self.tr("A4"), "letter": self.tr("Letter")}, "letter" if is_us else "a4")
        title = field(self.tr("Title"), length=60)
        title.setText(pack.name)
        for part in (label(self.tr("Title"), 17, theme.LILAC), title, layouts, papers):
            sheet.column.addWidget(part)

        def make() -> None:
            write = partial(print_pack, layout=chosen_option(layouts), size=chosen_option(papers))
            self._export(replace(pack, name=title.text().strip()), self.tr("Save a PDF"), ".pdf", write)

        sheet.add_button(self.tr("Cancel"))
        sheet.add_button(self.tr("Make the PDF"), make, main=True)
        sheet.open()

    def _export(self, pack: Pack, title: str, suffix: str, write: Callable[..., object]) -> None:
        def write_in_steps(file: Path) -> Steps[list[str]]:
            checked = yield from check_pictures_in_steps(pack)
            yield from in_process(write, checked.finished, file)
            return checked.losses()

        def start(files: Sequence[Path]) -> None:
            wait_for(self._over, self.tr("Saving"), write_in_steps(files[0]), partial(self._report, files[0]))

        choose_files(self._over, title, start, save_as=safe_name(pack.name, "pack") + suffix)

    def _report(self, file: Path, losses: list[str]) -> None:
        advice, show, shown = self.tr("It is ready to print."), self.tr("Open it"), file
        if file.suffix != ".pdf":
            advice = self.tr("Send this file to a friend. They can drop it on Catch Games.")
            show, shown = self.tr("Show its folder"), file.parent
        sheet = Sheet(self._over, self.tr("Saved"))
        sheet.column.addWidget(label(str(file), 17, theme.LILAC, wrap=True))
        sheet.column.addWidget(label("\n".join((advice, *losses[:5])), 20, wrap=True))
        sheet.add_button(show, partial(QDesktopServices.openUrl, QUrl.fromLocalFile(shown)))
        sheet.add_button(self.tr("OK"), main=True)
        sheet.open()
