"""The CPU time of painting all of a story's frame, with the picture filling half of a 1080p screen."""

from statistics import median
from time import thread_time

from PySide6.QtGui import QImage, QPainter

from catchgames.art.card_art import CardArt
from catchgames.art.timing import CardTime
from catchgames.cards.pack import load_pack
from catchgames.packtools.offscreen import start_qt

HEIGHT, STEP = 882, 0.3


def slowest_frame(picture):
    art = CardArt(picture, HEIGHT, unfolds=True)
    art.task.finish()
    screen = QImage(art.rect.size(), QImage.Format.Format_RGB32)

    def cost(seconds):
        with QPainter(screen) as painter:
            start = thread_time()
            art.moving_area(moment := CardTime(seconds, seconds))
            art.paint(painter, moment)
            return (thread_time() - start) * 1000

    times = sorted((step * STEP for step in range(int(art.length / STEP) + 3)), key=cost)
    return max(min(cost(seconds) for _ in range(3)) for seconds in times[-3:])


def run(samples):
    start_qt()
    pack = load_pack("builtin")
    costs = {puzzle.id: slowest_frame(pack.picture(puzzle)) for puzzle in pack.puzzles}
    yield "median story, slowest frame", median(costs.values()), "ms"
    for id in sorted(costs, key=costs.get, reverse=True)[:10]:
        yield f"story {id}, slowest frame", costs[id], "ms"
