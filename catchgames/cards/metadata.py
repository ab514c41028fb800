"""Taking location data and other notes out of a picture before it is sent to anyone."""

import io

from PIL import Image, ImageOps, ImageSequence

from catchgames.cards.limits import MAX_PICTURE_BYTES, PackError, check_size

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
# How EXIF, XMP, IPTC, PNG's text and an appended video clip begin. Pillow doesn't report them all.
_MARKERS = (b"Exif", b"eXIf", b"EXIF", b"XMP ", b"ns.adobe", b"8BIM", b"tEXt", b"zTXt", b"iTXt", b"ftyp")


def without_metadata(name: str, data: bytes) -> bytes:
    """Return a picture unchanged if it is only pixels, and otherwise a new file made from its pixels."""
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            if "comment" in image.info or any(marker in data for marker in _MARKERS):
                data = _encode_pixels(image)
    except (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError) as error:
        raise PackError(f"the picture {name} is damaged or too large") from error
    check_size(len(data), MAX_PICTURE_BYTES, name)
    return data


def _encode_pixels(image: Image.Image) -> bytes:
    out, profile = io.BytesIO(), image.info.get("icc_profile")
    if image.format in ("JPEG", "MPO"):
        upright = ImageOps.exif_transpose(image)  # a card obeys the rotation tag of a JPEG only
        upright.info.clear()
        upright.save(out, "JPEG", quality=92, icc_profile=profile)
        return out.getvalue()
    frames, durations = [], []
    for frame in ImageSequence.Iterator(image):
        frames.append(frame.convert("RGBA") if frame.has_transparency_data else frame.copy())
        durations.append(frame.info.get("duration", 0))
        frames[-1].info.clear()
    motion = {"save_all": True, "append_images": frames[1:], "duration": durations, "loop": 0}
    if image.format == "GIF":
        motion["disposal"] = 2  # each frame is whole, so the last must not show through it
    frames[0].save(out, image.format, quality=92, icc_profile=profile, **(motion if frames[1:] else {}))
    return out.getvalue()
