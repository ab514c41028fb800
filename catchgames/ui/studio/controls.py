"""Small controls that several of the studio's screens use."""

import html
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import QStandardPaths
from PySide6.QtGui import QColor, QGuiApplication, QKeyEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFileDialog,
    QHBoxLayout,
    QHeaderView,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from catchgames.art import theme
from catchgames.cards.card import MAX_TEXT
from catchgames.cards.pack import Pack
from catchgames.keyboard import is_paste
from catchgames.translation import tr
from catchgames.ui.kit import style
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.choosers import Chooser
from catchgames.ui.kit.field import Field
from catchgames.ui.kit.file_dialog import file_dialog, usual_folder
from catchgames.ui.kit.lists import set_up_list
from catchgames.ui.kit.text import text_width


def button(
    text: str, then: Callable[[], object], colour: QColor = theme.RAISED, prop: str = "", pixels: int = 17
) -> BigButton:
    made = BigButton(text, colour, prop=prop, pixels=pixels)
    made.clicked.connect(lambda: then())
    return made


def switch(text: str, prop: str = "") -> BigButton:
    made = BigButton(text, prop=prop, pixels=17)
    made.setCheckable(True)
    return made


def tool_tip(text: str) -> str:
    """Return a user's text as a tool tip, which would otherwise take any tags in it as markup."""
    return text and f"<p>{html.escape(text)}</p>"


class _Field(Field):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Leave a pasted picture or file to the page."""
        data = QGuiApplication.clipboard().mimeData() if is_paste(event) else None
        if data and (data.hasImage() or any(url.isLocalFile() for url in data.urls())):
            event.ignore()
        else:
            super().keyPressEvent(event)


def field(name: str, placeholder: str = "", length: int = MAX_TEXT) -> Field:
    made = _Field(name, length, placeholder or name)
    made.setAcceptDrops(False)  # a dropped file is for the page
    return made


def row(*parts: QWidget | None, spacing: int = 4) -> QHBoxLayout:
    """Lay widgets side by side. None is a gap that stretches."""
    layout = QHBoxLayout()
    layout.setSpacing(spacing)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        else:
            layout.addWidget(part)
    return layout


def column(owner: QWidget, *parts: QWidget | QBoxLayout) -> QVBoxLayout:
    layout = QVBoxLayout(owner)
    layout.setContentsMargins(0, 0, 0, 0)
    for part in parts:
        if isinstance(part, QWidget):
            layout.addWidget(part)
        else:
            layout.addLayout(part)
    return layout


def narrow_chooser(options: Mapping[Any, str], value: object) -> Chooser:
    """Return a chooser in smaller type, for the editor's side columns."""
    made = Chooser(options, value)
    for each in made.buttons.values():
        each.pixels = 15
        each.setMinimumWidth(round(text_width(each.words, each.pixels) * 0.8) + 18)
    return made


def set_up_table(table: QTableView, name: str, extra_style: str) -> None:
    table.setAccessibleName(name)
    table.setStyleSheet(style.TABLE + style.SCROLL_BAR + extra_style)
    table.setTabKeyNavigation(False)
    table.setCornerButtonEnabled(False)
    table.setWordWrap(False)
    table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
    table.verticalHeader().setDefaultSectionSize(38)
    set_up_list(table)


def chosen_option(chooser: Chooser) -> Any:
    return next(option for option, each in chooser.buttons.items() if each.isChecked())


def describe_cards(pack: Pack) -> str:
    return describe_counts(len(pack.puzzles), len(pack.every_word))


def describe_counts(puzzle_count: int, word_count: int) -> str:
    counts = (
        (puzzle_count, tr("1 puzzle"), tr("{0:,} puzzles")),
        (word_count, tr("1 word"), tr("{0:,} words")),
    )
    parts = [one if count == 1 else many.format(count) for count, one, many in counts if count]
    return " · ".join(parts) or tr("No cards")


def choose_files(
    over: QWidget,
    title: str,
    then: Callable[[Sequence[Path]], object],
    mode: QFileDialog.FileMode = QFileDialog.FileMode.ExistingFiles,
    save_as: str = "",
) -> None:
    """Open the system's file chooser without blocking. With `save_as`, it asks where to write a file."""
    documents = usual_folder(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = file_dialog(over, title, str(documents) if save_as else "")
    dialog.setFileMode(QFileDialog.FileMode.AnyFile if save_as else mode)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(save_as).suffix)
        dialog.setNameFilter(f"*{Path(save_as).suffix}")
        dialog.selectFile(save_as)
    dialog.filesSelected.connect(lambda names: then([Path(name) for name in names]))
    dialog.open()
