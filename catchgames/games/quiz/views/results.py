"""A quiz's results as a CSV file, with a row for each player and card."""

import csv
import io
import re

from catchgames.games.quiz.rules.scoring import points
from catchgames.games.quiz.rules.state import Quiz
from catchgames.play.record import Record
from catchgames.rules.standings import standings
from catchgames.translation import tr

_NOT_PLAINLY_TEXT = re.compile(
    r"[\W\d]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d", re.IGNORECASE
)


def as_text(text: str) -> str:
    """Put an apostrophe before whatever a spreadsheet would take for a formula, a number or a date."""
    return f"'{text}" if _NOT_PLAINLY_TEXT.match(text) else text


def results_csv(record: Record) -> bytes:
    match, file = record.match, io.StringIO()
    plays = (record.state(number).play for number in range(record.cursor, -1, -1))
    cards = next(play for play in plays if isinstance(play, Quiz)).cards[: match.completed]
    won, scores = points(match, range(len(cards))), match.scores()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)  # LibreOffice splits bare text at a semicolon.
    writer.writerow((
        tr("Place"), tr("Player"), tr("Total"), tr("Picture"), tr("Answer"), tr("Typed"), tr("Seconds"),
        tr("Points"),
    ))  # fmt: skip
    for id, place in standings(match):
        player = place, as_text(match.player(id).name), scores[id]
        for at, card in enumerate(cards):
            given = record.submissions(card).get(id)
            typed = (as_text(given.text), round(given.at_ms / 1000, 1)) if given else ("", "")
            answer = as_text(record.dealer.card(card).answer)
            writer.writerow((*player, at + 1, answer, *typed, won.get((id, at), 0)))
    return file.getvalue().encode("utf-8-sig")  # Excel needs the mark to read it as UTF-8.
