"""Render the examples in docs/scenes.md to docs/pictures/scene-ID.png."""

import re
from pathlib import Path

import msgspec
import rtoml

from catchgames.art.card_art import still_image
from catchgames.cards.pack import Pack, PackFile
from catchgames.cards.saving import unwatched
from catchgames.cards.story import has_beats
from catchgames.packtools.offscreen import start_qt
from catchgames.packtools.render import Rendering, render_sheets

DOCS = Path(__file__).parents[1] / "docs"
HEIGHT = 240


def examples() -> Pack:
    blocks = re.findall(r"```toml\n(.*?)```", (DOCS / "scenes.md").read_text("utf-8"), re.DOTALL)
    return Pack("Examples", msgspec.convert(rtoml.loads("\n".join(blocks)), PackFile).puzzle)


def main() -> None:
    start_qt()
    pack = examples()
    (DOCS / "pictures").mkdir(exist_ok=True)
    for puzzle in pack.puzzles:
        file = DOCS / "pictures" / f"scene-{puzzle.id}.png"
        if has_beats(puzzle.scene):
            render_sheets(Pack("", (puzzle,)), file.parent, Rendering(motion=True), unwatched)[0].replace(
                file
            )
        else:
            still_image(pack.picture(puzzle), HEIGHT).save(str(file))


if __name__ == "__main__":
    main()
