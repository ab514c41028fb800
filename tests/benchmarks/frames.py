"""What a frame of each stage screen costs, and which cards are the slowest."""

from collections import defaultdict
from contextlib import closing

from catchgames.games.phrase.views.scenes import BonusScene, CardScene, Frame
from catchgames.games.registry import GAMES
from catchgames.play.supply import builtin_pack
from catchgames.play.views import Face, Reveal, StageView, Timer
from catchgames.rules.state import CardRef
from catchgames.storage.database import Database
from catchgames.storage.folders import data_folder
from catchgames.ui.kit.application import start_application
from catchgames.ui.shell.main_window import MainWindow
from catchgames.ui.stage.stage import Stage
from tests.benchmarks.player import Player
from tests.benchmarks.timing import milliseconds, p95, wait
from tests.rules.table import settings_for

SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160)}


class Screen:
    def __init__(self, size, game="phrase"):
        self.ms, self.stage = 0, Stage(GAMES[game].scenes)
        self.stage.now = lambda: self.ms
        self.stage.resize(*size)

    def opening(self, view):
        self.stage.show_view(view)
        return milliseconds(self.stage.show)

    def frames(self, count, step_ms):
        for _ in range(count):
            self.ms += step_ms
            yield milliseconds(self.stage.refresh)


def every_view(samples):
    """Return, for a match of each game with every seat taken, (phase, view) at each step."""
    matches = []
    with closing(Database(data_folder())) as database:
        window = MainWindow(database, GAMES)
        for game, players in (("phrase", 8), ("sketch", 6)):
            player = Player.starting(window, settings_for(game=game, short=True), players, samples)
            model = player.model
            matches.append(views := [])
            for key in player.presses():
                views.append((type(model.match.phase).__name__, model.stage_view()))
                player.press(key)
            views.append(("Finished", model.stage_view()))
        window.close()
    return matches


def screens(samples):
    matches = every_view(samples)
    for name, size in SIZES.items():
        first, later = defaultdict(list), defaultdict(list)
        for views in matches:
            first["Opening"].append((screen := Screen(size, views[0][1].settings.game)).opening(views[0][1]))
            for phase, view in views:
                first[phase].append(milliseconds(screen.stage.show_view, view))
                wait(60)  # for any picture to be baked
                later[phase] += screen.frames(40, 50)
        for phase, times in first.items():
            yield f"{name} {phase}: slowest change", max(times), "ms"
            if later[phase]:
                yield f"{name} {phase}: p95 frame", p95(later[phase]), "ms"


def cards():
    pack, screen, costs = builtin_pack(), Screen(SIZES["1080p"]), {}
    screen.stage.show()
    for number, puzzle in enumerate(pack.puzzles):
        face = Face(CardRef("regular", number), pack.picture(puzzle))
        scene = CardScene(2, face, 200)
        if puzzle.kind == "bonus":
            scene = BonusScene(Frame(face, puzzle.covers, 9), None, 10, reveal=Reveal("?"))
        screen.stage.show_view(StageView(settings_for(), "", "", scene, (), Timer(30_000, 0, True)))
        wait(60)  # for the picture to be baked
        screen.stage.cut_short()
        costs[puzzle.id] = sorted(screen.frames(21, 130))[-3]
    yield "1080p median card, frame", sorted(costs.values())[len(costs) // 2], "ms"
    for id in sorted(costs, key=costs.get, reverse=True)[:10]:
        yield f"1080p card {id}, p90 frame", costs[id], "ms"


def run(samples):
    start_application()
    yield from screens(samples)
    yield from cards()
