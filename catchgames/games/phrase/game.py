"""Catch Phrase, as one object for the registry."""

from collections.abc import Hashable

from catchgames.games.phrase.rules.settings import CLIMB_ROWS, PhraseSettings, money, phrase_settings
from catchgames.play.game import part
from catchgames.play.wording import seconds_text
from catchgames.rules.settings import Settings
from catchgames.rules.state import Feat
from catchgames.translation import tr
from catchgames.ui.game import ShownGame


class CatchPhrase(ShownGame):
    id = "phrase"
    settings_type = PhraseSettings
    rules = part("catchgames.games.phrase.rules.game_rules:PhraseRules")
    views = part("catchgames.games.phrase.views.game_views:PhraseViews")
    commentary = part("catchgames.games.phrase.views.commentary:PhraseCommentary")
    options = part("catchgames.games.phrase.ui.options:PhraseOptions")
    scenes = part("catchgames.games.phrase.ui.scenes:PhraseScenes")
    score_step = 100

    def score_text(self, settings: Settings, score: int) -> str:
        return money(settings, score)

    def feat_text(self, feat: Feat) -> str:
        if feat.level == len(CLIMB_ROWS):
            return tr("{name} reached the star in {time}").format(name=feat.name, time=seconds_text(feat.ms))
        words = tr("{name} climbed {count} of {rows} rows")
        return words.format(name=feat.name, count=feat.level, rows=len(CLIMB_ROWS))

    def best_feat_text(self, feat: Feat) -> str:
        return tr("Best Star Final: {}").format(self.feat_text(feat))

    def too_few_text(self, settings: Settings) -> str:
        return tr("Type at least 2 names, or let Blip host.")

    def length(self, settings: Settings) -> Hashable:
        return settings.own_cards, 1 if settings.short else phrase_settings(settings).games

    @property
    def name(self) -> str:
        return tr("Catch Phrase")
