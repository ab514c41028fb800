"""The one way in for the studio and the command line: pasted text, or files and folders."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import msgspec

from catchgames.cards.limits import PackError, check_size
from catchgames.cards.pack import Pack
from catchgames.cards.saving import Progress, unwatched
from catchgames.cards.stores import FolderStore
from catchgames.packtools.importing.files import PictureFinder, files_under, is_picture
from catchgames.packtools.importing.puzzles import (
    Wanted,
    is_answer_sheet,
    make_puzzles,
    named_by_files,
    named_by_sheet,
)
from catchgames.packtools.importing.report import Report
from catchgames.packtools.importing.rows import (
    LIST_SUFFIXES,
    MAX_LIST_BYTES,
    cell_text,
    read_sheets,
    text_rows,
)
from catchgames.packtools.importing.table import Table, find_table
from catchgames.packtools.importing.words import WordReader

Source = str | Sequence[Path]
_NO_CARDS = Pack("")
_LINES_A_PART = 1000


class Imported(NamedTuple):
    pack: Pack
    report: Report

    @staticmethod
    def joined(parts: Sequence["Imported"]) -> "Imported":
        left_out = [left for part in parts for left in part.report.left_out]
        return Imported(Pack.joined([part.pack for part in parts]), Report(left_out, parts[0].report.notes))


def import_in_parts(source: Source, scratch: Path, known: Pack, progress: Progress) -> Iterator[Imported]:
    """Yield pieces that are quick to send, for `Imported.joined` to put together."""
    pack, report = import_cards(source, scratch, known, progress)
    yield from (Imported(part, Report(notes=report.notes)) for part in pack.parts())
    for start in range(0, len(report.left_out), _LINES_A_PART):
        yield Imported(_NO_CARDS, Report(report.left_out[start : start + _LINES_A_PART]))


def import_cards(
    source: Source, scratch: Path, known: Pack = _NO_CARDS, progress: Progress = unwatched
) -> Imported:
    """Return the cards that `source` would add to `known`, if any. Only `scratch` is written to."""
    report = Report()
    words = WordReader(report, known.words)
    if isinstance(source, str):
        check_size(len(source), MAX_LIST_BYTES, "the text")
        return Imported(Pack("", (), tuple(words.cards(find_table(text_rows(source), "", report)))), report)

    files = list(dict.fromkeys(_expand(source, progress)))
    pictures = [file for file in files if is_picture(file.name)]
    # A file that was chosen by name is a list whatever its ending.
    lists = [
        f for f in files if not is_picture(f.name) and (f in source or f.suffix.lower() in LIST_SUFFIXES)
    ]
    for file in sorted(set(files).difference(pictures, lists)):
        report.leave_out("a file", "it is neither a picture nor a list", file.name)
    wanted: list[Wanted] = []
    cards, has_sheet = [], False
    for file in lists:
        # A stray note among pictures is no reason to fail, but a broken spreadsheet may hold their answers.
        is_stray = bool(pictures) and file not in source and file.suffix.lower() == ".txt"
        with _blaming(file, report if is_stray else None):
            for table in _tables(file, file.name if len(files) > 1 else "", report):
                if is_answer_sheet(table):
                    has_sheet = True
                    wanted += named_by_sheet(table, PictureFinder(file.parent, progress, pictures), report)
                elif pictures and file not in source:
                    report.leave_out(file.name, "it names no pictures, so it isn't an answer sheet")
                else:
                    cards += words.cards(table)
    if has_sheet:
        for file in sorted(set(pictures).difference(want.file for want in wanted)):
            report.leave_out("a picture", "the answer sheet has no usable row for it", file.name)
    else:
        wanted = named_by_files(pictures, report)
    puzzles = make_puzzles(wanted, scratch, known, report, progress) if wanted else []
    pack = Pack(_name(source), tuple(puzzles), tuple(cards), FolderStore(scratch))
    return Imported(_with_covers(pack), report)


def _expand(paths: Sequence[Path], progress: Progress) -> Iterator[Path]:
    for path in paths:
        if path.is_dir():
            yield from files_under(path, progress)
        elif path.is_file():
            yield path
        else:
            raise PackError(f"{path}: there is no such file or folder")


@contextmanager
def _blaming(file: Path, excuse_in: Report | None) -> Iterator[None]:
    try:
        yield
    except (PackError, OSError) as error:
        if excuse_in is None:
            raise PackError(f"{file.name}: {error}") from error
        excuse_in.leave_out(file.name, str(error))


def _tables(file: Path, label: str, report: Report) -> list[Table]:
    sheets = read_sheets(file)
    if len(sheets) < 2:
        return [find_table(rows, label, report) for rows in sheets]
    tables = [find_table(rows, f"{label} sheet {n}".lstrip(), report) for n, rows in enumerate(sheets, 1)]
    headed = [table for table in tables if table.header]
    for table in tables:
        if headed and not table.header:
            report.leave_out(table.source, "it has no header, and another sheet has")
    return headed or tables


def _name(paths: Sequence[Path]) -> str:
    """Name the pack after its list or folder, but never after a picture, whose name is an answer."""
    first = next((path for path in paths if not is_picture(path.name)), None)
    if first is None:
        return ""
    first = first.resolve()
    name = (
        first.name if first.is_dir() else first.parent.name if first.stem.lower() == "answers" else first.stem
    )
    return cell_text(name.replace("_", " "))


def _with_covers(pack: Pack) -> Pack:
    if all(puzzle.kind != "bonus" for puzzle in pack.puzzles):
        return pack
    from catchgames.art.covers import least_revealing_first
    from catchgames.packtools.offscreen import start_qt

    start_qt()
    puzzles = (
        msgspec.structs.replace(p, covers=least_revealing_first(pack.picture(p))) if p.kind == "bonus" else p
        for p in pack.puzzles
    )
    return replace(pack, puzzles=tuple(puzzles))
