"""Picture Quiz, as one object for the registry."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING

from catchgames.games.quiz.rules.settings import QuizSettings
from catchgames.play.game import part
from catchgames.translation import tr
from catchgames.ui.game import ShownGame

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from catchgames.play.model import GameModel

_TOOLS = {
    "answers": "catchgames.games.quiz.ui.answers:AnswersSheet",
    "marks": "catchgames.games.quiz.ui.marks:MarksSheet",
    "register": "catchgames.games.quiz.ui.register:RegisterSheet",
    "results": "catchgames.games.quiz.ui.saving:save_results",
    "sheets": "catchgames.games.quiz.ui.saving:save_answer_sheets",
    "standings": "catchgames.games.quiz.ui.standings:show_standings",
}


class PictureQuiz(ShownGame):
    id = "quiz"
    settings_type = QuizSettings
    rules = part("catchgames.games.quiz.rules.game_rules:QuizRules")
    views = part("catchgames.games.quiz.views.game_views:QuizViews")
    commentary = part("catchgames.games.quiz.views.commentary:QuizCommentary")
    options = part("catchgames.games.quiz.ui.options:QuizOptions")
    scenes = part("catchgames.games.quiz.ui.scenes:QuizScenes")
    score_step = 50

    @property
    def name(self) -> str:
        return tr("Picture Quiz")

    def open_tool(self, name: str, desk: "QWidget", model: "GameModel") -> None:
        resolve_name(_TOOLS[name])(desk, model)
