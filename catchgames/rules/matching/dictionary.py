"""Tell real words from misspellings, by pyspellchecker's English word counts."""

import re
from collections import Counter
from functools import cache

from catchgames.rules.matching.letters import fold

_RARE = 150  # Most of the list's words are used less often than this.
_COMMON = 1000
_SHORTEST_PART = 4
_LONGEST_FOREIGN_WORD = 5
_AMERICAN_SPELLINGS = (
    ("(?<=...)our", "or"), ("(?<=..[bt])re(?=s?$)", "er"), ("(?<=....)is(?=e|ing|ation)", "iz"),
    ("^grey", "gray"), ("^tyre", "tire"), ("^mould", "mold"), ("^plough", "plow"), ("^aerop", "airp"),
    ("^pyjama", "pajama"), ("^doughnut", "donut"), ("^cheque(?=s?$)", "check"), ("^kerb", "curb"),
    ("(?<=[fc])ence", "ense"), ("(?<=al)ys(?=e)", "yz"), ("gramme(?=s?$)", "gram"),
)  # fmt: skip


@cache
def load_dictionary() -> Counter[str]:
    """Take a tenth of a second, once. Call it early from a thread, so that no guess has to wait."""
    from spellchecker import SpellChecker

    counts = Counter(SpellChecker().word_frequency.dictionary)
    counts.update({fold(word): count for word, count in counts.items() if not word.isascii()})
    return counts


def american(word: str) -> str:
    for british, spelling in _AMERICAN_SPELLINGS:
        word = re.sub(british, spelling, word)
    return word


def uses(word: str) -> int:
    return load_dictionary()[word] or load_dictionary()[american(word)]


def is_word(letters: str) -> bool:
    if not letters.isascii():
        # The list can't speak for other scripts, where most short runs of letters mean something.
        return len(letters) <= _LONGEST_FOREIGN_WORD
    # The list has many pairs of letters that nobody means, such as "th".
    return len(letters) == 1 or uses(letters) > (_RARE if len(letters) == 2 else 0)


def is_rare(word: str) -> bool:
    return 0 < uses(word) < _RARE


def is_two_words(letters: str) -> bool:
    """Return whether `letters` are two words run together, like "lighthorse"."""
    joins = range(_SHORTEST_PART, len(letters) - _SHORTEST_PART + 1)
    return any(min(uses(letters[:join]), uses(letters[join:])) >= _COMMON for join in joins)
