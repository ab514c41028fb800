"""What the lobby asks of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from catchgames.rules.moves import Join
from catchgames.rules.settings import Settings
from catchgames.rules.state import Deck, Match, Play
from catchgames.translation import tr
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.sound.effects import Sounds

if TYPE_CHECKING:
    from catchgames.play.supply import CardSupply
    from catchgames.ui.lobby.plan import Plan


class SettingRow(NamedTuple):
    """A setting's control: a button for each choice, or a stepper through numbers written as `unit`."""

    setting: str
    name: str
    choices: Mapping[Any, str] | Sequence[int]
    unit: str = "{}"
    shown: bool = True


def picture_rows() -> list[SettingRow]:
    """Return the settings of any game that is played on the picture cards."""
    return [
        SettingRow(
            "hardest", tr("Pictures"), {1: tr("Easy"), 2: tr("No hard ones"), 3: tr("Mixed"), 4: tr("Hard")}
        ),
        SettingRow("whole_pictures", tr("Show pictures"), {False: tr("Unfolding"), True: tr("Whole")}),
        SettingRow("kids_only", tr("Age"), {False: tr("Everyone"), True: tr("Kids' cards only")}),
        SettingRow("british", tr("British sayings"), {True: tr("Keep"), False: tr("Leave out")}),
    ]


class Party(NamedTuple):
    """Who and what the lobby has to choose a set-up for."""

    players: Sequence[Join] = ()
    has_private_screen: bool = False
    phones: int = 0


class Forecast(NamedTuple):
    seconds: float
    cards: dict[Deck, int]
    """The most that each deck will be asked for."""
    tip: str = ""


class GameOptions(ABC):
    plays: Literal["puzzles", "words", ""] = ""
    """Which of a pack's cards the game uses."""
    youngest_first = False

    @abstractmethod
    def tile_lines(self) -> tuple[str, str]:
        """Return what the game is, in a few words, and how many can play."""

    @abstractmethod
    def rules_text(self, settings: Settings, play: Play | None) -> list[str]:
        """Explain what is being played or, for None, the whole game."""

    def cards_played(self, settings: Settings) -> str:
        """Return `plays`, unless the settings change it."""
        return self.plays

    def picks_from(self, settings: Settings) -> Deck | None:
        """Return the deck whose cards can be picked singly, if the game can be played on just those."""
        return None

    def keys(self, settings: Settings) -> list[tuple[str, str]]:
        """Return the game's own keys, and what each does."""
        return []

    def paint_poster(self, painter: QPainter, card: QRectF) -> None:
        """Paint the card that Blip holds on the game's tile."""
        return

    def suggest(self, party: Party) -> dict[str, Any]:
        """Return the settings that suit a party. They hold until it changes one of them."""
        return {}

    def summary(self, settings: Settings) -> list[str]:
        """Say how the game will be played, in a few words for each of the main choices."""
        return []

    def rows(self, settings: Settings) -> list[SettingRow]:
        """Return the settings that come first under Options. Their order is always the same."""
        return []

    def more_rows(self, settings: Settings) -> list[SettingRow]:
        """Return the settings that most evenings can leave alone."""
        return []

    def extend_options(self, sheet: Sheet, plan: "Plan", players: Sequence[Join], sounds: Sounds) -> None:
        return

    def roster_words(self, settings: Settings) -> tuple[str, str]:
        """Return the label for whoever goes first, and a line that explains the choices for a seat."""
        return tr("Goes first"), ""

    def final_settings(self, settings: Settings) -> Settings:
        """Return what a match begins with."""
        return settings

    def before_start(
        self, over: QWidget, match: Match, phones: int, start: Callable[[Match], object]
    ) -> None:
        """Ask anything that is still open, and then start."""
        start(match)

    def forecast(self, match: Match, supply: "CardSupply", one_screen: bool, phones: int) -> Forecast:
        return Forecast(0, {})
