"""A line to type on."""

from PySide6.QtWidgets import QLineEdit

from catchgames.ui.kit import style


class Field(QLineEdit):
    def __init__(self, name: str, length: int, placeholder: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMaxLength(length)
        self.setPlaceholderText(placeholder)
        self.setStyleSheet(style.FIELD)
