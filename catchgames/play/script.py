"""Blip's script for one match: which remarks each view calls for, and a line for each."""

import random
from collections.abc import Hashable, Iterator
from dataclasses import replace
from importlib.resources import files

import rtoml

from catchgames.play.commentary import Commentary, Music, Remark
from catchgames.play.so_far import SoFar
from catchgames.play.views import FinalScene, StageView
from catchgames.storage.database import Database

_SAID = "Blip said: "
"""It marks a line among the answers that have been seen."""


def read_lines(name: str) -> dict[str, list[str]]:
    return rtoml.loads((files("catchgames.resources") / "lines" / f"{name}.toml").read_text("utf-8"))


class Script:
    def __init__(self, commentary: Commentary, database: Database) -> None:
        self._commentary, self._database, self._so_far = commentary, database, SoFar()
        self._lines = {
            topic: lines for name in ("show", *commentary.lines) for topic, lines in read_lines(name).items()
        }
        self._said = dict(database.read("SELECT answer, at FROM seen WHERE answer GLOB ?", f"{_SAID}*"))
        self._opening: Hashable = None
        self._is_opening = True
        """Whether the stage still shows what it did when the match began or was resumed."""

    def follow(self, view: StageView) -> tuple[list[Remark], Music]:
        """Take the next view. Return all that it calls for, whether or not it has been said."""
        commentary, screen = self._commentary, (type(view.scene), view.title, view.paused, bool(view.timer))
        self._opening = self._opening or screen
        self._is_opening &= screen == self._opening
        if isinstance(view.scene, FinalScene):
            return list(self._ending(view, view.scene)), Music(
                "drum-roll" if view.scene.build_up else "theme"
            )
        self._so_far.watch(view, commentary.result(view))
        if view.paused:
            return [Remark("welcome-back" if self._is_opening else "paused", urgent=True)], Music()
        remarks = list(commentary.remarks(view, self._so_far))
        if self._is_opening:
            return [*commentary.welcome(view), *(replace(each, sting="") for each in remarks)], Music("theme")
        return remarks, commentary.music(view)

    def line(self, remark: Remark) -> str:
        """Word a remark with a line that is new to this computer, or else the one said longest ago."""
        lines = self._lines[remark.topic]
        line = min(random.sample(lines, len(lines)), key=lambda line: self._said.get(_SAID + line, 0))
        self._said[_SAID + line] = turn = max(self._said.values(), default=0) + 1
        self._database.write("INSERT OR REPLACE INTO seen VALUES (?, ?)", _SAID + line, turn)
        return line.format_map(remark.words)

    def _ending(self, view: StageView, scene: FinalScene) -> Iterator[Remark]:
        if scene.build_up:
            yield Remark("results", urgent=True)
            return
        winners = [seat for place, seat in scene.places if place == 1]
        yield replace(self._commentary.winner(view, winners), urgent=True, sting="winner")
        if scene.host:
            yield Remark("thank-host", {"name": scene.host.name})
        for _, title, detail in scene.awards:
            yield Remark("award", {"title": title, "name": detail.rpartition(" · ")[0]})
        yield Remark("goodbye")
