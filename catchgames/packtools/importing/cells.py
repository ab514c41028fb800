"""Tidying one cell's text, and finding the answers in it."""

import re
import unicodedata

INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
_BULLETS = "•·‣⁃∙■-◿☐-☒✓✔❖➢➤→\uf020-\uf0ff"  # the last are Word's, from its symbol fonts
MARKER = re.compile(
    rf"""(?:
      [{_BULLETS}] | (?:-\ )?\[[ x]?] | [-*+–—](?=\s|$) | [-–](?=[^\W\d_]{{3}}) | o(?=\t)
    | \d{{1,5}} (?: \) | \.\) | :(?=\s) | \s[-–](?=\s) )
    | \d{{1,5}} \. (?! \d | (?i:png|jpe?g|jfif|gif|webp|avif|hei[cf]|bmp|tiff?)\b )  # not 3.14 or 01.png
    | (?: \(\w{{1,2}}\) | (?i:q|question\ |picture\ )\d{{1,3}}[.):]? | (?:[a-z]|[ivx]{{2,4}})[.)] ) (?=\s|$)
    | [A-Z] (?: \) | \.(?=\t|$) )  # not E. coli
    )\s*""",
    re.VERBOSE,
)
"""A bullet, or a number or letter that counts the items of a list."""
_ARTICLE = re.compile(
    r"(?:(?:le|la|les|une?|der|die|das|eine?|el|los|las|una|il|lo|gli|het|the|an?|to) |l['’])(?=\w)"
)
_ALTERNATIVE = re.compile(r"[^\W\d_][\w '’.-]{2,}|[A-Z]{2}")


def cell_text(value: object) -> str:
    if isinstance(value, list):
        return "; ".join(map(cell_text, value))
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = "" if value is None else str(value).encode(errors="replace").decode()
    return unicodedata.normalize("NFC", " ".join(INVISIBLE.sub("", text).split()))


def without_marker(text: str) -> str:
    return text[marker.end() :] if (marker := MARKER.match(text)) else text


def is_number(text: str) -> bool:
    """Return whether a cell is a bare figure or marker, such as 7, 9/10 or "b)"."""
    return bool(re.fullmatch(r"\d[\d.,/]*%?", text) or MARKER.fullmatch(text))


def without_article(text: str) -> str:
    article = _ARTICLE.match(text[:1].lower() + text[1:])
    return text[article.end() :] if article else text


def split_variants(text: str) -> tuple[str, ...]:
    parts = re.split("[;|]" if re.search("[;|]", text) else ",", text)
    return tuple(filter(None, map(str.strip, parts)))


def alternatives(text: str) -> list[str]:
    """Return each side of "Sofa/Settee" and then the whole, but only the whole of "AC/DC" or "1/4"."""
    parts = [part.strip() for part in text.split("/")]
    is_choice = (
        len(parts) > 1
        and all(map(_ALTERNATIVE.fullmatch, parts))
        and max(map(len, parts)) > 3
        and without_article(f"{parts[0]} x") != "x"  # as in "der/die Lehrer"
    )
    return [*parts, text] if is_choice else [text]
