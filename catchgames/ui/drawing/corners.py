"""The touch-the-corners check, for a tablet that is spread over more than one display."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from catchgames.art import theme
from catchgames.translation import tr
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.kit.text import label

TARGET = 124


class CornerCheck(Sheet):
    def __init__(self, over: QWidget) -> None:
        super().__init__(over, tr("Touch the four corners"), 700)
        self.targets: list[BigButton] = []
        self.side_room = TARGET + 15
        edge = Qt.AlignmentFlag
        self.outer_grid.removeWidget(self.panel)
        # Between the targets, not below them.
        self.outer_grid.addWidget(self.panel, 0, 1, 3, 1, edge.AlignVCenter)
        self._add_target(self.tr("Top left"), 0, 0, edge.AlignTop | edge.AlignLeft)
        self._add_target(self.tr("Top right"), 0, 2, edge.AlignTop | edge.AlignRight)
        self._add_target(self.tr("Bottom left"), 2, 0, edge.AlignBottom | edge.AlignLeft)
        self._add_target(self.tr("Bottom right"), 2, 2, edge.AlignBottom | edge.AlignRight)
        self.progress = label("", 22, theme.TEAL, wrap=True)
        advice = self.tr(
            "With this window filling the screen, each target should be at the same corner of your tablet. "
            "If one is nearer the middle, or the pointer runs onto another screen, map the tablet to this "
            "display alone:"
        )
        self.column.addWidget(self.progress)
        rows = self.add_rows()
        rows.addWidget(label(advice, wrap=True))
        rows.addWidget(label(self._how_to_map(), colour=theme.LILAC, wrap=True))
        self.add_button(self.tr("Close"), main=True)
        self._count()

    def _add_target(self, name: str, row: int, column: int, corner: Qt.AlignmentFlag) -> None:
        target = BigButton(name, theme.PINK, pixels=16)
        target.setCheckable(True)
        target.setFixedSize(TARGET, TARGET)
        target.clicked.connect(lambda: target.setChecked(True))  # a second touch doesn't undo the first
        target.clicked.connect(self._count)
        self.outer_grid.addWidget(target, row, column, corner)
        self.targets.append(target)

    def _count(self) -> None:
        touched = sum(target.isChecked() for target in self.targets)
        if touched == len(self.targets):
            self.progress.setText(self.tr("All four touched: your pen reaches the whole board."))
        else:
            self.progress.setText(self.tr("{0} of 4 touched").format(touched))

    def _how_to_map(self) -> str:
        in_its_app = self.tr(
            "Open your tablet's own app, find Mapping or Work Area, and choose this display."
        )
        systems = {
            "win32": in_its_app + self.tr(" For a pen screen: Control Panel, Tablet PC Settings, Setup."),
            "linux": self.tr(
                "GNOME: Settings, Wacom Tablet, Map to Monitor.\n"
                "KDE: System Settings, Drawing Tablet, Map to screen.\n"
                "Other X11 desktops: xinput map-to-output PEN DISPLAY"
            ),
        }
        return systems.get(sys.platform, in_its_app)
