"""The base of models whose rows live elsewhere and are only counted here."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex
from PySide6.QtGui import QStandardItemModel

Index = QModelIndex | QPersistentModelIndex


class RowsModel(QStandardItemModel):
    """Subclasses give `data`. Qt keeps the row count, since a view asks for it once for every row."""

    def show_rows(self, count: int) -> None:
        """Announce new contents without a reset, which would lose the view's place."""
        self.setRowCount(count)
        if count:
            self.dataChanged.emit(self.index(0, 0), self.index(count - 1, self.columnCount() - 1))
