"""The show's colours and type."""

import unicodedata
from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetricsF

from catchgames.art import typefaces

NIGHT = QColor("#17123a")
PANEL = QColor("#2c2270")
RAISED = QColor("#43349e")
VIOLET = QColor("#6d4df2")
LILAC = QColor("#c3b8ff")
GOLD = QColor("#ffc83d")
PINK = QColor("#ff5c8a")
TEAL = QColor("#2fd6c5")
GREEN = QColor("#5fdc8b")
RED = QColor("#ff6b6b")
CREAM = QColor("#fffaf0")
WHITE = QColor("#ffffff")

# Okabe and Ito's colour-blind-safe hues, lightened so that NIGHT text reads on each.
PLAYER_COLOURS = ("#f5a623", "#62bdf2", "#2fc99a", "#f0e442", "#e593c1", "#ff7a45", "#8c9bff", "#e6e6ee")
AVATARS = ("🦊", "🐼", "🐸", "🐙", "🦄", "🐧", "🦁", "🐝", "🐨", "🐯", "🐳", "🦉", "🐰", "🐢", "🐷", "🦖")


def player_colour(index: int) -> QColor:
    return QColor(PLAYER_COLOURS[index % len(PLAYER_COLOURS)])


def with_alpha(colour: QColor, alpha: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(255 * alpha))


@cache
def _family(file: bytes) -> str:
    """Return the font's fullest name, which a copy that the user has installed won't share."""
    return max(QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFontFromData(file)), key=len)


def font(pixels: float) -> QFont:
    """Return the display face. Scripts that it lacks fall back to the system's bold fonts."""
    # DemiBold is enough to choose those. At Bold, Qt would thicken our face again in a PDF.
    return QFont(_sized(typefaces.nunito(), QFont.Weight.DemiBold, max(1, round(pixels))))


def card_font(words: str, pixels: int) -> QFont:
    """Return one face for all of a card's words: Fredoka, which scenes are laid out in, if it can."""
    letters = {character for character in words if unicodedata.category(character)[0] in "LM"}
    if letters <= typefaces.fredoka_characters():
        return QFont(_sized(typefaces.fredoka(), QFont.Weight.Normal, pixels))
    return font(pixels)


def size_that_fits(text: str, box: QRectF, flags: int, largest: float, smallest: float) -> float:
    """Return the pixel size at which wrapped text fits a box."""
    pixels = largest
    while pixels > smallest:
        needed = QFontMetricsF(font(pixels)).boundingRect(box, flags, text)
        if needed.width() <= box.width() and needed.height() <= box.height():
            break
        pixels *= 0.9
    return pixels


@cache
def _sized(file: bytes, weight: QFont.Weight, pixels: int) -> QFont:
    face = QFont(_family(file))
    face.setWeight(weight)
    face.setPixelSize(pixels)
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    face.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return face
