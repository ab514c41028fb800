"""The choices made before a match. Each game subclasses them, and its defaults are its rulebook's."""

from typing import Literal

from msgspec import Struct

MIXED, HARD = 3, 4


class Settings(Struct, frozen=True, omit_defaults=True, kw_only=True):
    game: str
    typed: bool = False
    short: bool = False

    packs: tuple[str, ...] = ("builtin",)
    hardest: Literal[1, 2, 3, 4] = 3
    """Up to this difficulty. 3 mixes them all, getting harder, and 4 leaves out the easy ones."""
    kids_only: bool = False
    british: bool = True
    just_mine: bool = True
    """Whether, with only one's own packs chosen, each of their pictures is played once."""
    picked: tuple[tuple[str, str], ...] = ()
    """Single cards to play in place of whole packs, in order. Each is its pack's name, and its key."""
    own_cards: int = 0
    """How many such cards this match has. 0 for an ordinary match."""
    shuffled: bool = True
    repeats: bool = False
    """Whether a short list of one's own words comes round again, instead of being topped up."""

    @property
    def fewest_players(self) -> int:
        return 1

    @property
    def most_players(self) -> int:
        return 8

    @property
    def gathers(self) -> bool:
        """Whether a match opens with whoever is there, even nobody, and waits for the rest."""
        return False

    @property
    def approves_names(self) -> bool:
        """Whether a name typed on a phone waits for the desk, with an animal's in its place."""
        return self.has_quizmaster

    @property
    def has_quizmaster(self) -> bool:
        """Whether someone who doesn't play hosts, and so may want a phone."""
        return False

    @property
    def desk_has_secrets(self) -> bool:
        """Whether the desk needs a window of its own, where there is a screen for one."""
        return True
