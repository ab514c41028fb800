"""How far what was typed is from a word of the answer, counted in slips."""

import re
from bisect import bisect_right

from catchgames.rules.matching.dictionary import is_rare, is_two_words, is_word
from catchgames.rules.matching.forms import contracted, is_another_thing, same_word
from catchgames.rules.matching.mistakes import MOST_EDITS, by_sound, edits, is_finger_slip, sounds_alike
from catchgames.rules.matching.numbers import NUMBER_WORDS, ROMAN
from catchgames.rules.matching.readings import Words

MISS = 100
"""One of these leaves a guess close; two make it wrong."""
WRONG = 2 * MISS
_SLIP = 1
_LETTERS_TO_AFFORD = (3, 7, 12, 20, 30)  # One slip, two slips, and so on.
_SHORTEST_LOOSELY_SPELLED = 5


def allowance(letter_count: int) -> int:
    return bisect_right(_LETTERS_TO_AFFORD, letter_count)


def cost(typed_words: Words, words: Words, *, last: bool, young: bool) -> int:
    """Return the cost of `typed_words` for `words`, each taken as one. The `last` is likely to be a noun."""
    typed, word = "".join(typed_words), "".join(words)
    if typed_words == words:
        return 0
    if any(each[0].isdecimal() for each in (*typed_words, *words)):
        return WRONG
    if typed == word or contracted(typed_words) == word or typed == contracted(words):
        return 0
    if len(typed_words) > 1 and len(words) > 1:
        return WRONG  # An ending can't be borrowed from the next word: "hot spot" is not "hots pot".
    if same_word(typed, word):
        return MISS if is_another_thing(typed, word, as_noun=last) else 0
    if _is_label(words[-1]) or (_is_label(words[0]) and typed[0] != word[0]):
        return WRONG
    if abs(len(typed) - len(word)) > MOST_EDITS + 1:
        return WRONG
    is_real = is_word(typed) or all(is_word(each) or _is_label(each) for each in typed_words)
    is_number = not set(words).isdisjoint(NUMBER_WORDS)  # Too like its neighbours to be spelled loosely.
    if young and sounds_alike(typed, word, roughly=not is_number and (not is_real or is_rare(typed))):
        return 0
    if not is_real:
        if is_finger_slip(typed, word) or by_sound(typed) == by_sound(word):
            return _SLIP
        if not is_number and (slips := _misspelling_cost(typed, word)) <= allowance(len(word)):
            return slips
    sounds_right = sounds_alike(typed, word, roughly=False)
    # The list holds spellings that are likelier to be mistakes than meant, such as "racoon".
    if sounds_right and len(word) >= _SHORTEST_LOOSELY_SPELLED and is_rare(typed) and not is_rare(word):
        return _SLIP
    return MISS if sounds_right or edits(typed, word) == 1 else WRONG


def _is_label(word: str) -> bool:
    """A letter or numeral has no near misses: "plan B", "Henry VIII"."""
    return word != "a" and re.fullmatch(f".|{ROMAN}", word) is not None


def _misspelling_cost(typed: str, word: str) -> int:
    slips = edits(typed, word)
    if not typed.isascii() or is_two_words(typed):
        return WRONG
    is_long = len(word) >= _SHORTEST_LOOSELY_SPELLED
    if sounds_alike(typed, word, roughly=is_long) or (slips == 1 and (len(typed) > 3 or typed[0] == word[0])):
        return _SLIP
    if not is_long or slips > MOST_EDITS:
        return WRONG
    if typed[0] == word[0] and sorted(typed) == sorted(word):
        return _SLIP
    typed_sound, word_sound = by_sound(typed), by_sound(word)
    # People seldom get the first sound wrong, while rhymes differ in nothing else.
    rhymes = typed[0] != word[0] and typed_sound[0] != word_sound[0]
    return min(slips, _SLIP + edits(typed_sound, word_sound)) + rhymes
