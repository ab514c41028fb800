"""Finding what a small window cuts off or squashes."""

from PySide6.QtCore import QRect
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollArea,
    QSlider,
    QWidget,
)

from catchgames.ink.canvas import InkCanvas

CONTROLS = (QAbstractButton, QLineEdit, QComboBox, QSlider)
SMALLEST_CONTROL, SMALLEST_VIEW = 26, 90
PADDING = 28


def misfits(root):
    """Yield a complaint about each thing on show that can't be seen whole, even by scrolling down."""
    kinds = (*CONTROLS, QLabel, QAbstractScrollArea, InkCanvas)
    shown = [each for each in root.findChildren(QWidget) if isinstance(each, kinds) and each.isVisible()]
    parts = [each for each in shown if not _is_inside_a_control(each)]
    for part in parts:
        if fault := _fault(part, parts):
            name = part.text() if isinstance(part, QLabel) else part.accessibleName()
            yield f"{type(part).__name__} {name[:30]!r} {fault}"


def _parents(widget):
    while widget := widget.parentWidget():
        yield widget


def _is_inside_a_control(widget):
    return any(
        isinstance(each, (*CONTROLS, QAbstractScrollArea)) and not isinstance(each, QScrollArea)
        for each in _parents(widget)
    )


def _fits(text, widget, padding=0):
    return widget.fontMetrics().horizontalAdvance(text) <= widget.width() - padding


def _fault(part, parts):
    box, scrolls = part.rect(), False
    for inner, outer in zip((part, *_parents(part)), _parents(part), strict=False):
        box.translate(inner.pos())
        scrolls |= isinstance(outer.parentWidget(), QScrollArea)
        room = QRect(0, box.top(), outer.width(), box.height()) if scrolls else outer.rect()
        if not (box.isEmpty() or room.contains(box)):
            return "is cut off"
    if any(
        it is not part and it.parent() is part.parent() and it.geometry().intersects(part.geometry())
        for it in parts
    ):
        return "overlaps another"
    if isinstance(part, QLabel):
        wanted = part.heightForWidth(part.width()) if part.wordWrap() else part.sizeHint().height()
        is_narrow = not part.wordWrap() and part.width() < part.sizeHint().width()
        if part.wordWrap() and " " in part.text() and len(part.text()) < 16 and not _fits(part.text(), part):
            return "wraps a few words"
        return "is clipped" if part.text() and (is_narrow or part.height() < wanted - 2) else ""
    if isinstance(part, QLineEdit) and not part.text() and not _fits(part.placeholderText(), part, PADDING):
        return "cuts its hint short"
    if isinstance(part, CONTROLS):
        return "is too small" if min(part.width(), part.height()) < SMALLEST_CONTROL else ""
    wanted = part.widget().height() if isinstance(part, QScrollArea) else SMALLEST_VIEW
    return "shows too little" if part.height() < min(wanted, SMALLEST_VIEW) else ""
