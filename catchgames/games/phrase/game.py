"""Catch Phrase, as one object for the table of games."""

from collections.abc import Hashable

from catchgames.games.phrase.rules.settings import PhraseSettings, money, phrase_settings
from catchgames.play.game import part
from catchgames.rules.settings import Settings
from catchgames.translation import tr
from catchgames.ui.game import ShownGame


class CatchPhrase(ShownGame):
    id = "phrase"
    settings_type = PhraseSettings
    rules = part("catchgames.games.phrase.rules.game_rules:PhraseRules")
    views = part("catchgames.games.phrase.views.game_views:PhraseViews")
    options = part("catchgames.games.phrase.ui.options:PhraseOptions")
    scenes = part("catchgames.games.phrase.ui.scenes:PhraseScenes")
    score_step = 100

    def score_text(self, settings: Settings, score: int) -> str:
        return money(settings, score)

    def too_few_text(self, settings: Settings) -> str:
        return tr("Type at least 2 names, or let Blip host.")

    def length(self, settings: Settings) -> Hashable:
        return settings.own_cards, 1 if settings.short else phrase_settings(settings).games

    @property
    def name(self) -> str:
        return tr("Catch Phrase")
