"""The two ways to get a word wrong: a slip of the fingers on a QWERTY keyboard, or spelling it by ear."""

import re
from functools import lru_cache

MOST_EDITS = 3

# Each row sits about half a key to the right of the one above.
_KEY_PLACES = {
    key: (row, column + row / 2)
    for row, keys in enumerate(("qwertyuiop", "asdfghjkl", "zxcvbnm"))
    for column, key in enumerate(keys)
}
# Capitals stand for sounds with no letter of their own.
_SOUND_RULES = (
    ("^[gk]n", "n"), ("^wr", "r"), ("^wh", "w"), ("mb$", "m"), ("ph", "f"), ("ight", "ite"), ("tch", "ch"),
    ("dg(?=[eiy])|g(?=e)", "j"), ("(?<=.)(?:ss|[cst])i(?=[ao][nlu])", "sh"), ("s?c(?=[eiy])", "s"),
    ("ck|c(?!h)|que$", "k"), ("qu", "kw"), ("x", "ks"), ("z", "s"), ("e[ae]", "E"), ("(?<=.)y|ie$", "i"),
    ("aur", "or"), ("(?<=[^aeiou])(?:le|[ae]l)$", "L"), ("(?<=..[^aeiou])(?:our|re|er)$", "or"),
    (r"([^aeiou])\1", r"\1"),
)  # fmt: skip
# Coarser, for children: long vowels by their sound, and letters that are not heard.
_VOWEL = "[aeiouAEIOUWYR]"
_LONG = "(?<![aeiou]){}(?=[^aeiouy]e[sd]?$)"  # The a of "cake".
_EAR_RULES = (
    ("^[gk]n", "n"), ("^wr|^rh", "r"), ("^wh", "w"), ("^p(?=[nst])", ""), ("^gh|(?<!n)gu(?=[aei])|gue$", "G"),
    ("m[bn]$", "m"), ("ph|(?<=[clrt][ao]u)gh$", "f"), ("(?<=s)ch|ch(?=r)", "K"), ("t?ch|t(?=ure)", "C"),
    ("sh|(?<=.)(?:ss|[cst])i(?=[ao][nlu])", "S"), ("dg|g(?=e|y|i[acnr][^dl])", "j"), ("s?c(?=[eiy])|z", "s"),
    ("ck|c|que$|K", "k"), ("G", "g"), ("qu", "kw"), ("x", "ks"), ("st(?=le|en$)", "s"), ("^y(?:oo|o?u)", "u"),
    ("al(?=k)|[ao]ugh(?=t)|a[uw]r?|o[oa]r|ore$", "or"), ("al(?=[fm])", "ar"),
    ("eigh|a[iy]|" + _LONG.format("a"), "A"), ("igh|" + _LONG.format("[iy]"), "I"),
    ("^([^aeiouAI]+)(?:y|ie)(?=s?$)", r"\1I"), ("e[ae]|ie|e?y$", "E"),
    ("oa|oe$|ow$|" + _LONG.format("o"), "O"), ("oo|ew|ue$|ui|" + _LONG.format("u"), "U"), ("o[uw]", "W"),
    ("o[iy]", "Y"), ("(?<=.)y", "i"), ("(?<=[^aeiouAEIOUW])le(?=s?$)", "el"), ("(?<=..)e(?=s?$)", ""),
    ("(?:[eiu]|(?<=W))r(?![aeiourE])", "R"), (r"(.)\1", r"\1"),
)  # fmt: skip
_CONSONANTS_THAT_TELL = 4


def edits(typed: str, word: str) -> int:
    """Count letters added, dropped, changed or swapped, giving up at one more than `MOST_EDITS`."""
    from rapidfuzz.distance import OSA  # Imported here to keep it off the launch path.

    return OSA.distance(typed, word, score_cutoff=MOST_EDITS)


def is_finger_slip(typed: str, word: str) -> bool:
    """Return whether one key was missed, doubled or swapped, or a neighbour hit with or instead of it."""
    if edits(typed, word) != 1:
        return False
    if len(typed) < len(word) or sorted(typed) == sorted(word):
        return True
    at = next(at for at, key in enumerate(typed) if key != word[at : at + 1])
    aimed_at = word[at] if len(typed) == len(word) else word[max(at - 1, 0) : at + 1]
    return any(_keys_touch(typed[at], key) for key in aimed_at)


def by_sound(word: str) -> str:
    """Respell `word` so that most spellings of one sound come out the same."""
    return _respelled(word, _SOUND_RULES)


def sounds_alike(typed: str, word: str, *, roughly: bool) -> bool:
    """Return whether a child would read both the same: `roughly`, whatever the weak vowels."""
    sounds = [_respelled(each, _EAR_RULES) for each in (typed, word)]
    if sounds[0] == sounds[1] or not roughly:
        return sounds[0] == sounds[1]
    outlines = set()
    for sound in sounds:
        start, *rest = re.split(
            f"{_VOWEL}+", re.sub(f"(?<={_VOWEL})r(?!{_VOWEL})", "", re.sub("C$", "j", sound))
        )
        is_short = len(start + "".join(rest)) < _CONSONANTS_THAT_TELL
        vowel = sound[len(start) :][:1].lower().replace("w", "o").replace("u", "o") if is_short else ""
        outlines.add((start, vowel, "".join(rest), is_short and len(rest)))
    return len(outlines) == 1


@lru_cache(maxsize=4096)
def _respelled(word: str, rules: tuple[tuple[str, str], ...]) -> str:
    for spelling, sound in rules:
        word = re.sub(spelling, sound, word)
    return word


def _keys_touch(key: str, other: str) -> bool:
    if key not in _KEY_PLACES or other not in _KEY_PLACES:
        return key == other
    return all(abs(one - two) <= 1 for one, two in zip(_KEY_PLACES[key], _KEY_PLACES[other], strict=True))
