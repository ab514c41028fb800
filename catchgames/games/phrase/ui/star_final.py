"""The Star Final: the card in play, beside the pyramid that is being climbed."""

from PySide6.QtCore import QPointF, QRectF

from catchgames.art import theme
from catchgames.games.phrase.ui.held_card import LEAST_WING, mount_for, put_held
from catchgames.games.phrase.ui.slots import put_slot
from catchgames.games.phrase.ui.surround import FLOOR, layout_around, time_up_sign
from catchgames.games.phrase.views.scenes import CardScene, ClimbScene
from catchgames.play.views import StageView
from catchgames.translation import tr
from catchgames.ui.kit.shapes import band, centred, paint_star
from catchgames.ui.stage.celebration import put_celebration
from catchgames.ui.stage.pieces import (
    pop,
    put_avatar,
    put_lettering,
    put_pill,
    put_plate,
    put_tall_reveal,
)
from catchgames.ui.stage.scene_view import TOP, SceneView
from catchgames.ui.stage.scenes import Layout
from catchgames.ui.stage.signs import Sign, put_signs

_STAR, _PYRAMID = 130, 480


def climb_layout(stage: SceneView, view: StageView, scene: ClimbScene) -> Layout | None:
    """The climb is for glory, so the scores make way for the pyramid."""
    if scene.lines:
        return None
    return layout_around(stage, view, _mount(stage, scene), "")._replace(score_column=None)


def put_climb(stage: SceneView, view: StageView, scene: ClimbScene) -> None:
    if scene.lines:
        split = stage.area.width() * 0.58
        _put_rules(stage, stage.area.adjusted(20, 0, split - stage.area.width() - 20, 0), scene)
        _put_pyramid(stage, stage.area.adjusted(split, 0, -10, -30), scene)
        return
    mount = _mount(stage, scene)
    if scene.cleared == len(scene.rows):
        put_celebration(stage)
    wing = QRectF(mount.right() + 16, TOP, min(560, stage.span - mount.right() - 30), FLOOR - TOP - 8)
    _put_pyramid(stage, band(wing, 0, _PYRAMID), scene)
    put_held(stage, view, _as_card(scene), mount)
    below = wing.adjusted(0, _PYRAMID + 14, 0, 0)
    if scene.reveal:
        put_tall_reveal(stage, put_signs(stage, below, Sign(scene.record, theme.TEAL, 28)), scene.reveal)
    else:
        wrong = Sign(scene.wrong and f"× “{scene.wrong}”", theme.RED, 28)
        put_signs(stage, below, Sign(scene.solved, theme.GREEN, 30), wrong, time_up_sign(stage, view))


def _as_card(scene: ClimbScene) -> CardScene:
    at_top = scene.cleared == len(scene.rows)
    return CardScene(
        3, scene.face, 0, reveal=scene.reveal, over=at_top, winner=scene.climber if at_top else None
    )


def _mount(stage: SceneView, scene: ClimbScene) -> QRectF:
    mount = mount_for(stage, _as_card(scene))
    return mount.translated(-min(120, mount.left() - LEAST_WING), 0)


def _put_rules(stage: SceneView, room: QRectF, scene: ClimbScene) -> None:
    put_lettering(stage, band(room, 50, 170), tr("Star Final"), scale=pop(stage.progress("title", 0.4)))
    for index, line in enumerate(scene.lines):
        grown = pop(stage.progress(line, 0.3, delay=0.3 + 0.15 * index))
        put_plate(stage, band(room, 250 + 104 * index, 88), line, 36 if index else 48, grown)
    put_pill(stage, QPointF(room.center().x(), room.top() + 600), scene.record, theme.TEAL, 32, room.width())


def _put_pyramid(stage: SceneView, room: QRectF, scene: ClimbScene) -> None:
    across = room.width() / len(scene.rows[0])
    down = min(across * 1.05, (room.height() - _STAR) / len(scene.rows))
    floor, x = room.bottom(), room.center().x()
    for level, row in enumerate(scene.rows):
        y = floor - (level + 0.5) * down
        for place, slot in enumerate(row):
            height = min(down * 0.9, across * 0.69)
            put_slot(
                stage, centred(x + (place - (len(row) - 1) / 2) * across, y, height * 4 / 3, height), slot
            )
    star = centred(x, floor - len(scene.rows) * down - _STAR / 2, _STAR, _STAR)
    at_top = scene.cleared == len(scene.rows)
    stage.put("star", star, paint_star, pop(stage.progress(("star", at_top), 0.5)))
    # The climber stands at the end of their row, or by the star. The bottom row has no room to spare.
    if scene.cleared:
        reach = len(scene.rows[scene.cleared]) * across / 2 if not at_top else _STAR / 2
        y = star.center().y() if at_top else floor - (scene.cleared + 0.5) * down
        risen = pop(stage.progress(("climber", scene.cleared), 0.3))
        put_avatar(
            stage, centred(x - reach - across * 0.3, y, across * 0.7, across * 0.7), scene.climber, risen
        )
