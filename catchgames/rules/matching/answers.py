"""Line a guess up with an answer, word by word, wherever the guesser put the spaces."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Literal

from catchgames.rules.matching.forms import same_word
from catchgames.rules.matching.letters import plain
from catchgames.rules.matching.mistakes import by_sound
from catchgames.rules.matching.prices import REFUSED, allowance, price
from catchgames.rules.matching.readings import NUMBER_WORDS, readings

Grade = Literal["right", "close", "wrong"]

_LONGEST_ENDING = 4  # The "ning" of "running".
_FILLERS = frozenset({"a", "an", "the", "ones", "someones", "your", "my", "his", "her", "our", "their"})
# These are a slip apart, yet each changes a saying: "in the house" is not "on the house".
_NEVER_CONFUSED = NUMBER_WORDS.union(
    ("in", "on", "of", "or", "if", "is", "it", "at", "as", "up", "us", "no", "now", "not", "out")
)


def grade(guess: str, answers: Sequence[str], young: bool = False, exact: bool = False) -> Grade:
    """Judge `guess` against a card's answer and variants.

    A `young` player may spell by ear. With `exact`, only the answer's own spelling is right.
    """
    if any(close_enough(guess, answer) for answer in answers):
        return "right" if not exact or guess.casefold() in map(str.casefold, answers) else "close"
    if young and not exact and by_sound(plain(guess)) in (by_sound(plain(each)) for each in answers):
        return "right"
    typed = set(map(plain, guess.split())) - _FILLERS
    sayings = (set(map(plain, answer.split())) - _FILLERS for answer in answers)
    near = any(len(words) >= 3 and max(len(words - typed), len(typed - words)) == 1 for words in sayings)
    return "close" if near else "wrong"


def close_enough(guess: str, answer: str) -> bool:
    """Return whether `guess` is the whole of `answer`, give or take its form and a slip or two."""
    if not guess.strip() or not answer.strip():
        return False
    if plain(guess) == plain(answer):
        return True
    return any(
        _words_match(_Guess(guess_words), answer_words)
        for guess_words in readings(guess)
        for answer_words in readings(answer)
    )


class _Guess:
    """A guess with its spaces closed up, so that the answer's words can be sought anywhere in it."""

    def __init__(self, words: tuple[str, ...]) -> None:
        self.letters = "".join(words)
        ends = list(accumulate(map(len, words)))
        self._word_starting_at = dict(zip([0, *ends], words, strict=False))
        self._word_holding = [word for word in words for _ in word]
        self._word_ends = set(ends)

    def spans(self, position: int, word: str) -> Iterator[tuple[int, int]]:
        """Yield each start and end that `word` might have, from `position` or past the fillers there."""
        while True:
            last_end = min(len(self.letters), position + len(word) + _LONGEST_ENDING)
            yield from ((position, end) for end in range(position + 1, last_end + 1))
            skipped = self._word_starting_at.get(position, "")
            if skipped not in _FILLERS:
                return
            position += len(skipped)

    def price_as(self, word: str, start: int, end: int, other_letters: int) -> int:
        """Return the price of reading the letters from `start` to `end` as `word`."""
        typed = self.letters[start:end]
        if typed == word or {typed, word} <= _FILLERS:
            return 0
        # An ending can't be borrowed from the next word: "hot spot" is not "hots pot".
        if (end in self._word_ends or len(typed) < len(word)) and same_word(typed, word):
            return 0
        whole_word = self._word_starting_at.get(start, "")
        if whole_word != word and {whole_word, word} <= _NEVER_CONFUSED:
            return REFUSED
        # A lone letter is a name: "plan B", "vitamin C".
        if len(word) == 1 and word not in _FILLERS:
            return REFUSED
        return price(typed, word, taken_from=self._word_holding[start:end], other_letters=other_letters)


def _words_match(guess: _Guess, answer_words: tuple[str, ...]) -> bool:
    letter_count = sum(map(len, answer_words))
    affordable = allowance(letter_count)
    cheapest_way_to = {0: 0}  # Position in the guess -> price of matching the answer so far.
    for count, word in enumerate(answer_words, start=1):
        # A last word is no article ("vitamin A"), so it can't be left out.
        optional = word in _FILLERS and count < len(answer_words)
        reached = dict(cheapest_way_to) if optional else {}
        for position, spent in cheapest_way_to.items():
            for start, end in guess.spans(position, word):
                total = spent + guess.price_as(word, start, end, letter_count - len(word))
                if total <= affordable:
                    reached[end] = min(total, reached.get(end, REFUSED))
        cheapest_way_to = reached
    return len(guess.letters) in cheapest_way_to
