"""Catch Sketch's own settings."""

from typing import Annotated, Literal

from msgspec import Meta

from catchgames.rules.settings import Settings


class SketchSettings(Settings, frozen=True, kw_only=True):
    draw_seconds: Annotated[int, Meta(ge=0, le=180)] = 45
    """0 for no limit."""
    easy_words: bool = False
    paper: Literal["none", "some", "all"] = "none"
    """Who draws on paper: "some" is everyone who has neither a phone nor the pen."""
    blip_level: Literal["easy", "middle", "hard"] = "middle"
    people: Literal[0, 1, 2] = 0
    """How many are playing with Blip. 0 for an ordinary match."""

    @property
    def fewest_players(self) -> int:
        return self.people + 1 if self.people else 3

    @property
    def most_players(self) -> int:
        return self.people + 1 if self.people else 8

    @property
    def desk_has_secrets(self) -> bool:
        return self.people != 1


def sketch_settings(settings: Settings) -> SketchSettings:
    assert isinstance(settings, SketchSettings)
    return settings


def blip_plays(settings: Settings) -> bool:
    return sketch_settings(settings).people > 0


def is_solo(settings: Settings) -> bool:
    """Whether one person guesses what Blip draws."""
    return sketch_settings(settings).people == 1


def is_team(settings: Settings) -> bool:
    """Whether two people play against Blip."""
    return sketch_settings(settings).people == 2
