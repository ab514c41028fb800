"""Bytes to text."""

from catchgames.cards.limits import PackError

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
CODE_PAGES = {
    "cp1252": ("Western European", ""),
    "cp1250": ("Central European", "bs cs hr hu pl ro sk sl sq"),
    "cp1251": ("Cyrillic", "be bg kk ky mk mn ru sr uk"),
    "cp1253": ("Greek", "el"),
    "cp1254": ("Turkish", "az tr"),
    "cp1255": ("Hebrew", "he"),
    "cp1256": ("Arabic", "ar fa ur"),
    "cp1257": ("Baltic", "et lt lv"),
    "cp1258": ("Vietnamese", "vi"),
    "cp874": ("Thai", "th"),
    "cp932": ("Japanese", "ja"),
    "cp949": ("Korean", "ko"),
    "gb18030": ("Simplified Chinese", "zh"),
    "big5hkscs": ("Traditional Chinese", "zh_TW zh_HK zh_MO"),
    "mac-roman": ("Old Mac", ""),
}
"""Each one's name, and the languages whose Excel saves in it."""
_PAGE_OF = {language: page for page, (_, languages) in CODE_PAGES.items() for language in languages.split()}


def encoding_name(encoding: str) -> str:
    return f"{CODE_PAGES[encoding][0]} ({encoding})" if encoding in CODE_PAGES else encoding.upper()


def computer_language() -> str:
    """Return a name such as "en_GB", or "C" if none is set."""
    from PySide6.QtCore import QLocale

    return QLocale.system().name()


def guess_encoding(data: bytes, language: str) -> str | None:
    """Return None for bytes that aren't text."""
    import chardet

    pages = (
        CODE_PAGES if language == "C" else [_PAGE_OF.get(language) or _PAGE_OF.get(language[:2], "cp1252")]
    )
    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=[*UNICODE, *pages],
        no_match_encoding=next(iter(pages)),
        prefer_superset=False,
        compat_names=False,
    )
    return found["encoding"]


def decode(data: bytes, encoding: str) -> str:
    """A byte that the encoding lacks becomes U+FFFD, so that the rest can be shown and the cell reported."""
    try:
        return data.decode(encoding, "replace")
    except (LookupError, UnicodeError) as error:
        raise PackError(f"there is no text encoding called {encoding}") from error
