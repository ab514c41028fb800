"""Turn text into words, once for each way that it can be read."""

import re
from collections.abc import Iterator
from functools import lru_cache

from catchgames.rules.matching.dictionary import is_word
from catchgames.rules.matching.letters import fold, is_part_of_a_word
from catchgames.rules.matching.mistakes import edits, is_finger_slip, sounds_alike
from catchgames.rules.matching.numbers import NUMBER_WORDS, number_readings

Words = tuple[str, ...]

_RESPELLINGS = (
    (r"(?<=\d) ?[x×*] ?(?=\d)", " times "), ("÷", " divided by "), (r"(?<=\d)\^", " to the power of "),
    (r"['\u2018\u2019]n['\u2019]|(?<=[a-z] )\+(?= [a-z])", " and "), ("['`\u2018\u2019]", ""),
    ("\u2044", "/"), ("[\u2212\u2013\u2014]", "-"), ("&", " and "), ("%", " percent "),
    (r"(?<=.)\+|\+(?!\d)", " plus "), ("=", " equals "), ("@", " at "), ("°", " degrees "),
    (r"(?<=\b[a-g])#|\u266f", " sharp "), ("\u266d", " flat "), (r"\bww(?=i)", "ww "), (r"\s+", " "),
    (r"\b(?:has|have) (?=got\b)", ""), (r"(?<=\b[a-z])\.(?=[a-z]\b)", ""),
)  # fmt: skip
_LEAD_IN = (
    r"\W*(?:its|it is|is it|thats|that is|is that|this is|is this|theyre|they are|i think|i guess|i reckon"
    r"|i know|id say|maybe|perhaps|probably|(?:the |my )?(?:answer|guess) is|(?:how|what) about|whats|what is"
    r"|who is|could it be|it (?:could|might|must) be|must be|(?:it )?looks like|like|to|oh|u[hm]+|erm?|hm+)"
    r"[ ,.:!]+(?=\S)"
)


@lru_cache(maxsize=256)
def answer_readings(answer: str) -> list[Words]:
    """A guess may leave out an answer's "it's" or "to", and its currency sign."""
    text = _tidy(answer)
    bare = re.sub(r"^(?:its|it is|to) (?=\S+ \S)|[£$€¥](?=\d)", "", text)
    return list(dict.fromkeys(_readings(text) + _readings(bare)))


def guess_readings(guess: str) -> Iterator[Words]:
    """Yield the likeliest first. A guess may have lead-ins, and a slip in the name of a number."""
    texts = [_tidy(guess)]
    while lead_in := re.match(_LEAD_IN, texts[-1]):
        texts.append(texts[-1][lead_in.end() :])
    # The answer itself may start like a lead-in, but not with more than two.
    for text in (*texts[:-3][:1], *texts[-3:]):
        yield from _readings(text)
        if (mended := re.sub("[a-z]{3,}", _as_number_word, text)) != text:
            yield from _readings(mended)


def _tidy(text: str) -> str:
    # Folding would make 1½ into 11/2, and 10² into 102.
    text = fold(re.sub("(?=[¼-¾⅐-⅞²³])", " ", text))
    for pattern, replacement in _RESPELLINGS:
        text = re.sub(pattern, replacement, text)
    return text.strip()


def _readings(text: str) -> list[Words]:
    found = []
    for reading in number_readings(text):
        letters = "".join(each if is_part_of_a_word(each) or each in "/:" else " " for each in reading)
        found.append(tuple(re.findall(r"(?!0\d)\d+(?:/\d+|:\d\d|th\b)?|[^\d /:]+", letters)))
    return [words for words in found if words]


def _as_number_word(typed: re.Match[str]) -> str:
    near = [word for word in NUMBER_WORDS if edits(typed[0], word) == 1]
    if not near or is_word(typed[0]):
        return typed[0]
    return max(
        near, key=lambda word: (sounds_alike(typed[0], word, roughly=True), is_finger_slip(typed[0], word))
    )
