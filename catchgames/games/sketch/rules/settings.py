"""Catch Sketch's own settings."""

from typing import Annotated

from msgspec import Meta

from catchgames.rules.settings import Settings


class SketchSettings(Settings, frozen=True, kw_only=True):
    draw_seconds: Annotated[int, Meta(ge=0, le=180)] = 45
    """0 for no limit."""
    easy_words: bool = False

    @property
    def fewest_players(self) -> int:
        return 3

    @property
    def most_players(self) -> int:
        return 6


def sketch_settings(settings: Settings) -> SketchSettings:
    assert isinstance(settings, SketchSettings)
    return settings
