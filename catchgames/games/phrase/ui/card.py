"""The card, as large as the stage allows, with Blip on one side of it and the scores on the other."""

from PySide6.QtCore import QPointF, QRectF

from catchgames.art import theme
from catchgames.art.lettering import GILT, SILVER
from catchgames.games.phrase.rules.rounds import BONUS_PRIZE, SUPER_PRIZES
from catchgames.games.phrase.rules.settings import money
from catchgames.games.phrase.ui import bonus
from catchgames.games.phrase.ui.held_card import mount_for, put_held
from catchgames.games.phrase.ui.money import put_notes
from catchgames.games.phrase.ui.slots import put_pyramid, put_track
from catchgames.games.phrase.ui.surround import (
    FLOOR,
    layout_around,
    put_category,
    right_wing,
)
from catchgames.games.phrase.views.scenes import CardScene
from catchgames.play.views import StageView
from catchgames.translation import tr
from catchgames.ui.kit.shapes import band, centred
from catchgames.ui.stage.pieces import put_lettering, put_pill, put_robot, put_tall_reveal
from catchgames.ui.stage.scene_view import BOTTOM, TOP, SceneView
from catchgames.ui.stage.scenes import Layout


def card_layout(stage: SceneView, view: StageView, scene: CardScene) -> Layout | None:
    if _shows_pyramid(scene):
        return None
    return layout_around(stage, view, mount_for(stage, scene), scene.category, _has_tall_wing(scene))


def put_card(stage: SceneView, view: StageView, scene: CardScene) -> None:
    if _shows_pyramid(scene):
        _put_super_board(stage, view, scene)
        return
    mount = mount_for(stage, scene)
    room = right_wing(stage, view, mount, _has_tall_wing(scene))[0]
    if scene.reveal:
        put_tall_reveal(stage, room.adjusted(0, 4, 0, -14), scene.reveal)
    else:
        _put_progress(stage, view, scene, room)
    put_held(stage, view, scene, mount)
    _put_captions(stage, view, scene, mount)


def _shows_pyramid(scene: CardScene) -> bool:
    return scene.round == 3 and not scene.face


def _shows_track(scene: CardScene) -> bool:
    return bool(scene.slots) and scene.round != 3 and not scene.frame


def _has_tall_wing(scene: CardScene) -> bool:
    return bool(scene.reveal) or _shows_track(scene)


def _put_captions(stage: SceneView, view: StageView, scene: CardScene, mount: QRectF) -> None:
    top = QPointF(stage.middle, mount.top() + 24)
    put_category(stage, mount, scene.category)
    if scene.buzzed:
        colour = theme.player_colour(scene.buzzed.colour)
        put_pill(stage, top + QPointF(0, 20), f"{scene.buzzed.name}!", colour, 52)
    elif view.timer and not stage.left_ms(view.timer):
        put_pill(stage, top + QPointF(0, 20), tr("Time's up!"), theme.RED, 52)
    elif scene.wrong:
        put_pill(stage, top, f"× {scene.wrong}", theme.RED, 26)
    if scene.hint and not scene.reveal:
        hint = tr("Hint: {hint}").format(hint=scene.hint)
        notices = view.notices
        # It hangs below the picture, unless the notices need that strip.
        y = FLOOR + (-30 if notices.invitation or notices.news or notices.standing else 20)
        put_pill(stage, QPointF(stage.middle, y), hint, theme.TEAL, 32, mount.width() - 40)
    if scene.winner and scene.prize:
        put_notes(stage, view, scene.winner, mount.center(), scene.prize)


def _put_progress(stage: SceneView, view: StageView, scene: CardScene, room: QRectF) -> None:
    """Put the bonus frame, or the prize and the round's other cards."""
    if scene.frame:
        side, prize = min(room.width(), room.height() - 58), money(view.settings, BONUS_PRIZE)
        put_lettering(stage, band(room, 2, 46), tr("Bonus {}").format(prize))
        bonus.put_frame(
            stage, centred(room.center().x(), room.top() + 54 + side / 2, side, side), scene.frame
        )
        return
    prize = money(view.settings, scene.prize) if scene.prize else tr("To win")
    if _shows_track(scene):
        put_track(stage, room.adjusted(0, 4, 0, -8), scene.slots, prize)
        return
    put_lettering(stage, band(room, 4, 76), prize)
    if scene.round == 3:
        put_pyramid(stage, band(room, 92, min(room.height() - 92, room.width() * 0.78)), scene.slots)


def _put_super_board(stage: SceneView, view: StageView, scene: CardScene) -> None:
    board = centred(stage.middle - 20, (TOP + BOTTOM) / 2, 870, BOTTOM - TOP)
    put_pyramid(stage, board, scene.slots)
    for row, prize in enumerate(sorted({*SUPER_PRIZES}, reverse=True)):
        x, y = board.left() - 110 + (2 - row) * 145, board.top() + (row + 0.5) * board.height() / 3
        box, shades = (
            (centred(x, y, 220, 100), GILT) if prize == scene.prize else (centred(x, y, 160, 64), SILVER)
        )
        put_lettering(stage, box, money(view.settings, prize), shades)
    put_robot(stage, QPointF(board.right() + 150, BOTTOM - 14), 380, "point", flipped=True)
