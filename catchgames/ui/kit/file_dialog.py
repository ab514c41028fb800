"""The system's file chooser, or Qt's own in the show's colours where the system has none."""

from pathlib import Path

from PySide6.QtCore import QSize, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from catchgames.ui.kit import style


def usual_folder(kind: QStandardPaths.StandardLocation) -> Path:
    folder = Path(QStandardPaths.writableLocation(kind))
    return folder if folder.is_absolute() and folder.is_dir() else Path.home()


def file_dialog(over: QWidget, title: str, start_at: str) -> QFileDialog:
    """Return a dialog that deletes itself once it is closed."""
    dialog = QFileDialog(over, title, start_at)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setStyleSheet(style.FILE_DIALOG)
    dialog.setViewMode(QFileDialog.ViewMode.List)
    dialog.resize(QSize(860, 540).boundedTo(over.window().size()))
    return dialog
