"""The `catchgames` command. Each sub-command imports only what it needs, which keeps every launch quick.

Nothing at the top may import Qt, which would fail on a missing library before we could name its package.
"""

from __future__ import annotations

import argparse
import builtins
import io
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from catchgames import system_libraries

if TYPE_CHECKING:
    from catchgames.rules.state import Match
    from catchgames.ui.game import ShownGames
    from catchgames.ui.shell.main_window import MainWindow

_COMMANDS = ("doodle", "history", "pack", "open")


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # names and cards come in every script
    if arguments[:1] == ["pack"]:
        from catchgames.packtools import commands

        paints = arguments[1:2] not in (["list"], ["--help"], ["-h"])
        return (paints and _check_libraries(system_libraries.ALWAYS)) or commands.main(arguments[1:])
    if status := _check_libraries(system_libraries.ALWAYS):
        return status
    _import_pyside()
    from catchgames.games.registry import GAMES

    if arguments and arguments[0] not in (*GAMES, *_COMMANDS) and Path(arguments[0]).exists():
        arguments.insert(0, "open")
    options = _parser(GAMES).parse_args(arguments)
    needed = {} if options.run is _history else system_libraries.needed_for_windows()
    return _check_libraries(needed) or int(options.run(options))


def _import_pyside() -> None:
    """Leave out PySide's import hook. It serves only `__feature__`, and reads each module's source."""
    usual = builtins.__import__
    import PySide6  # noqa: F401

    builtins.__import__ = usual


def _parser(games: ShownGames) -> argparse.ArgumentParser:
    from catchgames.play.wording import listed

    names = listed([game.name for game in games.values()])
    parser = argparse.ArgumentParser("catchgames", description=f"{names}. With no command, opens the lobby.")
    _add_phones_option(parser)
    parser.set_defaults(run=_open, files=[], phones=None, games=games)
    commands = parser.add_subparsers(metavar="COMMAND")
    for game in games.values():
        play = commands.add_parser(game.id, help=f"start a match of {game.name} by the standard rules")
        play.add_argument(
            "--players",
            required=not game.settings().gathers,
            metavar="Ann,Bo,Cy",
            help="clockwise; the first goes first",
        )
        _add_phones_option(play)
        for flag, words, changes in game.flags:
            play.add_argument(flag, action="append_const", dest="changes", const=changes, help=words)
        play.set_defaults(run=_play, game=game, changes=[])
    doodle = commands.add_parser("doodle", help="open a blank board, to practise or test a pen")
    doodle.set_defaults(run=_doodle)
    history = commands.add_parser("history", help="list matches, newest first")
    history.add_argument("--json", action="store_true", help="print JSON")
    history.set_defaults(run=_history)
    commands.add_parser("pack", help="list, check, render, import or print a pack of cards")
    open_files = commands.add_parser("open", help="open packs, word lists or pictures in the studio")
    open_files.add_argument("files", nargs="*", type=Path, metavar="FILE")
    return parser


def _add_phones_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--phones",
        nargs="?",
        type=_address,
        const=("", None),
        default=argparse.SUPPRESS,
        metavar="ADDRESS",
        help="let phones join, and print the link; ADDRESS is one of this computer's, with :PORT if wanted",
    )


def _address(text: str) -> tuple[str, int | None]:
    from ipaddress import IPv4Address

    host, colon, port = text.partition(":")
    with suppress(ValueError):
        if not IPv4Address(host).is_unspecified and (not colon or 0 <= int(port) < 2**16):
            return host, int(port) if colon else None
    raise argparse.ArgumentTypeError(
        f"{text!r} is not one address, such as 192.168.1.20 or 192.168.1.20:8642"
    )


def _check_libraries(libraries: dict[str, str]) -> int:
    """Say what to install, and return the exit status."""
    if packages := system_libraries.missing_packages(libraries):
        print("catchgames: Qt needs some system libraries. On Debian or Ubuntu:", file=sys.stderr)
        print(f"  sudo apt-get install {' '.join(packages)}", file=sys.stderr)
    return 1 if packages else 0


def _open(options: argparse.Namespace) -> int:
    from catchgames.ui.shell import launch

    return launch.run(options.games, partial(_begin, options, None))


def _begin(options: argparse.Namespace, match: Match | None, window: MainWindow) -> None:
    if options.phones:
        try:
            print(window.phones.turn_on(*options.phones).link, flush=True)
        except (OSError, ImportError) as error:
            print(f"catchgames: --phones: {error}", file=sys.stderr)
            sys.exit(2)
    if match:
        window.start(match)
    elif options.files:
        window.open_files(options.files)
    if options.phones:
        window.phones.invite()


def _play(options: argparse.Namespace) -> int:
    import random

    from catchgames.play.explanations import explain
    from catchgames.play.newcomers import newcomer
    from catchgames.rules.engine import new_match
    from catchgames.rules.moves import Join
    from catchgames.rules.refusals import Refusal
    from catchgames.ui.shell import launch

    game = options.game
    settings = game.settings(
        **{name: value for changes in options.changes for name, value in changes.items()}
    )
    players: list[Join] = []
    for name in () if options.players is None else options.players.split(","):
        players.append(newcomer(name, players))
    try:
        match = new_match(game.rules, settings, players, seed=random.getrandbits(32))
    except Refusal as refusal:
        print(f"catchgames: --players: {explain(refusal, game, settings)}", file=sys.stderr)
        return 2
    return launch.run(options.games, partial(_begin, options, match))


def _doodle(options: argparse.Namespace) -> int:
    from catchgames.ui.drawing.doodle import run_doodle

    return run_doodle()


def _history(options: argparse.Namespace) -> int:
    import json

    import msgspec

    from catchgames.play.game import describe
    from catchgames.storage.folders import data_folder
    from catchgames.storage.history import read_history
    from catchgames.work.steps import Failure

    try:
        matches = read_history(data_folder())
    except Failure as error:
        print(f"catchgames: {error}", file=sys.stderr)
        return 1
    if options.json:
        print(json.dumps(msgspec.to_builtins(matches)))
        return 0
    for match in matches:
        if match.game in options.games:
            state = "" if match.finished else " (unfinished)"
            print(f"{match.played.astimezone():%Y-%m-%d %H:%M}  {describe(options.games, match)}{state}")
    return 0
