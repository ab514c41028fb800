"""Catch Sketch as the lobby knows it. It is loaded at launch, so the rest of the game is imported on use."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from catchgames.art import theme
from catchgames.games.sketch.rules.settings import blip_plays, sketch_settings
from catchgames.rules.settings import Settings
from catchgames.rules.state import Match, Play
from catchgames.translation import tr
from catchgames.ui.kit.shapes import centred
from catchgames.ui.lobby.game_options import Forecast, GameOptions, SettingRow

if TYPE_CHECKING:
    from catchgames.play.supply import CardSupply


class SketchOptions(GameOptions):
    plays = "words"
    youngest_first = True

    def tile_lines(self) -> tuple[str, str]:
        return tr("Race to draw it"), tr("1 to 8 players")

    def rules_text(self, settings: Settings, play: Play | None) -> list[str]:
        from catchgames.games.sketch.ui.help import rules_text

        return rules_text(settings)

    def keys(self, settings: Settings) -> list[tuple[str, str]]:
        return [
            ("Enter", tr("Done drawing")),
            ("2", tr("Done, show mine 2nd")),
            ("F", tr("Call a foul")),
            (tr("Arrows, D"), tr("Draw by keyboard")),
            ("Y, N", tr("Right, wrong")),
            (tr("Hold A"), tr("Peek at the answer")),
        ]

    def paint_poster(self, painter: QPainter, card: QRectF) -> None:
        from catchgames.art.props import paint_prop

        painter.setPen(QPen(theme.NIGHT, 3, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        shell = [QPointF(-12, -2) + QPointF(math.cos(a / 4), math.sin(a / 4)) * a * 0.42 for a in range(58)]
        body = [(-38, 26), (16, 26), (26, 20), (28, 0), (33, -10), (28, 0), (21, -10)]
        for line in (shell, [QPointF(x, y) for x, y in body]):
            painter.drawPolyline(QPolygonF(line))
        paint_prop(painter, "✏", centred(44, -28, 36, 36))

    def summary(self, settings: Settings) -> list[str]:
        words = tr("Easy words") if sketch_settings(settings).easy_words else tr("Easy and hard words")
        return [words, *[tr("short match")] * settings.short]

    def rows(self, settings: Settings) -> list[SettingRow]:
        return [
            SettingRow("easy_words", tr("Words"), {False: tr("Easy and hard"), True: tr("Easy only")}),
            SettingRow("short", tr("Match"), {False: tr("Full"), True: tr("Short")}),
            SettingRow("draw_seconds", tr("Timer"), (15, 20, 30, 45, 60, 90, 120, 0), tr("{} seconds")),
        ]

    def more_rows(self, settings: Settings) -> list[SettingRow]:
        return [
            SettingRow("typed", tr("Guesses"), {False: tr("Spoken"), True: tr("Typed")}),
            SettingRow(
                "blip_level",
                tr("Blip, against two"),
                {"easy": tr("Slow"), "middle": tr("Steady"), "hard": tr("Quick")},
            ),
        ]

    def before_start(
        self, over: QWidget, match: Match, phones: int, start: Callable[[Match], object]
    ) -> None:
        from catchgames.games.sketch.ui.paper_question import ask_about_paper

        if blip_plays(match.settings) or len(match.players) - phones < 2:
            start(match)
        else:
            ask_about_paper(over, match, phones, start)

    def roster_words(self, settings: Settings) -> tuple[str, str]:
        note = tr("The youngest guesses first. Young players get easy words, a picture and more time.")
        return tr("Goes first"), note

    def forecast(self, match: Match, supply: "CardSupply", one_screen: bool, phones: int) -> Forecast:
        from catchgames.games.sketch.rules.turns import deck_for, turns_left
        from catchgames.games.sketch.ui.paper_question import seconds_for

        turns, deck, tip = turns_left(match), deck_for(match), ""
        if own := supply.own_count(deck):
            words = (
                tr("Your {own:,} words will come round again.")
                if own < turns
                else tr("Uses up to {turns} of your {own:,} words.")
            )
            tip = words.format(own=own, turns=turns)
        elif people := sketch_settings(match.settings).people:
            tip = tr("Blip draws, and you guess.") if people == 1 else tr("You two are a team against Blip.")
        return Forecast(seconds_for(match, heats=1), {deck: 1 if match.settings.repeats else turns}, tip)
