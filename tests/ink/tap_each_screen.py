"""Carries a canvas from screen to screen, and prints each scale and how many pixels ink missed a pen by."""

import json
import math
from statistics import fmean
from types import SimpleNamespace

from conftest import SeatedPhone, stylus
from PySide6.QtGui import QPointingDevice
from PySide6.QtWidgets import QApplication

from catchgames.ink.canvas import InkCanvas

application = QApplication([])
canvas = InkCanvas()
canvas.resize(901, 533)
canvas.show()
pen = SeatedPhone(canvas, SimpleNamespace(now=0), stylus(QPointingDevice.PointerType.Pen), tablet=True)
misses = []
screens = sorted(application.screens(), key=lambda screen: screen.geometry().x())
for screen in [*screens, screens[0]]:
    canvas.windowHandle().setScreen(screen)
    canvas.setGeometry(screen.geometry().x() + 50, 50, 901, 533)
    application.processEvents()
    canvas.begin([], int)
    pen.draw((700.5, 450.25))
    ratio = canvas.devicePixelRatioF()
    image = canvas.grab().toImage()
    x, y = 700.5 * ratio, 450.25 * ratio
    near = [(int(x) + across, int(y) + down) for across in range(-20, 20) for down in range(-20, 20)]
    inked = [pixel for pixel in near if image.pixelColor(*pixel).lightness() < 150]
    misses.append((ratio, math.dist((x, y), [fmean(axis) + 0.5 for axis in zip(*inked, strict=True)])))
print(json.dumps(misses))
