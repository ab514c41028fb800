"""Picture Quiz as the lobby knows it."""

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from catchgames.art import theme
from catchgames.games.quiz.rules.settings import DECKS, quiz_settings
from catchgames.play.wording import ROBOT
from catchgames.rules.settings import Settings
from catchgames.rules.state import Deck, Match, Play
from catchgames.translation import tr
from catchgames.ui.kit.shapes import centred, inset, slab
from catchgames.ui.lobby.game_options import Forecast, GameOptions, Party, SettingRow, picture_rows

if TYPE_CHECKING:
    from catchgames.play.supply import CardSupply

_SECONDS_BETWEEN_CARDS = 20  # a rough guess, not a measurement


class QuizOptions(GameOptions):
    plays = "puzzles"

    def cards_played(self, settings: Settings) -> str:
        return "puzzles" if quiz_settings(settings).drawn_by == "cards" else "words"

    def picks_from(self, settings: Settings) -> Deck:
        drawn_by = quiz_settings(settings).drawn_by
        return "own" if drawn_by == "cards" else DECKS[drawn_by]

    def tile_lines(self) -> tuple[str, str]:
        return tr("Everyone answers"), tr("2 to 100 players")

    def rules_text(self, settings: Settings, play: Play | None) -> list[str]:
        own = quiz_settings(settings)
        speed = tr(" On phones, a quick one earns up to 50 more.") if own.speed_counts else ""
        return [
            tr("Everyone has {} seconds to say what each picture shows.").format(own.seconds),
            tr("A right answer scores 100.") + speed,
            *[tr("Whoever draws scores the average of the others' points.")] * (own.drawn_by == "volunteer"),
            tr("You can change your answer until the clock stops. The last one counts."),
            tr("With any team on paper, speed doesn't count, and the answers come after every ten pictures."),
        ]

    def keys(self, settings: Settings) -> list[tuple[str, str]]:
        checking = [("C", tr("Check the answers"))] if settings.has_quizmaster else []
        return [("Enter", tr("Stop the clock")), *checking]

    def paint_poster(self, painter: QPainter, card: QRectF) -> None:
        from catchgames.art.props import paint_prop

        slab(painter, inset(card, 4), theme.CREAM, 5)
        for prop, x, y, side in (("🏆", 0, -14, 54), ("📱", -32, 20, 34), ("📝", 32, 20, 34)):
            paint_prop(painter, prop, centred(x, y, side, side))

    def suggest(self, party: Party) -> dict[str, Any]:
        return {"quizmaster": party.has_private_screen}

    def summary(self, settings: Settings) -> list[str]:
        own = quiz_settings(settings)
        judge = tr("Quizmaster") if own.quizmaster else tr("{} judges").format(ROBOT)
        drawn = {"blip": [tr("{} draws").format(ROBOT)], "volunteer": [tr("Volunteers draw")]}
        return [judge, *drawn.get(own.drawn_by, []), tr("{} seconds").format(own.seconds)]

    def rows(self, settings: Settings) -> list[SettingRow]:
        is_dealt = not self._has_chosen_cards(settings)
        return [
            SettingRow(
                "quizmaster", tr("Judge"), {False: tr("{} the robot").format(ROBOT), True: tr("Quizmaster")}
            ),
            SettingRow(
                "drawn_by",
                tr("Drawn by"),
                {"cards": tr("The cards"), "blip": ROBOT, "volunteer": tr("Volunteers")},
            ),
            SettingRow("pictures", tr("Length"), (3, 5, 10, 15, 20, 30, 40, 50), tr("{} pictures"), is_dealt),
            SettingRow("seconds", tr("Timer"), (10, 15, 20, 30, 45, 60, 90, 120), tr("{} seconds")),
            SettingRow("speed_counts", tr("Speed"), {True: tr("Counts"), False: tr("Doesn't count")}),
        ]

    def more_rows(self, settings: Settings) -> list[SettingRow]:
        drawn_by = quiz_settings(settings).drawn_by
        filters = drawn_by == "cards" and not self._has_chosen_cards(settings)
        return [
            row._replace(shown=drawn_by != "volunteer" if row.setting == "whole_pictures" else filters)
            for row in picture_rows()
        ]

    def roster_words(self, settings: Settings) -> tuple[str, str]:
        return "", tr("Names can wait: phones join, or a register is pasted in, after Start.")

    def forecast(self, match: Match, supply: "CardSupply", one_screen: bool, phones: int) -> Forecast:
        own = quiz_settings(match.settings)
        count = own.own_cards or own.pictures
        tip = tr("Up to 100 can join after Start.")
        return Forecast(count * (own.seconds + _SECONDS_BETWEEN_CARDS), {DECKS[own.drawn_by]: count}, tip)

    def _has_chosen_cards(self, settings: Settings) -> bool:
        """Whether the quiz is some ticked cards, or all the pictures in one's own packs."""
        from catchgames.ui.lobby.advice import with_own_cards

        return with_own_cards(self, settings).own_cards > 0
