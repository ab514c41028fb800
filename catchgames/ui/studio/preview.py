"""What an import found and what it left out, before anything is changed."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QPlainTextEdit, QWidget

from catchgames.art import theme
from catchgames.cards.pack import Pack
from catchgames.packtools.importing.report import Report
from catchgames.ui.kit import style
from catchgames.ui.kit.page import Panel
from catchgames.ui.kit.text import label
from catchgames.ui.studio.contents import Contents
from catchgames.ui.studio.controls import button, field, holdings

_MOST_LINES = 2000


class ImportPreview(QWidget):
    accepted = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.cards, self._report, self._hidden = Pack(""), Report(), False
        self.contents = Contents(self, editable=False)
        self.found = label("", 26, theme.GOLD, wrap=True)
        self.left_out = label("", 18)
        self.details = QPlainTextEdit(readOnly=True)
        self.details.setAccessibleName(self.tr("Notes, and what was left out"))
        self.details.setStyleSheet(style.FIELD + style.SCROLL_BAR)
        self.details.setFont(theme.font(15))
        self._name_label = label(self.tr("Name the pack"), 16, theme.LILAC)
        self.name = field(self.tr("The pack's name"), length=60)
        self.add = button(self.tr("Keep these cards"), self.accepted.emit, theme.GOLD, pixels=22)
        self.name.returnPressed.connect(self.add.click)
        side = Panel()
        side.setFixedWidth(320)
        for part in (self.found, self.left_out):
            side.column.addWidget(part)
        side.column.addWidget(self.details, 100)
        side.column.addStretch(1)
        for control in (self._name_label, self.name, self.add):
            side.column.addWidget(control)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.contents, 1)
        layout.addWidget(side)
        self.setFocusProxy(self.add)

    def show_import(self, cards: Pack, report: Report, is_new_pack: bool) -> None:
        self.cards, self._report = cards, report
        self.found.setText(holdings(cards))
        count = len(report.left_out)
        self.left_out.setText(
            self.tr("{0:,} left out").format(count) if count else self.tr("Nothing left out")
        )
        self.name.setText(cards.name or self.tr("My cards"))
        self.name.setCursorPosition(0)
        self.add.setEnabled(bool(cards.puzzles or cards.words))
        for part in (self._name_label, self.name):
            part.setVisible(is_new_pack and self.add.isEnabled())
        self.set_hidden(self._hidden)
        self.contents.rewind()
        self.contents.turn_to(cards)

    def set_hidden(self, hidden: bool) -> None:
        self._hidden = hidden
        self.contents.show_pack(self.cards, hidden)
        left_out = self._report.left_out
        lines = replace(self._report, left_out=left_out[:_MOST_LINES]).lines(hidden)
        if len(left_out) > _MOST_LINES:
            lines.append(self.tr("and {0:,} more").format(len(left_out) - _MOST_LINES))
        self.details.setPlainText("\n".join(line[:1].upper() + line[1:] for line in lines))
        self.details.setVisible(bool(lines))
