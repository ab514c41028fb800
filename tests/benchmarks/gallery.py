"""What each kind of export from the gallery costs."""

from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from catchgames.ink.ribbon import known_shapes
from catchgames.ui.gallery.exports import encode_gif, encode_png, encode_poster
from catchgames.ui.kit.application import start_application
from tests.benchmarks.ink import sample_drawings
from tests.benchmarks.timing import milliseconds


def run(samples: Path | None) -> Iterator[tuple[str, float, str]]:
    start_application()
    everything = sample_drawings(samples)
    for count in (15, 150):
        drawings = list(islice(cycle(everything), count))
        known_shapes.cache_clear()
        yield f"poster of {count}", milliseconds(encode_poster, "Friday", drawings), "ms"
    yield "one PNG", milliseconds(encode_png, everything[0]), "ms"
    yield "one GIF", milliseconds(encode_gif, everything[0]), "ms"
