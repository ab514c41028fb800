"""Line a guess up with an answer, word by word, wherever the guesser put the spaces."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import product
from typing import Literal

from catchgames.rules.matching.costs import MISS, WRONG, allowance, cost
from catchgames.rules.matching.letters import spelling
from catchgames.rules.matching.readings import Words, answer_readings, guess_readings

Grade = Literal["right", "close", "wrong"]

_OPTIONAL = {"a", "an", "the", "ones", "someones", "somebodys", "your", "my", "his", "her", "our", "their"}
_ANYONE = {"someone", "somebody"}
_PRONOUNS = (
    {"you", "me", "him", "her", "us", "them", *_ANYONE},
    {"you", "i", "he", "she", "we", "they", *_ANYONE},
    {"yourself", "myself", "himself", "herself", "oneself", "ourselves", "themselves"},
)
_MINOR = _OPTIONAL.union(
    *_PRONOUNS, ("and", "or", "of", "in", "on", "at", "to", "for", "by", "as", "is", "it")
)
_MAIN_WORDS_OF_A_SAYING = 3
_MOST_JOINED = 4
_MOST_EXTRA_LETTERS = 100  # Room for a lead-in, or a long number in words.


def grade(guess: str, answers: Sequence[str], young: bool = False, exact: bool = False) -> Grade:
    """Judge `guess` against a card's answer and variants.

    A `young` player may spell by ear. With `exact`, only an answer's own spelling is right.
    """
    if guess.strip() and spelling(guess) in map(spelling, answers):
        return "right"
    answers = [answer for answer in answers if len(guess) <= len(answer) + _MOST_EXTRA_LETTERS]
    readings = [words for answer in answers for words in answer_readings(answer)]
    verdict: Grade = "wrong"
    for typed in guess_readings(guess) if readings else ():
        for words in readings:
            total = _least_cost(typed, words, young)
            if total <= allowance(sum(map(len, words))):
                return "close" if exact else "right"
            if total < WRONG:
                verdict = "close"
    return verdict


def _least_cost(typed: Words, words: Words, young: bool) -> int:
    """Find the cheapest way through both, trying the furthest first among equals."""
    main_words = _count_main(words)
    queue, seen = [(0, len(typed), len(words))], set()
    while queue:
        spent, typed_left, words_left = heappop(queue)
        if not typed_left and not words_left:
            return spent
        if (typed_left, words_left) in seen:
            continue
        seen.add((typed_left, words_left))
        rest = typed[len(typed) - typed_left :], words[len(words) - words_left :]
        for price, typed_used, words_used in _steps(*rest, main_words, young):
            if spent + price < WRONG:
                heappush(queue, (spent + price, typed_left - typed_used, words_left - words_used))
    return WRONG


def _steps(typed: Words, words: Words, main_words: int, young: bool) -> Iterator[tuple[int, int, int]]:
    """Yield each way to go on: its cost, and how many words of the guess and of the answer it uses."""
    # A last word is no article ("vitamin A"), so it can't be left out.
    if len(typed) > 1 and typed[0] in _OPTIONAL:
        yield 0, 1, 0
    if len(words) > 1 and words[0] in _OPTIONAL:
        yield 0, 0, 1
    is_saying = main_words >= _MAIN_WORDS_OF_A_SAYING
    if is_saying:  # One word is wrong, missing or extra, along with the small ones beside it.
        for used, covered in product(range(min(len(typed), 3) + 1), range(min(len(words), 3) + 1)):
            if _count_main(typed[:used]) <= 1 and _count_main(words[:covered]) <= 1:
                yield MISS, used, covered
    if not typed or not words:
        return
    # "Meet me halfway" is "meet you halfway", but "thank me" is not "thank you".
    if (main_words > 1 or words[0] in _ANYONE) and any({typed[0], words[0]} <= kind for kind in _PRONOUNS):
        yield 0, 1, 1
    for used, covered in _groupings(typed, words):
        yield cost(typed[:used], words[:covered], last=covered == len(words), young=young), used, covered


def _groupings(typed: Words, words: Words) -> Iterator[tuple[int, int]]:
    """Yield how many words of each might be the same letters, but for spaces."""
    yield 1, 1
    if typed[:2] == words[:2]:
        return
    yield from ((used, 1) for used in range(2, min(len(typed), max(_MOST_JOINED, len(words[0]))) + 1))
    yield from ((1, covered) for covered in range(2, min(len(words), max(_MOST_JOINED, len(typed[0]))) + 1))
    yield from product(range(2, min(len(typed), 3) + 1), range(2, min(len(words), 3) + 1))


def _count_main(words: Words) -> int:
    return sum(word not in _MINOR for word in words)
