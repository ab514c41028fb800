"""Numbers, dates and times as Excel shows them. Workbooks store only the value and a format code."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

from PySide6.QtCore import QDate, QDateTime, QLocale, QTime, QTimeZone

_TOKEN = re.compile(
    r'"[^"]*"|\\.|[_*].|\[[^]]*]|AM/PM|General|([dmyhs])\1*|[0#?][0#?.,]*(?: [#?]+)?(?:/[#?\d]+)?|.', re.I
)
_LOCAL_DATES = ("mm-dd-yy", "m/d/yy")  # Excel shows these in the computer's own order


def shown(value: object, code: str) -> object:
    """Return text, or the value itself if its format does nothing that we know of."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, date | time | timedelta):
        return _moment(value, code)
    if not isinstance(value, int | float) or not abs(value) < 1e15:
        return value
    tokens = [token[0] for token in _TOKEN.finditer(code.split(";")[0])]
    digits = next((token for token in tokens if token[0] in "0#?"), None)
    if digits is None or sum(token[0] in "0#?" for token in tokens) > 1:
        return f"{value:.15g}"
    figure = _figure(abs(Decimal(f"{value:.15g}")) * (100 if "%" in tokens else 1), digits)
    return "-" * (value < 0) + "".join(figure if token == digits else _literal(token) for token in tokens)


def _literal(token: str) -> str:
    if token[0] == "[":  # a colour, or a currency such as [$£-809]
        return token[2:-1].split("-")[0] if token[1] == "$" else ""
    return "" if token[0] in "_*" else token.strip('"').removeprefix("\\")


def _figure(number: Decimal, digits: str) -> str:
    if "/" in digits:
        under = digits.partition("/")[2]
        whole = int(number) if " " in digits else 0
        part = Fraction(number - whole).limit_denominator(10 ** len(under) - 1)
        return f"{whole or ''} {part or ''}".strip() or "0"
    before, _, after = digits.partition(".")
    rounded = number.quantize(Decimal(10) ** -min(len(after), 10), ROUND_HALF_UP)
    units, _, decimals = format(rounded, ",f" if "," in before else "f").partition(".")
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return units.zfill(before.count("0")) + (f".{decimals}" if decimals else "")


def _moment(value: date | time | timedelta, code: str) -> str:
    locale = QLocale.system()
    if code in _LOCAL_DATES:
        code = re.sub("y+", "yyyy", locale.dateFormat(QLocale.FormatType.ShortFormat))
    hours = 0
    if isinstance(value, timedelta):
        hours, value = value // timedelta(hours=1), datetime(2000, 1, 1) + value
    day = QDate(value.year, value.month, value.day) if isinstance(value, date) else QDate(2000, 1, 1)
    clock = (
        QTime(value.hour, value.minute, value.second) if isinstance(value, datetime | time) else QTime(0, 0)
    )
    moment, code = QDateTime(day, clock, QTimeZone.utc()), code.split(";")[0]
    parts, twelve = [], " AP" if "AM/PM" in code.upper() else ""
    for found in _TOKEN.finditer(code):
        token = found[0].lower()
        if token in ("[h]", "[hh]"):
            parts.append(str(hours))
        elif token == "am/pm":
            parts.append(locale.toString(moment, "AP"))
        elif not found[1]:
            parts.append(_literal(found[0]))
        elif token[0] == "h":
            parts.append(locale.toString(moment, token + twelve).split()[0])
        else:
            is_minutes = re.search(r"h\W*$", code[: found.start()], re.I) or re.match(
                r"\W*s", code[found.end() :], re.I
            )
            parts.append(locale.toString(moment, token if is_minutes else token.replace("m", "M")))
    return "".join(parts)
