"""Catch Phrase as the lobby knows it. It is loaded at launch, so the rest of the game is imported on use."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from catchgames.games.phrase.rules.settings import phrase_settings, robot_hosts, takes_turns
from catchgames.play.wording import ROBOT
from catchgames.rules.moves import Join
from catchgames.rules.settings import Settings
from catchgames.rules.state import Deck, Match, Play
from catchgames.translation import tr
from catchgames.ui.kit.shapes import centred, inset, slab
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.lobby.game_options import Forecast, GameOptions, Party, SettingRow, picture_rows
from catchgames.ui.lobby.plan import Plan
from catchgames.ui.sound.effects import Sounds

if TYPE_CHECKING:
    from catchgames.play.supply import CardSupply

_CARDS_A_GAME, _SECONDS_BETWEEN_CARDS = 16, 20  # rough guesses, not measurements


class PhraseOptions(GameOptions):
    plays = "puzzles"

    def tile_lines(self) -> tuple[str, str]:
        return tr("Say what you see"), tr("1 to 8 players")

    def rules_text(self, settings: Settings, play: Play | None) -> list[str]:
        from catchgames.games.phrase.ui.help import rules_text

        return rules_text(phrase_settings(settings), play)

    def keys(self, settings: Settings) -> list[tuple[str, str]]:
        if robot_hosts(settings):
            numbers = tr("Buzz") if settings.typed else tr("Pay that seat")
            return [("1–8", numbers), ("H", tr("Hint")), ("N", tr("Pass, or nobody"))]
        own = [("1–8", tr("Pay that seat")), ("H", tr("Hint"))]
        return [*own, ("Y, N", tr("Right, wrong")), (tr("Hold A"), tr("Peek at the answer"))]

    def paint_poster(self, painter: QPainter, card: QRectF) -> None:
        from catchgames.art.props import paint_prop

        slab(painter, inset(card, 4), QColor("#8fc8f5"), 5)
        for prop, x, y, side in (
            ("☁", -24, -24, 42),
            ("☁", 20, -25, 46),
            ("🐈", -24, 14, 36),
            ("🐕", 22, 16, 38),
        ):
            paint_prop(painter, prop, centred(x, y, side, side))

    def suggest(self, party: Party) -> dict[str, Any]:
        """Take turns, as the box does, when a host has somewhere to read unseen and leaves two to race."""
        grown_ups = sum(not player.young for player in party.players)
        can_read = party.has_private_screen or party.phones >= grown_ups
        can_take_turns = can_read and len(party.players) >= 3 and grown_ups >= 2
        alone = len(party.players) == grown_ups == 1
        return {"hosting": "rotation" if can_take_turns else "robot", "typed": alone}

    def summary(self, settings: Settings) -> list[str]:
        own = phrase_settings(settings)
        if own.hosting == "rotation":
            return [tr("You take turns to host"), *[tr("short match")] * own.short]
        by_robot = tr("{} hosts, you type") if own.typed else tr("{} hosts, you shout")
        host = tr("A quizmaster hosts") if own.has_quizmaster else by_robot.format(ROBOT)
        return [host, *[tr("{} games").format(own.games)] * (own.games > 1)]

    def rows(self, settings: Settings) -> list[SettingRow]:
        hosting = phrase_settings(settings).hosting
        hosts = {
            "rotation": tr("Take turns"),
            "robot": tr("{} the robot").format(ROBOT),
            "quizmaster": tr("Quizmaster"),
        }
        return [
            SettingRow("hosting", tr("Host"), hosts),
            SettingRow(
                "typed", tr("Answers"), {False: tr("Shouted"), True: tr("Typed")}, shown=hosting == "robot"
            ),
            SettingRow(
                "short", tr("Match"), {False: tr("Full"), True: tr("Short")}, shown=hosting == "rotation"
            ),
            SettingRow("games", tr("Games"), range(1, 9), tr("{} × 3 rounds"), hosting != "rotation"),
            SettingRow("seconds", tr("Timer"), (10, 15, 20, 30, 45, 60, 90, 120), tr("{} seconds")),
        ]

    def more_rows(self, settings: Settings) -> list[SettingRow]:
        young_hosts = {False: tr("Never host"), True: tr("Host too")}
        return [
            SettingRow("young_host", tr("Young players"), young_hosts, shown=takes_turns(settings)),
            SettingRow("buzzers", tr("First to answer"), {False: tr("Shouts"), True: tr("Buzzes on a key")}),
            *picture_rows(),
            SettingRow("currency", tr("Money"), {sign: sign for sign in "£$€"}),
        ]

    def extend_options(self, sheet: Sheet, plan: Plan, players: Sequence[Join], sounds: Sounds) -> None:
        from catchgames.games.phrase.ui.buzzers import try_buzzers

        sheet.add_button(tr("Try the buzzers"), partial(try_buzzers, sheet.window(), plan, players, sounds))

    def roster_words(self, settings: Settings) -> tuple[str, str]:
        note = tr("Young players get kids' cards on their turns.")
        if settings.has_quizmaster:
            note = tr("List the players or teams, but not the quizmaster.")
        elif takes_turns(settings) and not phrase_settings(settings).young_host:
            note = tr("Young players get kids' cards, and don't host.")
        return tr("Hosts first") if takes_turns(settings) else tr("Goes first"), note

    def final_settings(self, settings: Settings) -> Settings:
        """The lobby hides Short when it offers a number of games instead."""
        return replace(settings, short=settings.short and takes_turns(settings))

    def forecast(self, match: Match, supply: "CardSupply", one_screen: bool, phones: int) -> Forecast:
        from catchgames.games.phrase.rules import rounds

        own, games, tip = phrase_settings(match.settings), rounds.games_in_match(match), ""
        if own.hosting == "rotation" and len(match.players) < 3:
            tip = tr("Taking turns is best with 3 or more. Let Blip host, and you both play.")
        elif own.hosting == "rotation" and one_screen and not phones:
            tip = tr("One screen? Let Blip host, and nobody has to look away.")
        most: dict[Deck, int] = {
            "regular": rounds.COVERS + rounds.RAPID_CARDS,
            "super": len(rounds.SUPER_PRIZES),
            "bonus": 1,
        }
        seconds = games * (own.own_cards or _CARDS_A_GAME) * (own.seconds / 2 + _SECONDS_BETWEEN_CARDS)
        return Forecast(seconds, {deck: count * games for deck, count in most.items()}, tip)
