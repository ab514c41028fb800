"""Picture Quiz's own settings."""

from typing import Annotated, Literal

from msgspec import Meta

from catchgames.rules.settings import Settings
from catchgames.rules.state import Deck

DECKS: dict[str, Deck] = {"cards": "regular", "blip": "drawable", "volunteer": "words"}


class QuizSettings(Settings, frozen=True, kw_only=True):
    quizmaster: bool = False
    """Whether a person checks the answers before they are scored."""
    drawn_by: Literal["cards", "blip", "volunteer"] = "cards"
    """Where the pictures come from. Blip and volunteers draw words."""
    pictures: Annotated[int, Meta(ge=1, le=50)] = 10
    seconds: Annotated[int, Meta(ge=10, le=120)] = 30
    speed_counts: bool = True
    whole_pictures: bool = False

    @property
    def fewest_players(self) -> int:
        return 2

    @property
    def most_players(self) -> int:
        return 100

    @property
    def gathers(self) -> bool:
        return True

    @property
    def approves_names(self) -> bool:
        return True

    @property
    def has_quizmaster(self) -> bool:
        return self.quizmaster


def quiz_settings(settings: Settings) -> QuizSettings:
    assert isinstance(settings, QuizSettings)
    return settings
