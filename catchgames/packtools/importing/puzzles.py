"""Puzzles from pictures, answered by their names or by a sheet."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple, cast, get_args

from msgspec.structs import replace

from catchgames.cards import limits
from catchgames.cards.card import MAX_TEXT, Kind, Puzzle, word_key
from catchgames.cards.limits import PackError
from catchgames.cards.pack import Pack
from catchgames.cards.saving import Progress
from catchgames.cards.scene import Item, picture_names
from catchgames.packtools.importing.files import PictureFinder, answers_from_names, is_picture, looks_unnamed
from catchgames.packtools.importing.report import Report
from catchgames.packtools.importing.table import Table, level_of

_MOST_THREADS = 4


class Wanted(NamedTuple):
    """A puzzle whose picture has been found but not yet opened."""

    file: Path
    puzzle: Puzzle
    where: str


def named_by_files(files: Sequence[Path], report: Report) -> list[Wanted]:
    answers = answers_from_names(files)
    if unnamed := sum(map(looks_unnamed, answers)):
        advice = "Type the answers in the studio, or add an answer sheet."
        report.notes.append(f"{unnamed:,} of the file names look like numbers, not answers. {advice}")
    return [
        Wanted(file, Puzzle(id="new", answer=answer[:MAX_TEXT] or "?", scene=()), f"picture {number}")
        for number, (file, answer) in enumerate(zip(files, answers, strict=True), 1)
    ]


def is_answer_sheet(table: Table) -> bool:
    """Return whether a table names pictures, first settling which columns hold them and the answers."""
    columns, used = table.columns, table.used_columns()[:100]
    naming = [i for i in used if sum(map(is_picture, cells := table.column(i))) * 2 > len(cells)]
    if naming and columns.get("picture") not in naming:
        columns["picture"] = naming[0]
    if "answer" in columns and "number" in columns:
        columns.setdefault("picture", columns["number"])
    if "picture" not in columns:
        return False
    if "answer" not in columns:
        others = [i for i in used if i not in columns.values() and not "".join(table.column(i)).isdecimal()]
        if columns.get("word", columns["picture"]) != columns["picture"]:
            others = [columns["word"]]
        if len(others) != 1:
            raise PackError(
                'it is unclear which column holds the answers; add a header with "answer" over it'
            )
        columns["answer"] = others[0]
    return True


def named_by_sheet(table: Table, finder: PictureFinder, report: Report) -> Iterator[Wanted]:
    for row in table.rows:
        name, answer, where = table.cell(row, "picture"), table.cell(row, "answer"), table.where(row)
        if not table.fits_header(row, report):
            continue
        try:
            if not name or not answer:
                raise PackError("it has no answer" if name else "it names no picture")
            if max(map(len, (answer, *table.variants(row)))) > MAX_TEXT:
                raise PackError(f"its answer is longer than {MAX_TEXT} characters")
            file = finder.find(name)
        except PackError as error:
            report.leave_out(where, str(error), name or answer)
            continue
        kind = table.cell(row, "kind").lower()
        puzzle = Puzzle(
            id="new",
            kind=cast(Kind, kind) if kind in get_args(Kind) else "regular",
            answer=answer,
            accept=table.variants(row),
            hint=table.cell(row, "hint"),
            explanation=table.cell(row, "explanation"),
            difficulty=level_of(table.cell(row, "level")) or 2,  # type: ignore[arg-type]
            scene=(),
        )
        yield Wanted(file, puzzle, where)


def make_puzzles(
    wanted: Sequence[Wanted], folder: Path, known: Pack, report: Report, progress: Progress
) -> list[Puzzle]:
    """Store each picture in `folder`, and return the puzzles that `known` doesn't have yet."""
    from catchgames.packtools.importing.pictures import store_picture

    limits.check_counts(len(known.puzzles) + len(wanted), 0)
    met = {(word_key(p.answer), *picture_names(p.scene)): "a card in the pack" for p in known.puzzles}
    ids, puzzles, size = known.free_ids(), [], known.picture_bytes()
    pool = ThreadPoolExecutor(min(_MOST_THREADS, os.cpu_count() or 1))  # Pillow works outside the GIL
    try:
        jobs = [pool.submit(store_picture, want.file, folder) for want in wanted]
        for done, (want, job) in enumerate(zip(wanted, jobs, strict=True)):
            progress(done, len(wanted))
            try:
                stored = job.result()
            except PackError as error:
                report.leave_out(want.where, str(error), want.file.name)
                continue
            if (key := (word_key(want.puzzle.answer), stored.name)) in met:
                report.leave_out(want.where, f"it repeats {met[key]}", want.file.name)
                continue
            met[key] = want.where
            limits.check_size(size := size + stored.size, limits.MAX_UNPACKED_BYTES, "the pictures so far")
            scene = (Item(picture=stored.name),)
            puzzles.append(replace(want.puzzle, id=next(ids), backdrop=stored.backdrop, scene=scene))
    finally:
        pool.shutdown(cancel_futures=True)
    return puzzles
