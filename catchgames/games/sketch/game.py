"""Catch Sketch, as one object for the registry."""

from catchgames.games.sketch.rules.settings import SketchSettings
from catchgames.play.game import part
from catchgames.rules.settings import Settings
from catchgames.translation import tr
from catchgames.ui.game import ShownGame


class CatchSketch(ShownGame):
    id = "sketch"
    settings_type = SketchSettings
    flags = (("--paper", "everyone draws on paper, and finishes with their own key", {"paper": "all"}),)
    rules = part("catchgames.games.sketch.rules.game_rules:SketchRules")
    views = part("catchgames.games.sketch.views.game_views:SketchViews")
    commentary = part("catchgames.games.sketch.views.commentary:SketchCommentary")
    options = part("catchgames.games.sketch.ui.options:SketchOptions")
    scenes = part("catchgames.games.sketch.ui.scenes:SketchScenes")

    def too_few_text(self, settings: Settings) -> str:
        return tr("Type at least one name.")

    def score_text(self, settings: Settings, score: int) -> str:
        return tr("1 star") if score == 1 else tr("{count} stars").format(count=score)

    @property
    def name(self) -> str:
        return tr("Catch Sketch")
