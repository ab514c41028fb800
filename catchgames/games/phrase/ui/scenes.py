"""Catch Phrase as the stage knows it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from catchgames.art import theme
from catchgames.games.phrase.rules.settings import phrase_settings
from catchgames.games.phrase.ui import bonus
from catchgames.games.phrase.ui.card import card_layout, put_card
from catchgames.games.phrase.ui.money import paint_pile
from catchgames.games.phrase.ui.star_final import climb_layout, put_climb
from catchgames.games.phrase.views.scenes import BonusScene, CardScene, ClimbScene
from catchgames.play.views import Seat, StageView
from catchgames.rules.settings import Settings
from catchgames.ui.kit.shapes import centred, slab
from catchgames.ui.kit.text import paint_text, text_width
from catchgames.ui.stage.backdrop import GALA, OCEAN, Lights
from catchgames.ui.stage.scene_view import SceneView
from catchgames.ui.stage.scenes import Layout, Scenes
from catchgames.ui.stage.title import round_lights


class PhraseScenes(Scenes):
    def put(self, stage: SceneView, view: StageView) -> None:
        match view.scene:
            case CardScene() as card:
                put_card(stage, view, card)
            case ClimbScene() as climb:
                put_climb(stage, view, climb)
            case BonusScene() as frame:
                bonus.put_scene(stage, view, frame)

    def layout(self, stage: SceneView, view: StageView) -> Layout | None:
        if isinstance(view.scene, BonusScene):
            return bonus.bonus_layout(stage, view)
        if isinstance(view.scene, ClimbScene):
            return climb_layout(stage, view, view.scene)
        return card_layout(stage, view, view.scene) if isinstance(view.scene, CardScene) else None

    def lights(self, view: StageView) -> Lights:
        if isinstance(view.scene, CardScene):
            return round_lights(view.scene.round).dimmed()
        return GALA.dimmed() if isinstance(view.scene, BonusScene) else OCEAN

    def paint_score(
        self, painter: QPainter, box: QRectF, avatar: QRectF, seat: Seat, settings: Settings
    ) -> None:
        super().paint_score(painter, box, avatar, seat, settings)
        spare = box.adjusted(text_width(seat.score_text, 36) + 12, 0, -4, 0)
        paint_pile(painter, spare, seat.score, phrase_settings(settings).currency)
        key = centred(avatar.left() + 10 if avatar.width() > 50 else avatar.center().x(), 78, 30, 30)
        slab(painter, key, theme.CREAM, 9)
        paint_text(painter, key, str(seat.number), 24, theme.NIGHT)
