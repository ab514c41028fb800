"""What importing, opening and printing packs cost, as the real commands and in the studio's preview."""

import os
import random
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from openpyxl import Workbook
from PIL import Image

from catchgames.cards.shelf import Shelf
from catchgames.packtools.importing.reading import Choices
from catchgames.ui.kit.application import start_application
from catchgames.ui.studio.page import StudioPage
from tests.benchmarks.heartbeat import Heartbeat

# The command reports its own peak: what a parent is told includes the parent's size at the fork.
COMMAND = """
import sys
from catchgames.packtools.commands import main
status = main(sys.argv[1:])
if sys.platform == "linux":
    print(next(line for line in open("/proc/self/status") if line.startswith("VmHWM")).split()[1])
sys.exit(status)
"""


def measure(what: str, *arguments: object) -> Iterator[tuple[str, float, str]]:
    start = perf_counter()
    command = [sys.executable, "-c", COMMAND, *map(str, arguments)]
    output = subprocess.check_output(command, text=True, stderr=subprocess.DEVNULL)
    yield what, perf_counter() - start, "s"
    if sys.platform == "linux":
        yield f"{what}, peak memory", int(output.split()[-1]) / 1000, "MB"


def preview(what: str, file: Path) -> Iterator[tuple[str, float, str]]:
    start_application()
    page = StudioPage(Shelf(file.parent / "packs"))
    page.resize(1920, 1080)
    page.show()
    heart = Heartbeat()
    heart.is_ready = lambda: not page.is_busy
    heart.wait("the studio to open", 500)
    heart.area = what
    heart.do("shown", page.open_files, [file])
    heart.do("corrected", page.preview.reading.changed.emit, {"": Choices(columns={"B": "nothing"})})
    assert page.preview.cards.words
    for step, (ms,) in heart.waits.items():
        yield f"{what}, until {step}", ms / 1000, "s"
    yield f"{what}, longest block", max(heart.blocks[what])[0], "ms"
    page.close()


def photograph(samples: Path | None) -> Image.Image:
    """Twelve megapixels with a camera's grain, which is what makes a JPEG slow to decode."""
    size, found = (4000, 3000), sorted(samples.rglob("Landscape*.jpg")) if samples else []
    scene = Image.open(found[0]) if found else Image.effect_mandelbrot((800, 600), (-2, -1, 1, 1), 60)
    return Image.blend(scene.convert("RGB").resize(size), Image.effect_noise(size, 40).convert("RGB"), 0.12)


def run(samples: Path | None) -> Iterator[tuple[str, float, str]]:
    with TemporaryDirectory() as scratch:
        folder, dice = Path(scratch), random.Random(1)
        out = folder / "out.catchpack"
        for count in (5_000, 50_000):
            words = ["".join(dice.choices("abcdefghijklmnopqrstuvwxyzé", k=9)) for _ in range(count)]
            rows = [("Word", "Meaning", "Level"), *((word, f"a sort of {word}", "easy") for word in words)]
            (folder / "words.txt").write_text("\n".join(words), "utf-8")
            (folder / "meanings.csv").write_text("\n".join(map(",".join, rows)), "utf-8")
            sheet = (book := Workbook(write_only=True)).create_sheet()
            for row in rows:
                sheet.append(row)
            book.save(folder / "meanings.xlsx")
            for name in ("words.txt", "meanings.csv", "meanings.xlsx"):
                yield from measure(
                    f"import {count:,} {name}", "import", folder / name, "--out", out, "--replace"
                )
            yield from preview(f"preview {count:,} meanings.csv", folder / "meanings.csv")
        for megabytes in (2, 20):
            (source := folder / "repeats.txt").write_bytes(b"cat\n" * 250_000 * megabytes)
            yield from measure(
                f"import {megabytes} MB of repeats", "import", source, "--out", out, "--replace"
            )
        photograph(samples).save(photo := folder / "photo.jpg", quality=90)
        for count in (10, 100):
            (source := folder / str(count)).mkdir()
            for number in range(count):
                os.link(photo, source / f"answer {number}.jpg")
            yield from measure(f"import {count} 12 MP JPEGs", "import", source, "--out", out, "--replace")
            yield from measure(f"print {count} photographs", "print", out, "--out", folder / "out.pdf")
