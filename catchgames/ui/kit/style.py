"""The show's look for Qt's own controls. Each is set on its control, which keeps the launch quick."""

from catchgames.art import theme

_NIGHT, _PANEL, _RAISED = theme.NIGHT.name(), theme.PANEL.name(), theme.RAISED.name()
_VIOLET, _LILAC, _GOLD = theme.VIOLET.name(), theme.LILAC.name(), theme.GOLD.name()

FIELD = f"""
QLineEdit, QPlainTextEdit {{
    background: {_NIGHT}; color: white; border: 2px solid {_RAISED}; border-radius: 10px; padding: 6px 10px;
    selection-background-color: {_VIOLET}; placeholder-text-color: {_LILAC};
}}
QLineEdit:focus, QPlainTextEdit:focus {{ border-color: {_GOLD}; }}
"""
SCROLL_BAR = f"""
QScrollBar {{ background: transparent; width: 18px; height: 18px; }}
QScrollBar::handle {{ background: {_VIOLET}; border-radius: 6px; margin: 3px; min-height: 40px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""
TABLE = f"""
QTableView {{ background: {_PANEL}; border: none; }}
QLineEdit {{ background: {_NIGHT}; border: 2px solid {_GOLD}; padding: 0 4px; }}
QHeaderView {{ background: {_RAISED}; }}
QHeaderView::section, QTableCornerButton::section {{
    background: {_RAISED}; color: white; border: none; padding: 6px;
}}
"""
SLIDER = f"""
QSlider {{ min-height: 36px; }}
QSlider::groove:horizontal {{ background: {_RAISED}; height: 10px; border-radius: 5px; }}
QSlider::handle:horizontal {{ background: {_LILAC}; width: 30px; margin: -10px 0; border-radius: 15px; }}
QSlider::handle:horizontal:focus {{ background: {_GOLD}; }}
"""
PROGRESS = f"""
QProgressBar {{ background: {_RAISED}; border: none; border-radius: 8px; text-align: center; color: white; }}
QProgressBar::chunk {{ background: {_VIOLET}; border-radius: 8px; }}
"""
FILE_DIALOG = f"""
QToolButton {{ background: {_LILAC}; border-radius: 6px; }} /* its arrows are black */
QPushButton, QComboBox {{
    background: {_RAISED}; border: 2px solid {_RAISED}; border-radius: 10px; padding: 6px 18px; icon-size: 0;
}}
QComboBox::drop-down {{ border: none; }}
QAbstractItemView {{ background: {_PANEL}; border: 2px solid {_RAISED}; border-radius: 10px; }}
QPushButton:focus, QComboBox:focus, QAbstractItemView:focus {{ border-color: {_GOLD}; }}
QSidebar {{ min-width: 190px; }}
{FIELD} {SCROLL_BAR}
"""
