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
from catchgames.packtools.importing.files import PictureFinder, answers_from_names, looks_unnamed
from catchgames.packtools.importing.read_table import ReadTable
from catchgames.packtools.importing.report import Report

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


def named_by_sheet(source: ReadTable, finder: PictureFinder, report: Report) -> Iterator[Wanted]:
    for row, holds_cards in source.rows(report, ("word", "hard")):
        if not holds_cards:
            continue
        name, text, where = source.text(row, "picture"), source.text(row, "answer"), source.where(row)
        try:
            if not name or not text:
                raise PackError("it has no answer" if name else "it names no picture")
            answer, *accept = source.answers(row, text, source.text(row, "accept"))
            file = finder.find(name)
        except PackError as error:
            report.leave_out(where, str(error), name or text)
            continue
        kind = source.text(row, "kind").lower() or "regular"
        if kind not in get_args(Kind):
            source.note(kind, f"The kind {kind[:20]!r}, first in row {row.number}, was taken as regular.")
        puzzle = Puzzle(
            id="new",
            kind=cast(Kind, kind) if kind in get_args(Kind) else "regular",
            answer=answer,
            accept=tuple(accept),
            category=source.text(row, "category"),
            hint=source.text(row, "hint"),
            explanation=source.text(row, "meaning"),
            difficulty=source.level(row, "medium") or 2,  # type: ignore[arg-type]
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
