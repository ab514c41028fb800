"""What an import left out, and what it was unsure of."""

from dataclasses import dataclass, field
from typing import NamedTuple


class LeftOut(NamedTuple):
    where: str
    reason: str
    text: str = ""
    """The word, answer or file name. It is kept apart so that answers can stay hidden."""

    def line(self, face_down: bool) -> str:
        quoted = f" ({self.text[:60]})" if self.text and not face_down else ""
        return f"{self.where}: {self.reason}{quoted}"


@dataclass
class Report:
    left_out: list[LeftOut] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """How anything that was open to two readings was read. They never quote an answer."""
    unlisted: int = 0
    """How many more were left out than there are lines for."""

    @property
    def count(self) -> int:
        return len(self.left_out) + self.unlisted

    def leave_out(self, where: str, reason: str, text: str = "") -> None:
        self.left_out.append(LeftOut(where, reason, text))

    def lines(self, face_down: bool = False) -> list[str]:
        return [*self.notes, *(left.line(face_down) for left in self.left_out)]
