"""Writing drawings to files. These take seconds, so the gallery runs them in another process."""

import io
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from PySide6.QtGui import QImage

from catchgames.ink.artwork import Artwork
from catchgames.ink.painting import Playback
from catchgames.rules.marks import visible_strokes
from catchgames.ui.gallery.cards import card_image, paper_size, poster_image, render_card
from catchgames.work.steps import finish

if TYPE_CHECKING:
    from PIL.Image import Image

PNG_WIDTH, GIF_WIDTH = 1600, 640
FRAME_MS, LAST_FRAME_MS = 50, 2500
SHORTEST_REPLAY_MS, LONGEST_REPLAY_MS = 1200, 6000

Encoder = Callable[[], bytes]


def replay_ms(drawing: Artwork) -> int:
    """Return how long a replay takes: the time that the pen was down, within what is fun to watch."""
    pen_touching = sum(stroke.points[-1].ms - stroke.ms for stroke in visible_strokes(drawing.marks))
    return min(max(pen_touching, SHORTEST_REPLAY_MS), LONGEST_REPLAY_MS)


def encode_png(drawing: Artwork) -> bytes:
    return _encode(_to_pillow(finish(render_card(drawing, PNG_WIDTH))), "PNG")


def encode_poster(title: str, drawings: Sequence[Artwork]) -> bytes:
    return _encode(_to_pillow(poster_image(title, drawings)), "PNG")


def encode_gif(drawing: Artwork) -> bytes:
    """The finished drawing comes first, because chat programs show that frame as the still."""
    from PIL.Image import Dither

    finished = _to_pillow(finish(render_card(drawing, GIF_WIDTH))).quantize(255)
    frames = [_to_pillow(frame).quantize(palette=finished, dither=Dither.NONE) for frame in _frames(drawing)]
    durations = [FRAME_MS] * len(frames) + [LAST_FRAME_MS]
    return _encode(finished, "GIF", save_all=True, append_images=frames, duration=durations, loop=0)


def _frames(drawing: Artwork) -> Iterator[QImage]:
    playback = Playback(drawing.marks, paper_size(GIF_WIDTH))
    count = replay_ms(drawing) // FRAME_MS
    for frame in range(count + 1):
        playback.seek(frame / count).finish()
        yield card_image(drawing, GIF_WIDTH, playback.image)


def _to_pillow(image: QImage) -> "Image":
    from PIL.Image import frombytes

    size = (image.width(), image.height())
    return frombytes("RGB", size, bytes(image.constBits()), "raw", "BGRX", image.bytesPerLine())


def _encode(image: "Image", kind: str, **options: object) -> bytes:
    encoded = io.BytesIO()
    image.save(encoded, kind, **options)
    return encoded.getvalue()
