"""Making any picture fit for a pack: upright, in sRGB, no bigger than needed, and without metadata."""

import io
import math
import threading
import warnings
from contextlib import nullcontext, suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from PIL import ExifTags, Image, ImageCms, ImageOps, ImageSequence, ImageStat, UnidentifiedImageError

from catchgames.cards.limits import MAX_FRAMES, MAX_PICTURE_BYTES, MAX_PIXELS, PackError, check_size

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP", "TIFF")
_ANIMATED_FORMATS = ("GIF", "PNG", "WEBP", "AVIF")  # a phone's JPEG has extra frames too, but only for depth
_STILL_BOX, _ANIMATED_BOX = (1600, 1200), (800, 600)
_ANIMATION_PIXELS = 50_000_000
_HUGE_PIXELS = 30_000_000
_one_huge_picture = threading.Lock()

Image.MAX_IMAGE_PIXELS = MAX_PIXELS
warnings.simplefilter("error", Image.DecompressionBombWarning)


class Stored(NamedTuple):
    name: str
    """Made from its content, so it gives no answer away."""
    backdrop: str
    size: int


@cache
def _formats() -> tuple[str, ...]:
    try:
        from pillow_heif import register_heif_opener
    except ImportError:
        return _FORMATS
    register_heif_opener()
    return (*_FORMATS, "HEIF")


def store_picture(file: Path, folder: Path) -> Stored:
    """Write a picture into a pack's folder. Raise PackError with the cause, but not the file's name."""
    try:
        with Image.open(file, formats=_formats()) as image:
            is_animated = image.format in _ANIMATED_FORMATS and getattr(image, "is_animated", False)
            first, data, suffix = _animation(image) if is_animated else _still(image)
    except (Image.DecompressionBombWarning, Image.DecompressionBombError) as error:
        raise PackError(f"it is larger than {MAX_PIXELS // 10**6} megapixels") from error
    except UnidentifiedImageError as error:
        if file.suffix.lower() in (".heic", ".heif") and "HEIF" not in _formats():
            raise PackError("this build can't read HEIC pictures; save it as a JPEG first") from error
        raise PackError("it isn't a picture, or is damaged") from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, LookupError) as error:
        raise PackError(f"it can't be read: {getattr(error, 'strerror', None) or error}") from error
    check_size(len(data), MAX_PICTURE_BYTES, "it")
    name = f"pictures/{sha256(data).hexdigest()[:16]}.{suffix}"
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(data)
    return Stored(name, _backdrop(first), len(data))


def _still(image: Image.Image) -> tuple[Image.Image, bytes, str]:
    is_sideways = image.format != "PNG" and image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
    image.draft(None, _fitted(image.size, _STILL_BOX[::-1] if is_sideways else _STILL_BOX))
    with _one_huge_picture if image.width * image.height > _HUGE_PIXELS else nullcontext():
        ImageOps.exif_transpose(image, in_place=True)
        is_line_art = image.format in ("PNG", "GIF", "BMP")
        small = _clean(image, _STILL_BOX)
        image.close()
    out = io.BytesIO()
    if small.mode == "RGBA" or (is_line_art and small.getcolors(4096)):
        small.save(out, "PNG", compress_level=3)
        return small, out.getvalue(), "png"
    small.save(out, "JPEG", quality=86)
    return small, out.getvalue(), "jpg"


def _animation(image: Image.Image) -> tuple[Image.Image, bytes, str]:
    count: int = getattr(image, "n_frames", 1)
    if count > MAX_FRAMES or count * image.width * image.height > 10 * MAX_PIXELS:
        raise PackError(
            f"its {count:,} frames are too many; the limit is {MAX_FRAMES}, or fewer if they are big"
        )
    shrink = min(1, math.sqrt(_ANIMATION_PIXELS / (count * math.prod(_ANIMATED_BOX))))
    box = round(_ANIMATED_BOX[0] * shrink), round(_ANIMATED_BOX[1] * shrink)
    frames, durations = [], []
    for frame in ImageSequence.Iterator(image):
        frames.append(_clean(ImageOps.exif_transpose(frame), box))
        duration = round(frame.info.get("duration") or 0)
        durations.append(duration if duration > 10 else 100)  # as browsers play them
    out = io.BytesIO()
    frames[0].save(
        out, "WEBP", save_all=True, append_images=frames[1:], duration=durations, quality=85, method=1
    )
    return frames[0], out.getvalue(), "webp"


def _fitted(size: tuple[int, int], box: tuple[int, ...]) -> tuple[int, int]:
    scale = min(1, box[0] / size[0], box[1] / size[1])
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _clean(image: Image.Image, box: tuple[int, int]) -> Image.Image:
    """Return a copy that fits a box, as RGB or (if any of it is clear) RGBA, with nothing but its pixels."""
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):  # 16-bit grey, which a plain conversion would clip to white
        image = image.convert("I").point(lambda level: level / 257).convert("L")
    mode = "RGBA" if image.has_transparency_data else image.mode if image.mode in ("L", "CMYK") else "RGB"
    image = image if image.mode == mode else image.convert(mode)
    image = image.resize(_fitted(image.size, box), Image.Resampling.HAMMING, reducing_gap=2)
    target = "RGBA" if mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255) else "RGB"
    if profile:
        with suppress(ImageCms.PyCMSError, OSError):  # a broken profile isn't worth losing the picture for
            source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            if "sRGB" not in (source.profile.profile_description or ""):
                srgb = ImageCms.createProfile("sRGB")
                image = ImageCms.profileToProfile(image, source, srgb, outputMode=target) or image
    image = image.convert(target)
    image.info.clear()
    return image


def _backdrop(image: Image.Image) -> str:
    """Choose what shows around and through a picture: white, unless it would glare or hide white art."""
    small = image.resize((32, 32), Image.Resampling.NEAREST)
    if small.mode == "RGBA":
        solid = small.getchannel("A").point(lambda alpha: 255 * (alpha > 128))
        is_all_pale = solid.getbbox() and ImageStat.Stat(small.convert("L"), solid).extrema[0][0] > 220
        return "navy" if is_all_pale else "white"
    border = ImageOps.expand(Image.new("L", (30, 30)), 1, 255)
    return "white" if ImageStat.Stat(small.convert("L"), border).mean[0] > 225 else "navy"
