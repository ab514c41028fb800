"""The files behind the phone's page. None of them holds anything about a match."""

import json
from functools import cache
from importlib.resources import files
from pathlib import PurePosixPath
from typing import NamedTuple
from urllib.parse import unquote

from catchgames.art import theme, typefaces
from catchgames.cards.library import find_prop
from catchgames.ink import ribbon
from catchgames.phones.phone_board import MOST_SAMPLES
from catchgames.play.gate import REACTION_MS
from catchgames.rules import marks

_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_COLOURS = ("NIGHT", "PANEL", "RAISED", "VIOLET", "LILAC", "GOLD", "PINK", "TEAL", "GREEN", "RED", "CREAM")


class File(NamedTuple):
    type: str
    content: bytes


def find_file(path: str) -> File | None:
    path = path.partition("?")[0]
    if path.startswith("/prop/"):
        prop = find_prop(unquote(path.removeprefix("/prop/")))
        return File("image/svg+xml", prop.read_bytes()) if prop else None
    return _files().get("/index.html" if path == "/" else path)


@cache
def _files() -> dict[str, File]:
    found = {
        f"/{file.name}": File(f"{kind}; charset=utf-8", file.read_bytes())
        for file in (files("catchgames.resources") / "phone").iterdir()
        if (kind := _TYPES.get(PurePosixPath(file.name).suffix))
    }
    return found | {
        "/nunito.ttf": File("font/ttf", typefaces.nunito()),
        "/theme.css": File("text/css", _theme().encode()),
        "/constants.js": File("text/javascript", _constants().encode()),
    }


def _constants() -> str:
    constants = {
        "SIZE": (marks.BOARD_WIDTH, marks.BOARD_HEIGHT),
        "INKS": marks.INKS,
        "ERASER": marks.ERASER,
        "MOST_SAMPLES": MOST_SAMPLES,
        "REACTION_MS": REACTION_MS,
    }
    constants |= {
        name: getattr(ribbon, name)
        for name in ("THINNEST", "THICKEST", "SMALLEST_DOT", "ERASER_RADIUS", "CORNER")
    }
    return "".join(f"export const {name} = {json.dumps(value)};" for name, value in constants.items())


def _theme() -> str:
    named = "".join(f"--{name.lower()}:{getattr(theme, name).name()};" for name in _COLOURS)
    players = (f'[data-colour="{n}"]{{--own:{colour}}}' for n, colour in enumerate(theme.PLAYER_COLOURS))
    return f":root{{{named}}}{''.join(players)}"
