"""Word cards from a table."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest

from catchgames.cards.card import MAX_TEXT, Word, WordCard, word_key
from catchgames.cards.library import find_prop
from catchgames.cards.limits import MAX_WORDS, PackError
from catchgames.cards.word_props import word_prop
from catchgames.packtools.importing.cells import without_article, without_marker
from catchgames.packtools.importing.headings import is_label, level_of
from catchgames.packtools.importing.read_table import ReadTable
from catchgames.packtools.importing.reading import WORD_ROLES, Reading, Role
from catchgames.packtools.importing.report import Report
from catchgames.packtools.importing.table import Row, most

_Details = dict[Role, list[int]]


class WordReader:
    """Reads any number of tables, leaving out words that it has met before."""

    def __init__(self, report: Report, known: Iterable[WordCard]) -> None:
        self._report = report
        self._met = {word_key(word.word): "a word in the pack" for card in known for word in card.words}

    def cards(self, source: ReadTable) -> list[WordCard]:
        """Pair each row's own easy and hard words if it has both columns, or else all of them in order."""
        has_pairs = len(source.reading.holding("hard")) == len(source.reading.holding("word")) == 1
        rows = list(self._rows(source))
        cards = []
        for group in rows if has_pairs else [[word for row in rows for word in row]]:
            easy = [word for word, is_hard in group if not is_hard]
            hard = [word for word, is_hard in group if is_hard]
            cards += [WordCard(*pair) for pair in zip_longest(easy, hard)]
        return cards

    def _rows(self, source: ReadTable) -> Iterator[list[tuple[Word, bool]]]:
        """Yield each row's words, with whether each is hard."""
        reading, columns = source.reading, _details(source.reading)
        sample = (
            row.cell(index)
            for row in filter(reading.holds_cards, source.table.rows[:200])
            for index in columns
        )
        share = 0.2 if reading.holding("meaning") else 0.5  # or "Los Angeles" would accept "Angeles"
        is_vocabulary = most((without_article(text) != text for text in sample if text), share)
        section = level_of(source.table.sheet) if not source.table.sheet.isdecimal() else None
        for row, holds_cards in source.rows(self._report, ("hint", "category", "kind")):
            first = row.filled[0].lstrip("# ")
            has_label = holds_cards and len(row.filled) > 2 and is_label(first)
            if not holds_cards or has_label:
                section = level_of(first) or (section if not is_label(first) and not has_label else None)
            if not holds_cards:
                continue
            level, words = source.level(row, "easy") or section or 1, []
            if not any(map(row.cell, columns)):
                self._report.leave_out(source.where(row), "it has no word", ", ".join(row.filled))
                continue
            for index, details in columns.items():
                try:
                    if has_label and row.cell(index) == first:
                        raise PackError("it was taken as a heading")
                    if word := self._word(source, row, index, details, is_vocabulary):
                        words.append((word, level > 1 or reading.columns[index] == "hard"))
                except PackError as error:
                    self._report.leave_out(source.where(row), str(error), row.cell(index))
            if len(self._met) > MAX_WORDS:
                raise PackError(
                    f"a pack holds up to {MAX_WORDS:,} words, and {source.where(row)} goes past that"
                )
            yield words

    def _word(
        self, source: ReadTable, row: Row, index: int, details: _Details, is_vocabulary: bool
    ) -> Word | None:
        """Raise PackError with the reason for leaving a word out."""
        extra = {role: "; ".join(filter(None, map(row.cell, columns))) for role, columns in details.items()}
        if not (text := without_marker(row.cell(index))):
            if any(extra.values()):
                raise PackError("it has details of a word that is missing")
            return None
        if text.startswith("#"):
            raise PackError("it starts with #, like a comment or a spreadsheet's error")
        if not text.strip("-=_*.~,;:—–… "):
            raise PackError("it is only punctuation")
        word, *accept = source.answers(row, text, extra.get("accept", ""))
        if (key := word_key(word)) in self._met:
            raise PackError(f"it repeats {self._met[key]}")
        self._met[key] = source.where(row)
        if is_vocabulary:
            accept += [
                bare
                for form in (word, *accept)
                if "/" not in form and (bare := without_article(form)) != form
            ]
        meaning, picture = extra.get("meaning", ""), extra.get("picture", "")
        if len(meaning) > MAX_TEXT:
            self._report.leave_out(source.where(row), f"its meaning was cut at {MAX_TEXT} characters", word)
            meaning = meaning[: MAX_TEXT - 1] + "…"
        prop = picture if find_prop(picture) else word_prop(Word(picture)) if picture else None
        if picture and not prop:
            self._report.leave_out(source.where(row), "its picture isn't an emoji or a prop's name", picture)
        return Word(word, tuple(dict.fromkeys(accept)), prop, meaning)


def _details(reading: Reading) -> dict[int, _Details]:
    """Give each meaning, picture and variants column to the nearest column of words on its left."""
    words: dict[int, _Details] = {index: {} for index in reading.holding(*WORD_ROLES)}
    for index in reading.holding("meaning", "picture", "accept") if words else ():
        owner = max((word for word in words if word < index), default=min(words))
        words[owner].setdefault(reading.columns[index], []).append(index)
    return words
