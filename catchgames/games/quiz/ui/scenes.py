"""Picture Quiz's scenes, painted. With no podiums, they have the stage down to its notices."""

from PySide6.QtCore import QRectF

from catchgames.games.quiz.ui.gathering import put_gathering, put_volunteer
from catchgames.games.quiz.ui.leaderboard import put_leaderboard
from catchgames.games.quiz.ui.pictures import put_overview, put_question
from catchgames.games.quiz.views.scenes import (
    GatheringScene,
    LeaderboardScene,
    OverviewScene,
    QuestionScene,
    VolunteerScene,
)
from catchgames.play.views import StageView
from catchgames.ui.stage.backdrop import OCEAN, VIOLET, Lights
from catchgames.ui.stage.scene_view import HEIGHT, SceneView
from catchgames.ui.stage.scenes import Scenes

_NOTICES = 66


class QuizScenes(Scenes):
    def put(self, stage: SceneView, view: StageView) -> None:
        room = QRectF(stage.area)
        room.setBottom(HEIGHT - _NOTICES)
        match view.scene:
            case GatheringScene() as gathering:
                put_gathering(stage, room, gathering)
            case VolunteerScene() as volunteer:
                put_volunteer(stage, room, volunteer)
            case QuestionScene() as question:
                put_question(stage, room, question, view.timer)
            case OverviewScene() as overview:
                put_overview(stage, room, overview)
            case LeaderboardScene() as leaderboard:
                put_leaderboard(stage, room, leaderboard)

    def lights(self, view: StageView) -> Lights:
        return VIOLET if isinstance(view.scene, GatheringScene | LeaderboardScene) else OCEAN
