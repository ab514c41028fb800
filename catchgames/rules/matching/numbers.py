"""Rewrite each number in a text as its value, however it was written: "7/2" for 3.5, "8th" for eighth."""

import re
from collections.abc import Callable
from fractions import Fraction

NUMBER_WORDS = """
    zero nought one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand
    million billion first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
    thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth thirtieth fortieth
    fiftieth sixtieth seventieth eightieth ninetieth hundredth thousandth millionth
""".split()  # noqa: SIM905
ROMAN = "(?!mix\\b)(?=[mdclxvi])m{0,3}(?:c[md]|d?c{0,3})(?:x[cl]|l?x{0,3})(?:i[xv]|v?i{0,3})(?<=[mdclxvi])"

_Rules = tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...]
_ROMAN_DIGITS = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100, "d": 500, "m": 1000}
_SCALES = {
    "dozen": 12, "hundred": 100, "k": 10**3, "thousand": 10**3, "million": 10**6, "bn": 10**9,
    "billion": 10**9, "trillion": 10**12,
}  # fmt: skip
_CURRENCIES = {"£": "pounds", "$": "dollars", "€": "euros", "¥": "yen"}
_WORD = f"(?:{'|'.join(NUMBER_WORDS)})"
_SCALE = f"(?:{'|'.join(_SCALES)})"
_VALUE = r"(?<![\d.:/])(\d{1,30}/[1-9]\d{0,30}|\d{1,30}(?:\.\d{1,30})?)(?![.:/]?\d)"
_YEAR = r"\d\d? (?:0 \d|[1-9]\d)"  # As said: 19 66, 19 0 5.
_MONEY = "(pounds?|dollars?|euros?)"
_MONTH = "(january|february|march|april|may|june|july|august|september|october|november|december)"

# Tidies what is written in digits and signs.
_DIGITS: _Rules = (
    (r"(?<![\w.,/:])\d{1,3}(?:(?:,\d{3})+|(?: 000)+)(?!\d)", lambda found: re.sub("[, ]", "", found[0])),
    (r"(?<![\d,])(\d+),(\d\d?)(?!,?\d)", r"\1.\2"),  # 3,5
    (r"(?<![\w.])\.(?=\d)", "0."),
    (r"(?:^\W*?- ?|(?<=[^\d\s] )-)(?=[£$€¥]?\d)", "minus "),  # But not Catch-22.
    (rf"\bnegative (?=\d|{_WORD})", "minus "),
    (r"^\+(?=\d)", ""),
    (r"(?<=\w)-(?=[^\W\d])|(?<=[^\W\d])-", " "),  # twenty-two
    (r"(?<=\d)(?:st|nd|rd)\b", "th"),
    (r"(?<=\w )(?=[12]th\W*$)", "the "),  # John Paul 2nd
    (r"(?:#|\bno\b\.?) ?(?=\d)", "number "),
    (r"([\d.]*\d) ?([£$€¥])(?! ?\d)", r"\2\1"),  # 5€
    (r"([£$€¥][\d.]+)m\b", r"\1 million"),
    (rf"([£$€¥]) ?([\d.]*\d(?: ?{_SCALE}\b)?)", lambda found: f" {found[2]} {_CURRENCIES[found[1]]} "),
    (r"(?<=\d) ?p\b(?!\.?m)", " pence"),
    (r"(?<=\d) ?/ ?(?=\d)", "/"),
    (r"\b(\d+)/\1\b", r"\1 \1"),  # 50/50 is not 1.
    (" +", " "),
)
# Turns words into digits.
_WORDS: _Rules = (
    (rf"\b({_WORD}(?<=ty))({_WORD})\b", r"\1 \2"),  # twentytwo
    (r"\b(twen|thir|for|fif|six|seven|eigh|nine)ties\b", r"\1ty s"),
    (r"\bnil\b", "zero"),
    (r"\bdouble (?:oh?|zero)\b", "zero zero"),
    (rf"\b{_WORD}(?: (?:and |point )?{_WORD})*\b", lambda found: _in_digits(found[0])),
    (r"(?<=\d) oh? (?=\d)", " 0 "),
    (r"(?:(\d+) )?\bpoint (\d+(?: \d\b)*)", lambda found: f"{found[1] or 0}.{found[2].replace(' ', '')}"),
    # Not "I spy", "vitamin C" or "5 cm".
    (rf"^{ROMAN}$|(?<!\d )\b(?=\w\w){ROMAN}\b|(?<=\w )[ivx]\b", lambda found: str(_roman_value(found[0]))),
    (r"\bhalf past (\d+)", r"\1:30"),
    (r"\b(?:a )?quarter (?=(?:past|to) \d)", "15 "),
    (r"\b(\d\d?) (?:minutes )?past (\d\d?)\b", lambda found: f"{found[2]}:{found[1]:0>2}"),
    (r"\b(?:(\d+) |a )?(?:half|halves)\b", lambda found: f"{found[1] or 1}/2"),
    (r"\b(?:(\d+) quarters?|(?:a )?quarter)\b", lambda found: f"{found[1] or 1}/4"),
    (r"\b(?:1|(?<=and )a|^a(?= \d+th(?:$| of))) (?!2th)([1-9]\d*)th\b", r"1/\1"),  # one third, a fifth of
    (r"\b(\d+) (\w+(?:th|rd))s\b", lambda found: _parts(found)),
    (rf"{_VALUE} (?:of )?an? (?={_SCALE}\b|10{{2,12}}\b)", r"\1 "),  # half a million
    (r"(?<!\d )\bdozen\b", "12"),
)
# Each of these gives one more reading, since the plain one may be what was meant.
_MAYBE: _Rules = (
    (rf"(?<![\d.:/])(?:{_YEAR}|\d+(?: \d){{2,}}|0+ \d)(?![\d.:/])", lambda found: found[0].replace(" ", "")),
    (r"(?<=\w )the (\d+)th(?=\W*$| of)|(?<=\w )(?![12]th)(\d+)th\W*$", r"\1\2"),  # Henry the Eighth
    (r"\b(?!\d/(?:\d|10)\b)(\d+)/(\d+)", r"\1 \2"),  # 24/7
    (r"\b(\d\d?)[. ](?:([0-5]\d)|(0) (\d))\b", r"\1:\2\3\4"),  # 3.30, nine oh five
    (r"(?<=\d)-(?=\d)", " to "),
    (r"\b(5|[12][05]) (?:minutes )?to (\d\d?)\b", lambda found: _time_before(int(found[2]), int(found[1]))),
)
# Gives equal amounts, times and dates the same spelling.
_VALUES: _Rules = (
    (rf"{_VALUE} (?:and )?(\d\d?/[1-9]\d?)\b", lambda found: str(sum(map(Fraction, found.groups())))),
    (rf"{_VALUE} ?({_SCALE})\b", lambda found: str(Fraction(found[1]) * _SCALES[found[2]])),
    (rf"{_VALUE} (10{{2,12}})\b", lambda found: str(Fraction(found[1]) * int(found[2]))),  # 1.5 million
    (rf"(\d) {_MONEY} (?:and )?(\d\d?)\b(?: pence| cents?)?", lambda m: f"{m[1]}.{m[3]:0>2} {m[2]}"),
    (r"\b(\d+) pence\b", r"\1/100 pounds"),
    (r"\b(\d\d?)(?:[:. ](\d\d))? ?(?:o ?clock )?([ap])\.?m\b", lambda found: _on_a_24_hour_clock(found)),
    (rf"\b(\d\d?)(?:th)? (?:of )?{_MONTH}\b", r"\2 \1"),
    (rf"\b{_MONTH} (?:the )?(\d\d?)th\b", r"\1 \2"),
    (r":00\b", " oclock"),
    (_VALUE, lambda found: str(Fraction(found[1]))),
)


def number_readings(text: str) -> list[str]:
    """Return each way to read the numbers of a folded text. The last leaves words alone: "some one"."""
    written = _rewrite(text, _DIGITS)
    digits = _rewrite(written, _WORDS)
    readings = (digits, *(_rewrite(digits, (rule,)) for rule in _MAYBE), written)
    return [_rewrite(reading, _VALUES) for reading in dict.fromkeys(readings)]


def _rewrite(text: str, rules: _Rules) -> str:
    for pattern, replacement in rules:
        text = re.sub(pattern, replacement, text)
    return text


def _in_digits(words: str) -> str:
    from text_to_num import alpha2digit  # Imported here to keep it off the launch path.

    return re.sub(r"(?<=\d)(?:st|nd|rd)\b", "th", alpha2digit(words, "en", threshold=0))


def _roman_value(numeral: str) -> int:
    values = [_ROMAN_DIGITS[letter] for letter in numeral]
    return sum(
        -value if value < after else value for value, after in zip(values, [*values[1:], 0], strict=True)
    )


def _parts(found: re.Match[str]) -> str:
    """Read "2 thirds"."""
    size = _in_digits(found[2]).removesuffix("th")
    return f"{found[1]}/{size}" if size.isdecimal() else found[0]


def _time_before(hour: int, minutes: int) -> str:
    return f"{hour - 1 or 12}:{60 - minutes}"


def _on_a_24_hour_clock(found: re.Match[str]) -> str:
    return f"{int(found[1]) % 12 + (12 if found[3] == 'p' else 0)}:{found[2] or '00'}"
