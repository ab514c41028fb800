"""The Star Final: the card in play, beside the pyramid that is being climbed."""

from PySide6.QtCore import QPointF, QRectF

from catchgames.art import theme
from catchgames.games.phrase.ui.slots import put_slot
from catchgames.games.phrase.views.star_final import ClimbScene
from catchgames.play.views import StageView
from catchgames.translation import tr
from catchgames.ui.kit.shapes import band, centred, inset, paint_star
from catchgames.ui.stage import cards
from catchgames.ui.stage.pieces import pop, put_avatar, put_pill, put_reveal, put_robot, put_text, put_timer
from catchgames.ui.stage.scene_view import SceneView

_BORDER, _GAP, _STAR = 14, 36, 130


def put_climb(stage: SceneView, view: StageView, scene: ClimbScene) -> None:
    area = stage.area
    width = min(area.width() * 0.64, (area.height() - 2 * _BORDER) * 4 / 3 + 2 * _BORDER)
    side = min(area.width() - width - _GAP, 660)
    left = stage.middle - (width + _GAP + side) / 2
    mount = centred(left + width / 2, area.center().y(), width, (width - 2 * _BORDER) * 3 / 4 + 2 * _BORDER)
    wing = QRectF(mount.right() + _GAP, area.top(), side, area.height())
    _put_pyramid(stage, wing, scene)
    if view.timer:
        put_timer(stage, QRectF(wing.left(), wing.top(), 160, 160), view.timer)
    if scene.lines:
        _put_rules(stage, mount, scene)
    else:
        _put_card(stage, view, mount, scene)
    if scene.reveal:
        at_top = scene.cleared == len(scene.rows)
        put_robot(
            stage, QPointF(wing.right() - 70, wing.top() + 230), 220, "cheer" if at_top else "wave", "happy"
        )


def _put_rules(stage: SceneView, room: QRectF, scene: ClimbScene) -> None:
    put_text(
        stage, band(room, 30, 170), tr("Star Final"), 140, theme.GOLD, scale=pop(stage.progress("title", 0.4))
    )
    for index, line in enumerate(scene.lines):
        put_text(stage, band(room, 230 + 80 * index, 76), line, 42 if index else 56)
    put_pill(stage, QPointF(room.center().x(), room.top() + 540), scene.record, theme.TEAL, 32, room.width())


def _put_card(stage: SceneView, view: StageView, mount: QRectF, scene: ClimbScene) -> None:
    stage.put("mount", mount, cards.paint_mount)
    if scene.face:
        stage.put_picture(scene.face, inset(mount, _BORDER))
    else:
        stage.put("back", inset(mount, _BORDER), cards.paint_back)
    top, bottom = (
        QPointF(mount.center().x(), mount.top() + 14),
        QPointF(mount.center().x(), mount.bottom() - 12),
    )
    if scene.reveal:
        put_pill(stage, top, scene.record, theme.TEAL, 32, mount.width())
        put_reveal(stage, centred(bottom.x(), bottom.y() - 32, mount.width() + 24, 112), scene.reveal)
    elif view.timer and not stage.left_ms(view.timer):
        put_pill(stage, top + QPointF(0, 20), tr("Time's up!"), theme.RED, 52)
    elif scene.wrong:
        put_pill(stage, top, f"× “{scene.wrong}”", theme.RED, 26, mount.width())


def _put_pyramid(stage: SceneView, room: QRectF, scene: ClimbScene) -> None:
    across = room.width() / len(scene.rows[0])
    down = min(across * 0.8, (room.height() - _STAR - 60) / len(scene.rows))
    floor, x = room.bottom() - 60, room.center().x()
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
        put_avatar(stage, centred(x - reach - down * 0.45, y, down * 0.85, down * 0.85), scene.climber, risen)
    put_pill(stage, QPointF(x, floor + 34), scene.solved, theme.GREEN, 26, room.width())
