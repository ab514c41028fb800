"""The choices made before a match. The defaults are the rulebooks' own."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Game = Literal["phrase", "sketch"]
Hosting = Literal["rotation", "quizmaster", "robot"]


class Settings(Struct, frozen=True, omit_defaults=True):
    game: Game = "phrase"
    hosting: Hosting = "rotation"
    typed: bool = False
    """Whether answers to the robot, and Catch Sketch guesses, are typed."""
    buzzers: bool = False
    seconds: Annotated[int, Meta(ge=10, le=120)] = 30
    draw_seconds: Annotated[int, Meta(ge=0, le=180)] = 45
    """0 for no limit."""
    easy_words: bool = False
    short: bool = False
    games: Annotated[int, Meta(ge=1, le=8)] = 1
    """How many games a quizmaster or the robot hosts."""
    young_host: bool = False
    currency: Literal["£", "$", "€"] = "£"

    packs: tuple[str, ...] = ("builtin",)
    hardest: Literal[1, 2, 3] = 3
    kids_only: bool = False
    british: bool = True
    just_mine: bool = True
    """Whether, with only one's own packs chosen, each picture is played once under rapid-fire rules."""
    own_cards: int = 0
    """How many such pictures this match has. 0 for an ordinary match."""
    shuffled: bool = True
    repeats: bool = False
    """Whether a short list of one's own words comes round again, instead of being topped up."""

    @property
    def fewest_players(self) -> int:
        if self.game == "sketch":
            return 3
        return 2 if self.hosting == "rotation" else 1

    @property
    def most_players(self) -> int:
        return 6 if self.game == "sketch" else 8
