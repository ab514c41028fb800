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
from catchgames.games.phrase.ui.surround import layout_around, put_category, right_wing, time_up_sign
from catchgames.games.phrase.views.scenes import CardScene
from catchgames.play.views import StageView
from catchgames.translation import tr
from catchgames.ui.kit.shapes import band, centred
from catchgames.ui.stage.pieces import put_lettering, put_robot, put_tall_reveal
from catchgames.ui.stage.scene_view import BOTTOM, TOP, SceneView
from catchgames.ui.stage.scenes import Layout
from catchgames.ui.stage.signs import Sign, put_signs

_LEAST_FOR_PROGRESS = 220


def card_layout(stage: SceneView, view: StageView, scene: CardScene) -> Layout | None:
    if _shows_pyramid(scene):
        return None
    return layout_around(stage, view, mount_for(stage, scene), scene.category)


def put_card(stage: SceneView, view: StageView, scene: CardScene) -> None:
    if _shows_pyramid(scene):
        _put_super_board(stage, view, scene)
        return
    mount = mount_for(stage, scene)
    room = right_wing(stage, mount, len(view.seats))[0]
    if scene.reveal:
        put_tall_reveal(stage, room, scene.reveal)
    else:
        _put_progress(stage, view, scene, put_signs(stage, room, *_signs(stage, view, scene)))
    put_held(stage, view, scene, mount)
    put_category(stage, mount, scene.category)
    if scene.winner and scene.prize:
        put_notes(stage, view, scene.winner, mount.center(), scene.prize)


def _shows_pyramid(scene: CardScene) -> bool:
    return scene.round == 3 and not scene.face


def _signs(stage: SceneView, view: StageView, scene: CardScene) -> tuple[Sign, Sign]:
    hint = Sign(scene.hint and tr("Hint: {hint}").format(hint=scene.hint), theme.TEAL, 36)
    if scene.buzzed:
        return hint, Sign(f"{scene.buzzed.name}!", theme.player_colour(scene.buzzed.colour), 52)
    time_up = time_up_sign(stage, view)
    return hint, time_up if time_up.words else Sign(scene.wrong and f"× {scene.wrong}", theme.RED, 28)


def _put_progress(stage: SceneView, view: StageView, scene: CardScene, room: QRectF) -> None:
    """Put the bonus frame, or the prize and the round's other cards, as far as signs have left room."""
    prize = money(view.settings, scene.prize) if scene.prize else tr("To win")
    if room.height() < _LEAST_FOR_PROGRESS:
        put_lettering(stage, band(room, 0, min(76, room.height())), prize)
    elif scene.frame:
        side, prize = min(room.width(), room.height() - 58), money(view.settings, BONUS_PRIZE)
        put_lettering(stage, band(room, 2, 46), tr("Bonus {}").format(prize))
        bonus.put_frame(
            stage, centred(room.center().x(), room.top() + 54 + side / 2, side, side), scene.frame
        )
    elif scene.slots and scene.round != 3:
        put_track(stage, room, scene.slots, prize)
    else:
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
