"""Play the real program for a moment, and save the README's screenshots and animation in docs/pictures."""

import math
import os
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageQt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget
from svg.path import parse_path

from catchgames.cards.card import Word, WordCard
from catchgames.cards.pack import Pack
from catchgames.cards.shelf import Shelf
from catchgames.games.phrase.rules.moves import Pay
from catchgames.games.registry import GAMES
from catchgames.games.sketch.rules.moves import StartHeat
from catchgames.play.model import GameModel
from catchgames.play.record import Record
from catchgames.play.supply import builtin_pack
from catchgames.rules.engine import new_match
from catchgames.rules.marks import Point, Stroke
from catchgames.rules.moves import DESK, Action, Done, Join, Next, Verdict
from catchgames.storage.database import Database
from catchgames.storage.folders import data_folder, packs_folder
from catchgames.storage.preferences import update_preferences
from catchgames.ui.kit.application import start_application
from catchgames.ui.shell.main_window import MainWindow
from catchgames.work import steps

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
PLAYERS = (Join("Ann", 0, "🦊"), Join("Bo", 1, "🐼"), Join("Cy", 2, "🐸"), Join("Dee", 4, "🦄"))
CARDS = ("Raining cats and dogs", "Bull in a china shop")
FRAME_MS = 60
_SHELL = "M760 600c40-40 110 0 80 70s-190 60-190-70 200-230 320-80 20 330-200 330-330-200-260-380"
_BODY = "M480 800c-120 60-200 110-40 120h760c140-10 130-200 110-330-10-90-150-80-150 10s10 230-160 250"
SNAILS = (
    ((_SHELL, 5), (_BODY, 3), ("M1200 530l-50-170", 3), ("M1270 530l70-160", 3), ("M1220 610l3 3", 0)),
    (("M520 820c-60-520 620-560 560 0z", 0), ("M300 860l960-10", 0)),
    ((_SHELL, 0), ("M380 880c300 40 700 30 860-20l60-260", 0)),
)


class Shoot:
    def __init__(self, window: MainWindow) -> None:
        self.window, self.ms = window, 0

    def start(self, game: str, pack: str) -> None:
        match = new_match(GAMES[game].rules, GAMES[game].settings(packs=(pack,)), PLAYERS)
        self.model = GameModel(Record.create(self.window.database, GAMES[game], match), now=lambda: self.ms)
        self.window.play(self.model)

    def wait(self, ms: int) -> None:
        self.ms += ms
        self.model.tick()  # or it would take it that the computer had slept

    def frames(self, action: Action | None, seconds: float, speed: int = 1) -> Iterator[Image.Image]:
        if action:
            self.model.do(action)
        assert self.window.match
        for _ in range(round(seconds * 1000 / FRAME_MS)):
            self.window.match.stage_desk.stage.refresh()
            yield grab(self.window)
            self.wait(FRAME_MS * speed)

    def draw(self, lines: tuple[tuple[str, int], ...]) -> None:
        for action in (StartHeat(), Next()):
            self.model.do(action)
        easel = self.model.view_for(DESK).board
        assert easel
        for data, ink in lines:
            path, start = parse_path(data), self.model.clock_ms
            spots = enumerate(path.point(step / 80) for step in range(81))
            points = tuple(Point(spot.real, spot.imag, start + 20 * step, 0.8) for step, spot in spots)
            self.model.add_mark(easel.card, easel.seat.id, Stroke(points, ink))
            self.wait(1700)
        self.model.do(Done(easel.seat.id))


def grab(widget: QWidget) -> Image.Image:
    for _ in range(3):  # to open, to lay out and to paint
        QTest.qWait(1)
    return ImageQt.fromqimage(widget.grab().toImage()).convert("RGB")


def shoot(window: MainWindow) -> None:
    puzzles = tuple(puzzle for puzzle in builtin_pack().puzzles if puzzle.answer in CARDS)
    pack = Shelf(packs_folder()).create(Pack("Show", puzzles, (WordCard(Word("snail")),))).name
    grab(window).save(FOLDER / "lobby.webp")
    take = Shoot(window)
    take.start("phrase", pack)
    film = [*take.frames(None, 1.5), *take.frames(Next(), 1.2), *take.frames(Next(), 0.6)]
    film += take.frames(None, 2.4, speed=4)  # A picture takes up to ten seconds to unfold.
    poster = len(film) - 1
    film += [*take.frames(Pay(2), 1.8), *take.frames(Next(), 1.5)]
    take.start("sketch", pack)
    for snail in SNAILS:
        take.draw(snail)
    script = ((Next(), 1.9), (Verdict(False), 1.9), (Verdict(True), 2.4))
    film += [frame for action, seconds in script for frame in take.frames(action, seconds)]
    film[-1].save(FOLDER / "sketch.webp")
    first, *rest = (
        frame.resize((880, 550), Image.Resampling.LANCZOS) for frame in film[poster:] + film[:poster]
    )
    first.save(FOLDER / "show.webp", save_all=True, append_images=rest, duration=FRAME_MS, quality=35)
    update_preferences(setup="two-windows")
    window.screens.take_places(host_window=True)
    window.screens.host.resize(1120, 700)
    window.screens.confirm(True)
    take.start("phrase", pack)
    take.model.do("claim")
    for action in (Next(), Next()):
        take.model.do(action)
    take.wait(1000)
    grab(window.screens.host).save(FOLDER / "host.webp")


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ.update(QT_QPA_PLATFORM="offscreen", XDG_DATA_HOME=home, WIN_PD_OVERRIDE_LOCAL_APPDATA=home)
        steps.SLICE_MS = math.inf  # so that no frame is caught half painted
        start_application()
        update_preferences(players=PLAYERS)
        with closing(Database(data_folder())) as database:
            main = MainWindow(database, GAMES)
            main.resize(1120, 700)
            main.show()
            QTest.qWait(500)  # for the lobby's pictures
            shoot(main)
            main.close()
