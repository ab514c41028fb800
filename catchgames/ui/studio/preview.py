"""What an import found and what it left out, before anything is changed."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QPlainTextEdit, QStackedWidget, QWidget

from catchgames.art import theme
from catchgames.cards.pack import Pack
from catchgames.packtools.importing.report import Report
from catchgames.packtools.importing.sources import Chosen, Imported
from catchgames.ui.kit import style
from catchgames.ui.kit.choosers import Chooser
from catchgames.ui.kit.page import Panel
from catchgames.ui.kit.text import label
from catchgames.ui.studio.contents import Contents
from catchgames.ui.studio.controls import button, column, describe_cards, field, row
from catchgames.ui.studio.reading_editor import ReadingEditor

_LIST, _CARDS = range(2)


class ImportPreview(QWidget):
    accepted = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.cards, self._report, self._face_down = Pack(""), Report(), False
        self.contents = Contents(self, editable=False)
        self.reading = ReadingEditor(self)
        self.tabs = Chooser({_LIST: self.tr("Your list"), _CARDS: self.tr("The cards")}, _LIST)
        self._views = QStackedWidget(self)
        self._views.addWidget(self.reading)
        self._views.addWidget(self.contents)
        self.tabs.chosen.connect(self._views.setCurrentIndex)
        column(main := QWidget(self), row(self.tabs, None), self._views)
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
        self._side = side = Panel()
        for part in (self.found, self.left_out):
            side.column.addWidget(part)
        side.column.addWidget(self.details, 100)
        side.column.addStretch(1)
        for control in (self._name_label, self.name, self.add):
            side.column.addWidget(control)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(main, 1)
        layout.addWidget(side)
        self.setFocusProxy(self.add)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._side.setFixedWidth(min(320, self.width() // 3))

    def show_import(self, imported: Imported, chosen: Chosen, is_new_pack: bool) -> None:
        """If anything has been chosen, it is the same import read again, and the name and tab stay."""
        cards, report, tables = imported
        self.cards, self._report = cards, report
        self.found.setText(describe_cards(cards))
        left_out = self.tr("{0:,} left out") if report.count else self.tr("Nothing left out")
        self.left_out.setText(left_out.format(report.count))
        self.add.setEnabled(bool(cards.puzzles or cards.words))
        for part in (self._name_label, self.name):
            part.setVisible(is_new_pack and self.add.isEnabled())
        self.reading.show_tables(tables, chosen)
        self._show_cards()
        self.contents.scroll_to_start()
        self.contents.show_tab_of(cards)
        if not chosen:
            self.name.setText(cards.name or self.tr("My cards"))
            self.name.setCursorPosition(0)
            self.tabs.buttons[_LIST if tables and not cards.puzzles else _CARDS].click()
            self.tabs.setVisible(bool(tables))

    def show_face_down(self, face_down: bool) -> None:
        self._face_down = face_down
        self.reading.show_face_down(face_down)
        self._show_cards()

    def _show_cards(self) -> None:
        self.contents.show_pack(self.cards, self._face_down)
        lines = self._report.lines(self._face_down)
        if self._report.unlisted:
            lines.append(self.tr("and {0:,} more").format(self._report.unlisted))
        self.details.setPlainText("\n\n".join(line[:1].upper() + line[1:] for line in lines))
        self.details.setVisible(bool(lines))
