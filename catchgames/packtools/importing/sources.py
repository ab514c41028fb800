"""The one way in for the studio and the command line: pasted text, or files and folders."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import msgspec

from catchgames.cards.limits import PackError
from catchgames.cards.pack import Pack
from catchgames.cards.saving import Progress, unwatched
from catchgames.cards.stores import FolderStore
from catchgames.packtools.importing.cells import cell_text
from catchgames.packtools.importing.files import PictureFinder, files_under, is_picture
from catchgames.packtools.importing.formats import LIST_SUFFIXES, PROSE_SUFFIXES, file_tables, pasted_table
from catchgames.packtools.importing.guess import guess_reading, why_not_cards
from catchgames.packtools.importing.puzzles import Wanted, make_puzzles, named_by_files, named_by_sheet
from catchgames.packtools.importing.read_table import ReadTable
from catchgames.packtools.importing.reading import Choices, Reading
from catchgames.packtools.importing.report import Report
from catchgames.packtools.importing.words import WordReader

Source = str | Sequence[Path]
Chosen = Mapping[str, Choices]
"""By a ReadTable's `key`, or its `file` for the encoding, separator and sheets. "" stands for the rest."""
PREVIEW_ROWS = 500
_NO_CARDS = Pack("")
_PREVIEW_LINES = 2000


class Imported(NamedTuple):
    pack: Pack
    report: Report
    tables: Sequence[ReadTable] = ()

    @staticmethod
    def joined(parts: Sequence["Imported"]) -> "Imported":
        tables = [table for part in parts for table in part.tables]
        return Imported(Pack.joined([part.pack for part in parts]), parts[-1].report, tables)


def import_for_preview(
    source: Source, scratch: Path, known: Pack, chosen: Chosen, progress: Progress
) -> Iterator[Imported]:
    """Yield pieces that are quick to send, for `Imported.joined`. Long tables and reports are cut short."""
    pack, report, tables = import_cards(source, scratch, known, chosen, progress)
    yield from (Imported(part, Report()) for part in pack.parts())
    for each in tables:
        del each.table.rows[PREVIEW_ROWS + 1 :]  # the extra row shows that there were more
        yield Imported(_NO_CARDS, Report(), [each])
    listed = report.left_out[:_PREVIEW_LINES]
    yield Imported(_NO_CARDS, Report(listed, report.notes[:_PREVIEW_LINES], report.count - len(listed)))


def import_cards(
    source: Source,
    scratch: Path,
    known: Pack = _NO_CARDS,
    chosen: Chosen | None = None,
    progress: Progress = unwatched,
) -> Imported:
    """Return the cards that `source` would add to `known`, if any. Only `scratch` is written to."""
    report, chosen = Report(), chosen or {}
    words = WordReader(report, known.words)
    if isinstance(source, str):
        table = pasted_table(source, _choices(chosen, ""))
        pasted = ReadTable(table, guess_reading(table, _choices(chosen, ReadTable.key_of("", table)), None))
        pack = Pack("", (), tuple(words.cards(pasted)))
        report.notes += table.notes
        return Imported(pack, report, [pasted] if table.rows else [])

    files = list(dict.fromkeys(_expand(source, progress)))
    pictures = [file for file in files if is_picture(file.name)]
    # A file that was chosen by name is a list whatever its ending.
    lists = [
        f for f in files if not is_picture(f.name) and (f in source or f.suffix.lower() in LIST_SUFFIXES)
    ]
    for file in sorted(set(files).difference(pictures, lists)):
        report.leave_out("a file", "it is neither a picture nor a list", file.name)
    wanted: list[Wanted] = []
    cards, tables = [], []
    for file in lists:
        finder = PictureFinder(file.parent, progress, pictures)
        is_stray = bool(pictures) and file not in source
        # A stray note among pictures is no reason to fail, but a broken spreadsheet may hold their answers.
        with _file_errors(file, report if is_stray and file.suffix.lower() in PROSE_SUFFIXES else None):
            for each in _read(file, file.name if len(files) > 1 else "", chosen, finder, is_stray, report):
                tables.append(each)
                if not each.reading.is_used:
                    continue
                if each.reading.makes_puzzles:
                    wanted += named_by_sheet(each, finder, report)
                else:
                    cards += words.cards(each)
                report.notes += [f"{each.label}: {note}" if each.label else note for note in each.table.notes]
    if any(each.reading.is_used and each.reading.makes_puzzles for each in tables):
        for file in sorted(set(pictures).difference(want.file for want in wanted)):
            report.leave_out("a picture", "the answer sheet has no usable row for it", file.name)
    else:
        wanted = named_by_files(pictures, report)
    puzzles = make_puzzles(wanted, scratch, known, report, progress) if wanted else []
    pack = Pack(_name(source), tuple(puzzles), tuple(cards), FolderStore(scratch))
    return Imported(_with_covers(pack), report, tables)


def _choices(chosen: Chosen, key: str) -> Choices:
    return chosen.get(key) or chosen.get("") or Choices()


def _read(
    file: Path, label: str, chosen: Chosen, finder: PictureFinder, is_stray: bool, report: Report
) -> Iterator[ReadTable]:
    """Yield a file's tables with their readings, and report those that aren't used."""
    choices = _choices(chosen, str(file))
    tables = file_tables(file, choices)
    names = [(table.sheet.casefold(), str(number)) for number, table in enumerate(tables, 1)]
    sheets = {name.casefold(): is_used for name, is_used in choices.sheets.items()}
    if unknown := sheets.keys() - {"", *(name for both in names for name in both)}:
        raise PackError(
            f"there is no sheet {min(unknown)}; it has {', '.join(t.sheet for t in tables) or 'only one'}"
        )
    uses = [next((sheets[name] for name in (*both, "") if name in sheets), None) for both in names]
    readings: list[Reading] = []
    for table, is_used in zip(tables, uses, strict=True):
        own = Choices() if is_used is False else _choices(chosen, ReadTable.key_of(str(file), table))
        readings.append(guess_reading(table, own, finder))
    reasons = list(map(why_not_cards, tables, readings))
    if all(reasons):
        reasons = ["it is hidden" * table.is_hidden for table in tables]
    for table, reading, reason, is_used in zip(tables, readings, reasons, uses, strict=True):
        if is_stray and not reading.makes_puzzles:
            reason = "it names no pictures, so it isn't an answer sheet"
        if is_used is not None:
            reason = "" if is_used else "it wasn't chosen"
        name = f"{label} {table.sheet}".strip() if len(tables) > 1 else label
        if reason:
            report.leave_out(name or file.name, reason)
        yield ReadTable(table, replace(reading, is_used=not reason), str(file), name)


def _expand(paths: Sequence[Path], progress: Progress) -> Iterator[Path]:
    for path in paths:
        if path.is_dir():
            yield from files_under(path, progress)
        elif path.is_file():
            yield path
        else:
            raise PackError(f"{path}: there is no such file or folder")


@contextmanager
def _file_errors(file: Path, report: Report | None) -> Iterator[None]:
    """Name the file in any error. Given a report, note the error there and carry on."""
    try:
        yield
    except (PackError, OSError) as error:
        if report is None:
            raise PackError(f"{file.name}: {error}") from error
        report.leave_out(file.name, str(error))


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
