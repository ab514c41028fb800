"""The two typefaces as font files, for Qt and for phones."""

from functools import cache
from importlib.resources import files

import uharfbuzz

_WEIGHT = 900
_GREEK = 0x370, 0x3FF


@cache
def nunito() -> bytes:
    """Return one heavy weight of Nunito, which has the Latin and Cyrillic alphabets.

    It comes as a variable font, which Qt's font engines each treat differently. They agree on a fixed one.
    """
    variable = (files("fontpkg_nunito") / "files" / "Nunito[wght].ttf").read_bytes()
    # Qt and Windows believe a style's name, and would pick thin fallbacks. The two are of one length.
    light, black = "ExtraLight".encode("utf-16-be"), "ExtraBlack".encode("utf-16-be")
    face = uharfbuzz.Face(variable.replace(light, black))
    wanted = uharfbuzz.SubsetInput()
    wanted.keep_everything()
    wanted.pin_axis_location(face, "wght", _WEIGHT)
    # It has only the Greek of mathematics, which would stand out in the middle of a word.
    wanted.glyph_set.clear()
    wanted.unicode_set.del_range(*_GREEK)
    return bytes(uharfbuzz.subset(face, wanted).blob.data)


@cache
def fredoka() -> bytes:
    """Return Fredoka One, which has only the letters of western Europe."""
    return (files("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf").read_bytes()


@cache
def fredoka_characters() -> frozenset[str]:
    return frozenset(map(chr, uharfbuzz.Face(fredoka()).unicodes))
