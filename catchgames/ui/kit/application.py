"""Starting Qt in the show's look."""

import os
import sys

from PySide6.QtGui import QPalette, QPixmapCache
from PySide6.QtWidgets import QApplication, QToolTip

from catchgames.art import theme
from catchgames.ui.kit.pixmaps import CACHE_KILOBYTES


def start_application() -> QApplication:
    """Return the running application, or start one. Either way it gets the show's look."""
    # Past this size (64 by default) Qt fills a letter's outline, which FreeType hands over shifted by the
    # sub-pixel offset of whichever small letter it drew last. So the same text would paint unevenly.
    os.environ.setdefault("QT_MAX_CACHED_GLYPH_SIZE", "512")
    running = QApplication.instance()
    # macOS repeats the command line as files to open, and Qt drops only those that it finds here.
    arguments = ["catchgames", "-style", "fusion", *(sys.orig_argv[1:] if sys.platform == "darwin" else ())]
    application = running if isinstance(running, QApplication) else QApplication(arguments)
    application.setApplicationDisplayName("Catch Games")
    application.setDesktopFileName("catchgames")
    application.setFont(theme.font(18))
    application.setPalette(_palette())
    QToolTip.setPalette(application.palette())
    QPixmapCache.setCacheLimit(CACHE_KILOBYTES)
    return application


def _palette() -> QPalette:
    palette, role = QPalette(theme.RAISED, theme.NIGHT), QPalette.ColorRole
    for text in (role.WindowText, role.Text, role.ButtonText, role.HighlightedText):
        palette.setColor(text, theme.WHITE)
    palette.setColor(role.Base, theme.NIGHT)
    palette.setColor(role.AlternateBase, theme.NIGHT)
    palette.setColor(role.Highlight, theme.VIOLET)
    palette.setColor(role.PlaceholderText, theme.LILAC)
    palette.setColor(role.ToolTipBase, theme.CREAM)
    palette.setColor(role.ToolTipText, theme.NIGHT)
    return palette
