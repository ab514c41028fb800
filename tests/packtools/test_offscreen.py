import os
import subprocess
import sys

COUNT_FONTS = """
from PySide6.QtGui import QFontDatabase
from catchgames.packtools.offscreen import start_qt
start_qt()
print(len(QFontDatabase.families()))
"""


def test_printing_has_the_systems_fonts_to_fall_back_on():
    usual = {name: value for name, value in os.environ.items() if not name.startswith("QT_")}
    assert int(subprocess.check_output([sys.executable, "-c", COUNT_FONTS], env=usual)) > 0
