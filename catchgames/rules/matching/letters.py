"""Reduce text to the letters that tell one answer from another."""

import re
import unicodedata

# Only marks that writers may leave off. Indic vowel signs and Japanese voicing marks change the word.
_OPTIONAL_MARKS = "[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u0640\u064b-\u0652\ufe00-\ufe0f]"
_UNDECOMPOSED_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "\u0131": "i", "\u02bc": "'"}
)


def plain(text: str) -> str:
    """Return a key without case, accents, punctuation or spacing; empty only for blank text."""
    letters = fold(text).replace(" ", "")
    if not letters.isalnum():
        letters = "".join(filter(is_part_of_a_word, letters))
    # An answer such as "?!" or an emoji has nothing else to be told apart by.
    return unicodedata.normalize("NFC", letters) or "".join(text.split())


def spelling(text: str) -> str:
    """Return `text` without case or the punctuation around it. A number keeps its sign, point and percent."""
    text = " ".join(unicodedata.normalize("NFC", text).lower().replace("\u2019", "'").split())
    around = "".join(mark for mark in text if unicodedata.category(mark)[0] in "PZ" and mark not in "%#")
    sign = re.match(r"\W*?(-?\.?)\d", text)
    return (sign[1] if sign else "") + text.strip(around) or text


def fold(text: str) -> str:
    """Return `text` without case or accents."""
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    return re.sub(_OPTIONAL_MARKS, "", decomposed).translate(_UNDECOMPOSED_LETTERS)


def is_part_of_a_word(character: str) -> bool:
    return character.isalnum() or unicodedata.category(character).startswith("M")
