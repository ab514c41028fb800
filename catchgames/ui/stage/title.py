"""The title of a round."""

from PySide6.QtCore import QPointF

from catchgames.art import theme
from catchgames.play.views import TitleScene
from catchgames.ui.kit.shapes import centred
from catchgames.ui.stage.pieces import pop, put_robot, put_text, slide
from catchgames.ui.stage.scene_view import BOTTOM, SceneView


def put_title(stage: SceneView, scene: TitleScene) -> None:
    put_robot(stage, QPointF(stage.middle - 490, BOTTOM - 40), 540, "wave")
    x = stage.middle + 220
    kicker = slide(centred(x, 236, 900, 80), stage.progress(scene.kicker, 0.4), dy=-60)
    put_text(stage, kicker, scene.kicker, 64, theme.TEAL)
    grown = pop(stage.progress(scene.heading, 0.45))
    put_text(stage, centred(x, 370, 920, 170), scene.heading, 140, theme.GOLD, scale=grown)
    rule = slide(centred(x, 540, 860, 130), stage.progress(scene.rule, 0.5), dy=60)
    put_text(stage, rule, scene.rule, 48, wrap=True)
