"""The show's colours and type."""

from functools import cache

import font_fredoka_one
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetricsF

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
def _display_family() -> str:
    font_id = QFontDatabase.addApplicationFont(font_fredoka_one.font_files["FredokaOne"])
    return QFontDatabase.applicationFontFamilies(font_id)[0]


def font(pixels: float) -> QFont:
    """Return the display face. Scripts that it lacks fall back to the system's fonts."""
    return QFont(_sized(max(1, round(pixels))))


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
def _sized(pixels: int) -> QFont:
    face = QFont(_display_family())
    face.setPixelSize(pixels)
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    face.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return face
