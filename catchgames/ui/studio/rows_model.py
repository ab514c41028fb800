"""The base of the studio's models, whose rows live elsewhere and are only counted here."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QStandardItemModel

Index = QModelIndex | QPersistentModelIndex


class RowsModel(QStandardItemModel):
    """It holds no items. A view asks for the count once for each row that it lays out, so Qt keeps that."""

    def flags(self, index: Index) -> Qt.ItemFlag:
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable

    def show_rows(self, count: int) -> None:
        """Announce new contents without a reset, which would lose the view's place."""
        self.setRowCount(count)
        if count:
            self.dataChanged.emit(self.index(0, 0), self.index(count - 1, self.columnCount() - 1))
