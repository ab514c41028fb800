"""The `catchgames pack` commands."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from catchgames.cards.card import Puzzle
from catchgames.cards.limits import PackError
from catchgames.cards.pack import Pack, load_pack
from catchgames.cards.saving import Progress, save_zip
from catchgames.packtools.importing.reading import ROLES, SEPARATORS, Choices, Role

_INTERRUPTED = 130


def main(arguments: Sequence[str]) -> int:
    options = _parser().parse_args(arguments)
    try:
        return int(options.run(options))
    except (PackError, OSError) as error:
        print(f"catchgames: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("catchgames: cancelled", file=sys.stderr)
        return _INTERRUPTED


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="catchgames pack", description="Work with packs of cards.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    takes_pack = argparse.ArgumentParser(add_help=False)
    takes_pack.add_argument("pack", metavar="PACK", help="a .catchpack file, a pack's folder, or builtin")
    takes_some = argparse.ArgumentParser(add_help=False, parents=[takes_pack])
    takes_some.add_argument("--only", metavar="ID,ID", help="take just these puzzles")

    listing = commands.add_parser("list", parents=[takes_pack], help="list a pack's answers and words")
    listing.add_argument("--json", action="store_true", help="print JSON")
    listing.set_defaults(run=_list, only=None)

    check = commands.add_parser("check", parents=[takes_pack], help="look for faults in a pack")
    check.set_defaults(run=_check)

    render = commands.add_parser("render", parents=[takes_some], help="write a PNG of each puzzle")
    render.add_argument("--out", type=Path, required=True, metavar="DIR")
    render.add_argument("--sheet", action="store_true", help="write contact sheets of twelve")
    when = render.add_mutually_exclusive_group()
    when.add_argument("--motion", action="store_true", help="write storyboards; with --sheet, six to a sheet")
    when.add_argument("--at", type=_seconds, metavar="SECONDS", help="show this moment of each story")
    render.add_argument("--covers-off", type=int, default=9, metavar="N", help="part-cover bonus cards")
    render.set_defaults(run=_render)

    making = commands.add_parser("import", help="make a pack from a word list, or from pictures")
    sources = "a list, a spreadsheet, an answer sheet, pictures, or a folder of them"
    making.add_argument("sources", type=Path, nargs="+", metavar="SOURCE", help=sources)
    making.add_argument(
        "--out", type=Path, required=True, metavar="PACK", help="the .catchpack file to write"
    )
    making.add_argument("--name", help="the pack's name (default: the source's)")
    making.add_argument("--replace", action="store_true", help="overwrite PACK if it exists")
    reading = making.add_argument_group("how to read a list (each is guessed unless given)")
    reading.add_argument("--encoding", help="of a text file, such as utf-8, cp1250 or mac-roman")
    reading.add_argument("--separator", choices=SEPARATORS, help="what divides a line")
    reading.add_argument(
        "--sheet", action="append", default=[], help="use only this sheet, by name or number"
    )
    reading.add_argument("--header", type=_header, metavar="ROW", help="the header's row, or none")
    roles = (
        f"a letter, number or heading, and one of {', '.join(ROLES)}; with no role, the one column of words"
    )
    reading.add_argument(
        "--column", type=_column, action="append", default=[], metavar="COLUMN[=ROLE]", help=roles
    )
    for option, does in (("--keep", "import a row that looks like a title"), ("--skip", "leave a row out")):
        reading.add_argument(option, type=int, action="append", default=[], metavar="ROW", help=does)
    making.set_defaults(run=_import)

    printing = commands.add_parser("print", parents=[takes_some], help="write a PDF to print and play")
    printing.add_argument("--out", type=Path, required=True, metavar="FILE.pdf")
    layouts = "a picture round with an answer key (the default, if there are pictures), or cards to cut out"
    printing.add_argument("--layout", choices=("round", "cards"), help=layouts)
    printing.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4")
    printing.add_argument("--title", help="the heading of each page (default: the pack's name)")
    printing.set_defaults(run=_print)
    return parser


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 <= float(text) <= 3600:
            return float(text)
    raise argparse.ArgumentTypeError("give a number from 0 to 3600")


def _header(text: str) -> int:
    if text.lower() != "none" and not text.isdecimal():
        raise argparse.ArgumentTypeError("give a row's number, or none")
    return int(text) if text.isdecimal() else 0


def _column(text: str) -> dict[str, Role]:
    if "=" not in text:
        return {"": "nothing", text: "word"}
    name, _, wanted = text.rpartition("=")
    for role in ROLES:
        if name and role == wanted.lower():
            return {name: role}
    raise argparse.ArgumentTypeError(f"write it like B=meaning, with one of {', '.join(ROLES)}")


def _choices(options: argparse.Namespace) -> Choices:
    return Choices(
        encoding=options.encoding,
        separator=options.separator,
        sheets={"": False, **dict.fromkeys(options.sheet, True)} if options.sheet else {},
        header=options.header,
        rows=dict.fromkeys(options.keep, True) | dict.fromkeys(options.skip, False),
        columns={name: role for column in options.column for name, role in column.items()},
    )


def _count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def _counts(pack: Pack) -> str:
    return f"{_count(len(pack.puzzles), 'puzzle')} and {_count(len(pack.every_word), 'word')}"


@contextmanager
def _progress_bar() -> Iterator[Progress]:
    from tqdm import tqdm

    with tqdm(disable=None, leave=False, delay=0.3, unit=" cards") as bar:

        def show(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        yield show


def _report_losses(pack: Pack) -> Pack:
    for line in pack.losses():
        print(f"catchgames: {line}", file=sys.stderr)
    return pack.without_losses()


def _chosen(options: argparse.Namespace) -> Pack:
    pack = _report_losses(load_pack(options.pack, unfinished=True)).finished
    if not options.only:
        return pack
    by_id, wanted = {puzzle.id: puzzle for puzzle in pack.puzzles}, options.only.split(",")
    if unknown := [id for id in wanted if id not in by_id]:
        raise PackError(f"{options.pack}: no puzzle has the id {unknown[0]}")
    return replace(pack, puzzles=tuple(by_id[id] for id in wanted), words=())


def _list(options: argparse.Namespace) -> int:
    pack = _chosen(options)
    shown = [name for name in Puzzle.__struct_fields__ if name not in ("covers", "backdrop", "scene")]
    puzzles = [{name: getattr(puzzle, name) for name in shown} for puzzle in pack.puzzles]
    words = [
        {**msgspec.structs.asdict(word), "level": level, "card": number}
        for number, card in enumerate(pack.words, 1)
        for level, word in (("easy", card.easy), ("hard", card.hard))
        if word
    ]
    if options.json:
        head = {"name": pack.name, "format": pack.format, "exact_spelling": pack.exact_spelling}
        print(json.dumps({**head, "puzzles": puzzles, "words": words}, ensure_ascii=False))
        return 0
    for puzzle in puzzles:
        print("{id:8} {kind:8} {answer}".format(**puzzle))
    for word in words:
        print("{card:<8} {level:8} {word}".format(**word))
    print(f"{pack.name}: {_counts(pack)}")
    return 0


def _check(options: argparse.Namespace) -> int:
    from catchgames.packtools.check import check_pack
    from catchgames.packtools.offscreen import start_qt

    start_qt()
    pack = load_pack(options.pack, unfinished=True)
    with _progress_bar() as progress:
        faults = list(check_pack(pack, progress))
    for fault in faults:
        print(f"{options.pack}: {fault}", file=sys.stderr)
    print(f"{pack.name}: {_counts(pack)}, {_count(len(faults), 'fault') if faults else 'no faults'}")
    return 1 if faults else 0


def _render(options: argparse.Namespace) -> int:
    from catchgames.packtools.offscreen import start_qt
    from catchgames.packtools.render import Rendering, render_cards, render_sheets

    start_qt()
    pack = _chosen(options)
    render = render_sheets if options.sheet else render_cards
    rendering = Rendering(options.covers_off, options.at, options.motion)
    with _progress_bar() as progress:
        written = render(pack, options.out, rendering, progress)
    print(f"Wrote {_count(len(written), 'picture')} to {options.out}")
    return 0


def _import(options: argparse.Namespace) -> int:
    from catchgames.packtools.importing.cells import cell_text
    from catchgames.packtools.importing.report import Report
    from catchgames.packtools.importing.sources import Imported, import_cards
    from catchgames.packtools.receiving import is_pack, load_paintable

    if options.out.is_dir() or options.out.suffix == ".toml":
        raise PackError(f"{options.out}: --out takes a file's name, such as quiz.catchpack")
    if options.out.exists() and not options.replace:
        raise PackError(f"{options.out} already exists; choose another name, or add --replace")
    with TemporaryDirectory() as scratch, _progress_bar() as progress:
        if len(options.sources) == 1 and is_pack(options.sources[0]):
            imported = Imported(_report_losses(load_paintable(options.sources[0], progress)), Report())
        else:
            imported = import_cards(
                options.sources, Path(scratch), chosen={"": _choices(options)}, progress=progress
            )
        pack, report, tables = imported
        pack = replace(pack, name=cell_text(options.name or pack.name or options.out.stem))
        if pack.puzzles or pack.words:
            save_zip(pack, options.out, progress)
    for each in tables:
        print(f"Read {each.label or Path(each.file).name}: {each.reading}", flush=True)
    for line in report.lines():
        print(line, file=sys.stderr)
    if not pack.puzzles and not pack.words:
        raise PackError(
            f"{options.sources[0]}: no words or pictures could be imported, so nothing was written"
        )
    print(f"Imported {_counts(pack)} into {options.out}; {report.count:,} left out")
    return 0


def _print(options: argparse.Namespace) -> int:
    from catchgames.packtools.printing import Layout, print_pack

    pack = _chosen(options)
    pack = replace(pack, name=options.title or pack.name)
    layout: Layout = options.layout or ("round" if pack.puzzles else "cards")
    with _progress_bar() as progress:
        pages = print_pack(pack, options.out, layout, options.paper, progress)
    print(f"Wrote {_count(pages, 'page')} to {options.out}")
    return 0
