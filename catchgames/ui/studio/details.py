"""The words that go with a puzzle, and its kind."""

from functools import partial

from PySide6.QtCore import Signal

from catchgames.art import theme
from catchgames.cards.card import Puzzle
from catchgames.packtools.importing.cells import cell_text, split_variants
from catchgames.ui.kit.page import Panel
from catchgames.ui.kit.scroll import Scroll
from catchgames.ui.kit.text import CENTRE, label
from catchgames.ui.studio.controls import column, field, narrow_chooser
from catchgames.ui.studio.filter_bar import kind_names


class Details(Panel):
    edited = Signal(object, object)
    """The name of one of a puzzle's fields, and its new value."""

    def __init__(self) -> None:
        super().__init__()
        self.answer = field(self.tr("Answer"), self.tr("Type it here…"))
        self.accept = field(self.tr("Also right"), self.tr("Any, with commas"))
        self.hint = field(self.tr("Hint"), self.tr("Optional"))
        self.explanation = field(self.tr("Explanation"), self.tr("Optional"))
        self.category = field(self.tr("Category"), self.tr("A category to show (optional)"), 60)
        """The editor lays this one out, above the card."""
        self.category.setAlignment(CENTRE)
        self._fields = {
            name: getattr(self, name) for name in ("answer", "accept", "hint", "explanation", "category")
        }
        self.column.setContentsMargins(8, 10, 8, 10)
        self.column.setSpacing(4)
        self.column.addWidget(scroll := Scroll(), 1)
        self.form = column(scroll.content)
        self.form.setSpacing(4)
        for name, box in self._fields.items():
            box.textEdited.connect(partial(self._type, name))
        for box in (self.answer, self.accept, self.hint, self.explanation):
            colour = theme.GOLD if box is self.answer else theme.LILAC
            self.form.addWidget(label(box.accessibleName(), 16, colour))
            self.form.addWidget(box)
        self.kind = narrow_chooser(kind_names(), "regular")
        self.form.addSpacing(4)
        self._about_kind = label("", 14, theme.LILAC, wrap=True)
        for part in (self.kind, self._about_kind):
            self.form.addWidget(part)

    def show_puzzle(self, puzzle: Puzzle) -> None:
        for name, box in self._fields.items():
            if _value(name, box.text()) != (value := getattr(puzzle, name)):
                box.setText("; ".join(value) if name == "accept" else value)
                box.setCursorPosition(0)
        self.kind.set_value(puzzle.kind)
        about = {
            "regular": self.tr("An ordinary picture."),
            "super": self.tr("A hard one, for the last round."),
            "bonus": self.tr("Square, behind nine covers."),
        }
        self._about_kind.setText(about[puzzle.kind])

    def _type(self, name: str, text: str) -> None:
        self.edited.emit(name, _value(name, text))


def _value(name: str, text: str) -> str | tuple[str, ...]:
    return split_variants(cell_text(text)) if name == "accept" else cell_text(text)
