"""Paint the program's icon: Blip's face on the studio wall."""

from pathlib import Path

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QGuiApplication, QPainter, QPainterPath

from catchgames.art import robot, theme
from catchgames.art.nodes import SMOOTH, paint_still
from catchgames.ink.images import blank_image

FILE = Path(__file__).parents[1] / "resources" / "icons" / "catchgames.png"

if __name__ == "__main__":
    application = QGuiApplication(["icon", "-platform", "offscreen"])
    image = blank_image(QSize(256, 256))
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        tile = QPainterPath()
        tile.addRoundedRect(QRectF(8, 8, 240, 240), 52, 52)
        painter.fillPath(tile, theme.VIOLET)
        painter.setClipPath(tile)
        painter.translate(128, 400)
        painter.scale(3.75, 3.75)
        paint_still(painter, robot.robot_parts(robot.Blip(face="happy")))
    image.save(str(FILE))
