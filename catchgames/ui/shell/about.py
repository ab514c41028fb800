"""Credits."""

from importlib.metadata import version

from PySide6.QtWidgets import QWidget

from catchgames.storage.folders import data_folder
from catchgames.translation import tr
from catchgames.ui.kit.sheet import Sheet, tell


def show_about(over: QWidget) -> Sheet:
    words = tr(
        "Free software under the MIT licence. We are not connected with the owners of either board game.\n\n"
        "Props and avatars: Twemoji, by Twitter, Inc. and other contributors, under CC BY 4.0. "
        "Type: Nunito, by its project's authors, and Fredoka One, by Milena Brandão, "
        "both under the SIL Open Font License. "
        "Instruments: the Fluid sound font, by Frank Wen, under the MIT licence. "
        "Built with Qt for Python, under the LGPL.\n\n"
        "Your matches and packs are kept in {folder}"
    )
    return tell(over, tr("Catch Games {}").format(version("catchgames")), words.format(folder=data_folder()))
