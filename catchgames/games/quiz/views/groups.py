"""A card's answers, with those that say the same thing together. They are for the quizmaster alone."""

from collections import defaultdict
from typing import NamedTuple

from catchgames.games.quiz.rules.moves import Judge
from catchgames.games.quiz.rules.scoring import counts
from catchgames.games.quiz.rules.state import Checking, quiz_of
from catchgames.play.record import Record
from catchgames.rules.matching import Grade, plain
from catchgames.rules.moves import PlayerId
from catchgames.translation import tr

_DOUBTFUL_FIRST = ("close", "wrong", "right")


class Group(NamedTuple):
    text: str
    grade: Grade
    players: tuple[PlayerId, ...]
    counts: bool

    @property
    def reversal(self) -> Judge:
        return Judge(self.players, not self.counts)


def grade_names() -> dict[Grade, str]:
    return {"close": tr("Close"), "wrong": tr("Wrong"), "right": tr("Right")}


def groups(record: Record, checking: Checking) -> list[Group]:
    """Return the close ones, the wrong and then the right, each with the commonest first."""
    given = record.submissions(quiz_of(record.match).card)
    alike: defaultdict[tuple[Grade, str], list[PlayerId]] = defaultdict(list)
    for player, submission in sorted(given.items()):
        alike[submission.grade, plain(submission.text) or submission.text].append(player)
    found = (
        Group(given[ids[0]].text, grade, tuple(ids), counts(checking, ids[0], given[ids[0]]))
        for (grade, _), ids in alike.items()
    )
    return sorted(found, key=lambda group: (_DOUBTFUL_FIRST.index(group.grade), -len(group.players)))
