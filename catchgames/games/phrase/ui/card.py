"""The robot holding the card."""

from PySide6.QtCore import QPointF, QRectF

from catchgames.art import theme
from catchgames.art.motion import ease_out
from catchgames.games.phrase.rules.rounds import BONUS_PRIZE, SUPER_PRIZES
from catchgames.games.phrase.rules.settings import money
from catchgames.games.phrase.ui import bonus
from catchgames.games.phrase.ui.money import put_notes
from catchgames.games.phrase.ui.slots import put_column, put_pyramid
from catchgames.games.phrase.views.scenes import CardScene
from catchgames.play.views import StageView
from catchgames.translation import tr
from catchgames.ui.kit.shapes import centred, inset
from catchgames.ui.kit.text import RIGHT
from catchgames.ui.stage import cards
from catchgames.ui.stage.pieces import put_pill, put_reveal, put_robot, put_text, put_timer, slide
from catchgames.ui.stage.scene_view import BOTTOM, TOP, SceneView

_BORDER = 14
_PICTURE_HEIGHT = BOTTOM - TOP - 2 * _BORDER


def put_card(stage: SceneView, view: StageView, scene: CardScene) -> None:
    if scene.round == 3 and not scene.face:
        _put_super_board(stage, view, scene)
        return
    mount = centred(stage.middle, (TOP + BOTTOM) / 2, _PICTURE_HEIGHT * 4 / 3 + 2 * _BORDER, BOTTOM - TOP)
    _put_wing(
        stage, view, scene, QRectF(mount.right(), TOP, stage.area.right() - mount.right() + 14, BOTTOM - TOP)
    )
    if view.timer:
        put_timer(stage, centred(mount.left() - 140, TOP + 110, 180, 180), view.timer)
    held = mount if scene.face else slide(mount, stage.progress("dealt", 0.35), dx=stage.span / 2)
    stage.put("mount", held, cards.paint_mount)
    window = inset(held, _BORDER)
    turned = 0.0
    if scene.face:
        stage.put_picture(scene.face, window, played=scene.played)
        # The picture and the clock start together, so the back is already on its way in the first frame.
        turned = 1 if scene.reveal else ease_out(0.2 + 0.8 * stage.progress(scene.face.card, 0.22))
    stage.put(
        "back", window.translated(-turned * window.width() / 2, 0), cards.paint_back, squeeze=1 - turned
    )
    _put_holder(stage, view, scene, mount)
    _put_captions(stage, view, scene, mount)


def _put_holder(stage: SceneView, view: StageView, scene: CardScene, mount: QRectF) -> None:
    feet, grip = QPointF(mount.left() - 142, BOTTOM - 12), QPointF(mount.left() + 2, BOTTOM - 236)
    if scene.winner:
        put_robot(stage, feet, 350, "cheer", "happy")
    elif scene.over:
        put_robot(stage, feet, 350, "droop", "sad", grip + QPointF(0, 90))
    else:
        out_of_time = view.timer is not None and not stage.left_ms(view.timer)
        put_robot(stage, feet, 350, "stand", "shock" if out_of_time or scene.buzzed else "smile", grip)


def _put_captions(stage: SceneView, view: StageView, scene: CardScene, mount: QRectF) -> None:
    top, bottom = QPointF(stage.middle, TOP + 16), QPointF(stage.middle, BOTTOM - 18)
    if scene.buzzed:
        put_pill(
            stage, top + QPointF(0, 20), f"{scene.buzzed.name}!", theme.player_colour(scene.buzzed.colour), 52
        )
    elif view.timer and not stage.left_ms(view.timer):
        put_pill(stage, top + QPointF(0, 20), tr("Time's up!"), theme.RED, 52)
    elif scene.wrong:
        put_pill(stage, top, f"× {scene.wrong}", theme.RED, 26)
    else:
        put_pill(stage, top - QPointF(0, 10), scene.category, theme.GOLD, 30)
    if scene.reveal:
        put_reveal(stage, centred(stage.middle, BOTTOM - 44, mount.width() + 24, 112), scene.reveal)
    elif scene.hint:
        put_pill(
            stage, bottom, tr("Hint: {hint}").format(hint=scene.hint), theme.TEAL, widest=mount.width() + 40
        )
    if scene.winner and scene.prize:
        put_notes(stage, view, scene.winner, mount.center(), scene.prize)


def _put_wing(stage: SceneView, view: StageView, scene: CardScene, room: QRectF) -> None:
    """Put what stands to the right of the card: the bonus frame, or how the round is going."""
    x, side = room.center().x(), bonus.small_side(stage)
    prize = money(view.settings, BONUS_PRIZE if scene.frame else scene.prize) if scene.prize else tr("To win")
    if scene.frame:
        box = centred(x, room.center().y() + 20, side, side)
        put_text(stage, centred(x, box.top() - 38, side, 50), tr("Bonus · {}").format(prize), 38, theme.GOLD)
        bonus.put_frame(stage, box, scene.frame)
    elif scene.round == 3:
        put_text(stage, centred(x, 270, side, 80), prize, 68, theme.GOLD)
        put_pyramid(stage, centred(x, 330 + side * 0.39, side, side * 0.78), scene.slots)
    elif scene.slots:
        put_text(stage, centred(x, TOP + 34, side, 64), prize, 52, theme.GOLD)
        put_column(stage, room.adjusted(0, 76, 0, 0), scene.slots)
    else:
        put_text(stage, centred(x, room.center().y(), side, 80), prize, 68, theme.GOLD)


def _put_super_board(stage: SceneView, view: StageView, scene: CardScene) -> None:
    board = centred(stage.middle - 40, (TOP + BOTTOM) / 2, 870, BOTTOM - TOP)
    put_pyramid(stage, board, scene.slots)
    for row, prize in enumerate(sorted({*SUPER_PRIZES}, reverse=True)):
        box = QRectF(board.left() - 220 + (2 - row) * 145, board.top() + row * board.height() / 3, 200, 222)
        current = prize == scene.prize
        colour = theme.GOLD if current else theme.LILAC
        put_text(stage, box, money(view.settings, prize), 68 if current else 48, colour, RIGHT)
    put_robot(stage, QPointF(board.right() + 160, BOTTOM - 20), 400, "point", flipped=True)
