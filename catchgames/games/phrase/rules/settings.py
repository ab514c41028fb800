"""Catch Phrase's own settings."""

from typing import Annotated, Literal

from msgspec import Meta

from catchgames.rules.settings import Settings

CLIMB_ROWS = (5, 4, 3, 2, 1)
"""How many cards each row of the Star Final has, from the bottom."""
CLIMB_MS = 60_000


class PhraseSettings(Settings, frozen=True, kw_only=True):
    hosting: Literal["rotation", "quizmaster", "robot"] = "rotation"
    buzzers: bool = False
    seconds: Annotated[int, Meta(ge=10, le=120)] = 30
    games: Annotated[int, Meta(ge=1, le=8)] = 1
    """How many games a quizmaster or the robot hosts."""
    whole_pictures: bool = False
    young_host: bool = False
    currency: Literal["£", "$", "€"] = "£"

    @property
    def fewest_players(self) -> int:
        return 2 if self.hosting == "rotation" else 1

    @property
    def has_quizmaster(self) -> bool:
        return self.hosting == "quizmaster"

    @property
    def desk_has_secrets(self) -> bool:
        return self.hosting != "robot"


def phrase_settings(settings: Settings) -> PhraseSettings:
    assert isinstance(settings, PhraseSettings)
    return settings


def money(settings: Settings, amount: int) -> str:
    return f"{phrase_settings(settings).currency}{amount:,}"


def takes_turns(settings: Settings) -> bool:
    return phrase_settings(settings).hosting == "rotation"


def robot_hosts(settings: Settings) -> bool:
    return phrase_settings(settings).hosting == "robot"


def card_ms(settings: Settings) -> int:
    return phrase_settings(settings).seconds * 1000
