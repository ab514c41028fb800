"""Taking a pack out of the studio: as a file to send, or as a PDF to print."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from catchgames.art import theme
from catchgames.cards.files import safe_name, unused_path
from catchgames.cards.pack import SUFFIX, Pack, check_pictures_in_steps
from catchgames.cards.saving import save_zip
from catchgames.packtools.printing import print_pack
from catchgames.translation import tr
from catchgames.ui.kit.choosers import Chooser
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.kit.text import label
from catchgames.ui.kit.working import wait_for
from catchgames.ui.studio.controls import choose_files, chosen_option, field
from catchgames.work.job import in_process
from catchgames.work.steps import Steps


def send_pack(over: QWidget, pack: Pack) -> None:
    _export(over, pack, tr("Save a pack to send"), SUFFIX, save_zip)


def ask_to_print(over: QWidget, pack: Pack) -> None:
    sheet = Sheet(over, tr("Print and play"))
    names = {"round": tr("Picture round and answer key"), "cards": tr("Cards to cut out")}
    layouts = Chooser(names, "round" if pack.finished.puzzles else "cards")
    layouts.buttons["round"].setEnabled(bool(pack.finished.puzzles))
    is_us = sheet.locale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    papers = Chooser({"a4": tr("A4"), "letter": tr("Letter")}, "letter" if is_us else "a4")
    title = field(tr("Title"), length=60)
    title.setText(pack.name)
    for part in (label(tr("Title"), 17, theme.LILAC), title, layouts, papers):
        sheet.column.addWidget(part)

    def make() -> None:
        write = partial(print_pack, layout=chosen_option(layouts), size=chosen_option(papers))
        _export(over, replace(pack, name=title.text().strip()), tr("Save a PDF"), ".pdf", write)

    sheet.add_button(tr("Cancel"))
    sheet.add_button(tr("Make the PDF"), make, main=True)
    sheet.open()


def _export(over: QWidget, pack: Pack, title: str, suffix: str, write: Callable[..., object]) -> None:
    def write_in_steps(file: Path) -> Steps[list[str]]:
        checked = yield from check_pictures_in_steps(pack)
        yield from in_process(write, checked.finished, file)
        return checked.losses()

    def start(files: Sequence[Path]) -> None:
        file = files[0]
        if file.suffix.lower() != suffix:  # the dialog adds no ending to a name such as "St. Ives"
            file = unused_path(file.parent, file.name, suffix)
        wait_for(over, tr("Saving"), write_in_steps(file), partial(_report, over, file))

    choose_files(over, title, start, save_as=safe_name(pack.name, "pack") + suffix)


def _report(over: QWidget, file: Path, losses: list[str]) -> None:
    advice, show, shown = tr("It is ready to print."), tr("Open it"), file
    if file.suffix.lower() == SUFFIX:
        advice = tr("Send this file to a friend. They can drop it on Catch Games.")
        show, shown = tr("Show its folder"), file.parent
    sheet = Sheet(over, tr("Saved"))
    sheet.column.addWidget(label(str(file), 17, theme.LILAC, wrap=True))
    sheet.column.addWidget(label("\n".join((advice, *losses[:5])), 20, wrap=True))
    sheet.add_button(show, partial(QDesktopServices.openUrl, QUrl.fromLocalFile(shown)))
    sheet.add_button(tr("OK"), main=True)
    sheet.open()
