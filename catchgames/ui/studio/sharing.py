"""Taking a pack out of the studio: as a file to send, or as a PDF to print."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QObject, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from catchgames.art import theme
from catchgames.cards.files import safe_name
from catchgames.cards.pack import SUFFIX, Pack
from catchgames.cards.saving import save_zip
from catchgames.ui.kit.choosers import Chooser
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.kit.text import label
from catchgames.ui.kit.working import wait_for
from catchgames.ui.studio.controls import choose_files
from catchgames.work.job import in_process


class Sharing(QObject):
    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self._over = over

    def send(self, pack: Pack) -> None:
        name = safe_name(pack.name, "pack") + SUFFIX
        choose_files(self._over, self.tr("Save a pack to send"), partial(self._send, pack), save_as=name)

    def print(self, pack: Pack) -> None:
        sheet = Sheet(self._over, self.tr("Print and play"))
        names = {"round": self.tr("Picture round and answer key"), "cards": self.tr("Cards to cut out")}
        layouts = Chooser(names, "round" if pack.puzzles else "cards")
        layouts.buttons["round"].setEnabled(bool(pack.puzzles))
        is_american = sheet.locale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
        papers = Chooser(
            {"a4": self.tr("A4"), "letter": self.tr("Letter")}, "letter" if is_american else "a4"
        )
        sheet.column.addWidget(layouts)
        sheet.column.addWidget(papers)

        def ask_where() -> None:
            layout = "round" if layouts.buttons["round"].isChecked() else "cards"
            paper = "a4" if papers.buttons["a4"].isChecked() else "letter"
            then, name = partial(self._print, pack, layout, paper), safe_name(pack.name, "pack") + ".pdf"
            choose_files(self._over, self.tr("Save a PDF"), then, save_as=name)

        sheet.add_button(self.tr("Cancel"))
        sheet.add_button(self.tr("Make the PDF"), ask_where, main=True)
        sheet.open()

    def _send(self, pack: Pack, files: Sequence[Path]) -> None:
        advice = self.tr("Send this file to a friend. They can drop it on Catch Games.")
        done = partial(self._saved, files[0], advice, self.tr("Show its folder"), files[0].parent)
        wait_for(self._over, self.tr("Packing"), in_process(save_zip, pack, files[0]), done)

    def _print(self, pack: Pack, layout: str, paper: str, files: Sequence[Path]) -> None:
        from catchgames.packtools.printing import print_pack

        done = partial(self._saved, files[0], self.tr("It is ready to print."), self.tr("Open it"), files[0])
        wait_for(
            self._over, self.tr("Making the PDF"), in_process(print_pack, pack, files[0], layout, paper), done
        )

    def _saved(self, file: Path, advice: str, show: str, shown: Path, _result: object) -> None:
        sheet = Sheet(self._over, self.tr("Saved"))
        sheet.column.addWidget(label(str(file), 17, theme.LILAC, wrap=True))
        sheet.column.addWidget(label(advice, 20, wrap=True))
        sheet.add_button(show, partial(QDesktopServices.openUrl, QUrl.fromLocalFile(shown)))
        sheet.add_button(self.tr("OK"), main=True)
        sheet.open()
