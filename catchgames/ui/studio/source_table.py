"""An imported table as it came, marked with how each row and column is read."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from catchgames.art import theme
from catchgames.packtools.importing.read_table import ReadTable
from catchgames.packtools.importing.reading import Reading, Role
from catchgames.packtools.importing.sources import PREVIEW_ROWS
from catchgames.packtools.importing.table import Row, letter
from catchgames.translation import tr
from catchgames.ui.kit.lists import OPEN_KEYS
from catchgames.ui.kit.rows_model import Index, RowsModel
from catchgames.ui.studio.controls import set_up_table
from catchgames.ui.studio.word_model import MASK

_Role = Qt.ItemDataRole
_HEADINGS = f"""
QTableView {{ gridline-color: {theme.NIGHT.name()}; }}
QHeaderView::section:horizontal {{
    background: {theme.VIOLET.name()}; border-radius: 10px; margin: 3px; padding: 8px 12px;
}}
QTableView::item {{ padding: 0 12px; }}
QHeaderView::section:hover {{ color: {theme.GOLD.name()}; }}
"""


def role_names(reading: Reading) -> dict[Role, str]:
    return {
        "word": tr("Easy word") if reading.holding("hard") else tr("Word"),
        "hard": tr("Hard word"),
        "level": tr("Level"),
        "meaning": tr("Meaning"),
        "accept": tr("Also right"),
        "picture": tr("Picture"),
        "answer": tr("Answer"),
        "hint": tr("Hint"),
        "category": tr("Category"),
        "kind": tr("Kind of puzzle"),
        "nothing": tr("Not used"),
    }


class _SourceModel(RowsModel):
    source: ReadTable
    rows: list[Row]
    columns: list[int]
    """Those that have text."""
    face_down = False

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | QColor | QFont | None:
        if role not in (_Role.DisplayRole, _Role.ForegroundRole, _Role.BackgroundRole, _Role.FontRole):
            return None
        row, column, reading = self.rows[index.row()], self.columns[index.column()], self.source.reading
        is_header = row.number == reading.header
        is_used = (
            reading.is_used
            and reading.holds_cards(row)
            and reading.columns.get(column, "nothing") != "nothing"
        )
        if role == _Role.DisplayRole:
            return MASK if self.face_down and row.cell(column) else row.cell(column)[:200]
        if role == _Role.ForegroundRole:
            return theme.GOLD if is_header else theme.WHITE if is_used else theme.LILAC
        if role == _Role.BackgroundRole:
            return None if is_used else theme.NIGHT
        font = theme.font(18)
        font.setStrikeOut(not is_used and not is_header and row.cell(column)[:1].isalpha())
        return font


class SourceTable(QTableView):
    part_chosen = Signal(object, object)
    """Carries a row's number and a column's index. Either may be None."""

    def __init__(self) -> None:
        super().__init__()
        self._model = _SourceModel(self)
        self.setModel(self._model)
        set_up_table(self, self.tr("Your list"), _HEADINGS)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        headings, numbers = self.horizontalHeader(), self.verticalHeader()
        headings.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        headings.setMinimumSectionSize(150)
        headings.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        for part in (headings, numbers):
            part.setCursor(Qt.CursorShape.PointingHandCursor)
        headings.sectionClicked.connect(self._choose_column)
        numbers.sectionClicked.connect(self._choose_row)
        self.clicked.connect(self._choose_cell)

    def show_table(self, source: ReadTable, face_down: bool) -> None:
        model, reading, rows = self._model, source.reading, source.table.rows[:PREVIEW_ROWS]
        model.setRowCount(0)
        filled = {index for row in rows for index, cell in enumerate(row.cells) if cell}
        model.source, model.face_down = source, face_down
        model.rows, model.columns = rows, sorted(filled | reading.columns.keys())
        names = role_names(reading)
        model.setColumnCount(len(model.columns))
        model.setHorizontalHeaderLabels(
            [f"{letter(index)}: {names[reading.columns.get(index, 'nothing')]}  ▾" for index in model.columns]
        )
        marks = dict.fromkeys(reading.titles, self.tr("left out")) | {reading.header: self.tr("header")}
        model.setVerticalHeaderLabels([f"{row.number}  {marks.get(row.number, '')}" for row in rows])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in OPEN_KEYS and self.currentIndex().isValid():
            self._choose_cell(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _choose_column(self, section: int) -> None:
        self.part_chosen.emit(None, self._model.columns[section])

    def _choose_row(self, section: int) -> None:
        self.part_chosen.emit(self._model.rows[section].number, None)

    def _choose_cell(self, index: Index) -> None:
        self.part_chosen.emit(self._model.rows[index.row()].number, self._model.columns[index.column()])
