"""Starting Qt in the show's look."""

from PySide6.QtGui import QPalette, QPixmapCache
from PySide6.QtWidgets import QApplication

from catchgames.art import theme

_STYLE = """
QLineEdit, QPlainTextEdit, QComboBox, QAbstractSpinBox {{
    background: {NIGHT}; color: white; border: 2px solid {RAISED}; border-radius: 10px; padding: 6px 10px;
    selection-background-color: {VIOLET}; placeholder-text-color: {LILAC};
}}
QLineEdit:focus, QPlainTextEdit:focus, QComboBox:focus, QAbstractSpinBox:focus, QAbstractItemView:focus {{
    border-color: {GOLD};
}}
QComboBox::drop-down {{ border: none; }}
QAbstractItemView {{ background: {PANEL}; border: 2px solid {RAISED}; border-radius: 10px; }}
QAbstractItemView QLineEdit {{ border-radius: 0; padding: 0 4px; }}
QHeaderView {{ border: none; }}
QHeaderView::section, QTableCornerButton::section {{
    background: {RAISED}; color: white; border: none; padding: 6px;
}}
QScrollArea, QScrollArea > QWidget > QWidget {{ background: transparent; border: none; }}
QScrollBar {{ background: transparent; width: 18px; height: 18px; }}
QScrollBar::handle {{ background: {VIOLET}; border-radius: 6px; margin: 3px; min-height: 40px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
QSlider {{ min-height: 36px; }}
QSlider::groove:horizontal {{ background: {RAISED}; height: 10px; border-radius: 5px; }}
QSlider::handle:horizontal {{ background: {LILAC}; width: 30px; margin: -10px 0; border-radius: 15px; }}
QSlider::handle:horizontal:focus {{ background: {GOLD}; }}
QProgressBar {{ background: {RAISED}; border: none; border-radius: 8px; text-align: center; color: white; }}
QProgressBar::chunk {{ background: {VIOLET}; border-radius: 8px; }}
QToolTip {{ background: {CREAM}; color: {NIGHT}; border: none; padding: 4px; }}
"""


def start_application() -> QApplication:
    """Return the running application, or start one. Either way it gets the show's look."""
    running = QApplication.instance()
    application = (
        running if isinstance(running, QApplication) else QApplication(["catchgames", "-style", "fusion"])
    )
    application.setApplicationDisplayName("Catch Games")
    application.setDesktopFileName("catchgames")
    QPixmapCache.setCacheLimit(48_000)  # kilobytes: two screens of buttons at 4K
    application.setFont(theme.font(18))
    application.setPalette(_palette())
    names = ("NIGHT", "PANEL", "RAISED", "VIOLET", "LILAC", "GOLD", "CREAM")
    application.setStyleSheet(_STYLE.format(**{name: getattr(theme, name).name() for name in names}))
    return application


def _palette() -> QPalette:
    palette, role = QPalette(theme.RAISED, theme.NIGHT), QPalette.ColorRole
    for text in (role.WindowText, role.Text, role.ButtonText, role.HighlightedText):
        palette.setColor(text, theme.WHITE)
    palette.setColor(role.Base, theme.PANEL)
    palette.setColor(role.AlternateBase, theme.NIGHT)
    palette.setColor(role.Highlight, theme.VIOLET)
    palette.setColor(role.PlaceholderText, theme.LILAC)
    return palette
