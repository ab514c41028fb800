"""How a table is read, and the parts of that which someone has chosen."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args

from catchgames.packtools.importing.encodings import encoding_name
from catchgames.packtools.importing.table import Row, letter

Role = Literal[
    "word", "hard", "level", "meaning", "picture", "answer", "accept", "hint", "category", "kind", "nothing"
]
ROLES: tuple[Role, ...] = get_args(Role)
WORD_ROLES: tuple[Role, ...] = ("word", "hard", "answer")
SEPARATORS = {
    "tab": "tabs",
    "semicolon": "semicolons",
    "comma": "commas",
    "bar": "bars",
    "dash": "dashes or brackets",
    "bullet": "bullets or numbers",
    "space": "spaces",
    "none": "line ends only",
}


@dataclass(frozen=True)
class Reading:
    encoding: str
    separator: str
    """Like the encoding, it is empty where the source has no need of one."""
    is_used: bool
    header: int
    """A row's number, or 0."""
    titles: frozenset[int]
    """The numbers of other rows that hold no cards: titles, headings and comments."""
    columns: Mapping[int, Role]

    @property
    def makes_puzzles(self) -> bool:
        return {"picture", "answer"} <= set(self.columns.values())

    def holding(self, *roles: Role) -> list[int]:
        return [column for column, role in self.columns.items() if role in roles]

    def holds_cards(self, row: Row) -> bool:
        return row.number != self.header and row.number not in self.titles

    def __str__(self) -> str:
        if not self.is_used:
            return "not used"
        parts = [
            self.encoding and f"encoding {encoding_name(self.encoding)}",
            self.separator and f"divided by {SEPARATORS[self.separator]}",
            f"header in row {self.header}" if self.header else "no header",
            "columns " + " ".join(f"{letter(column)}={role}" for column, role in self.columns.items()),
        ]
        return "; ".join(filter(None, parts))


@dataclass(frozen=True)
class Choices:
    """Whatever is None or missing is guessed."""

    encoding: str | None = None
    separator: str | None = None
    sheets: Mapping[str, bool] = field(default_factory=dict)
    """Whether to use a sheet, by its name or number. The empty name stands for the rest."""
    header: int | None = None
    rows: Mapping[int, bool] = field(default_factory=dict)
    """Whether a row holds cards, by its number."""
    columns: Mapping[str, Role] = field(default_factory=dict)
    """By letter, number or heading. The empty name stands for the rest of the columns of words."""
