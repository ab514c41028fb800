import io
import struct
import sys
import zlib

import pytest
from PIL import ExifTags, Image, ImageSequence

from catchgames.cards.limits import PackError
from catchgames.packtools.importing import pictures


@pytest.fixture
def stored(tmp_path):
    """Save an image, import it, and return the result, with its bytes and backdrop in `info`."""

    def store(image, name, **options):
        pictures._formats()
        image.save(tmp_path / name, **options)
        result = pictures.store_picture(tmp_path / name, tmp_path / "pack")
        data = (tmp_path / "pack" / result.name).read_bytes()
        opened = Image.open(io.BytesIO(data))
        opened.info.update(data=data, backdrop=result.backdrop)
        return opened

    return store


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "avif", "heic"])
def test_a_sideways_photo_comes_upright_without_its_metadata(stored, suffix):
    image = Image.new("RGB", (128, 64), "white")
    image.paste("black", (0, 0, 64, 64))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "secret"
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSMapDatum: "secret"}
    result = stored(image, f"a.{suffix}", exif=exif.tobytes(), comment="secret")
    assert result.size == (64, 128)
    assert result.convert("L").getpixel((32, 20)) < 30
    assert b"secret" not in result.info["data"]
    assert not result.getexif()


@pytest.mark.parametrize(
    ("size", "fitted"), [((3200, 800), (1600, 400)), ((1, 9000), (1, 1200)), ((9, 9), (9, 9))]
)
def test_pictures_are_scaled_down_but_never_up(stored, size, fitted):
    assert stored(Image.new("RGB", size), "a.jpg").size == fitted


@pytest.mark.parametrize(
    ("image", "name", "colour"),
    [
        (Image.new("CMYK", (8, 8), (0, 255, 255, 0)), "a.jpg", (255, 0, 0, 255)),
        (Image.new("I;16", (8, 8), 0x8000), "a.png", (127, 127, 127, 255)),
        (Image.new("LA", (8, 8), (0, 100)), "a.png", (0, 0, 0, 100)),
        (Image.new("1", (8, 8), 1), "a.bmp", (255, 255, 255, 255)),
    ],
)
def test_colours_stay_true(stored, image, name, colour):
    assert stored(image, name).convert("RGBA").getpixel((4, 4)) == pytest.approx(colour, abs=3)


@pytest.mark.parametrize(("ink", "backdrop"), [("black", "white"), ("white", "navy")])
def test_clear_art_gets_a_card_that_shows_it(stored, ink, backdrop):
    image = Image.new("RGBA", (40, 40))
    image.paste(ink, (10, 10, 30, 30))
    assert stored(image, "a.png").info["backdrop"] == backdrop


def test_an_animation_keeps_its_frames_and_timing(stored):
    first, *rest = (Image.new("RGB", (8, 8), colour) for colour in ("red", "lime", "blue"))
    result = stored(first, "a.gif", save_all=True, append_images=rest, duration=[50, 0, 300])
    assert [frame.copy().info["duration"] for frame in ImageSequence.Iterator(result)] == [50, 100, 300]


@pytest.mark.parametrize("side", [11_000, 60_000])
def test_a_huge_picture_is_refused_from_its_header(tmp_path, side):
    Image.new("L", (1, 1)).save(data := io.BytesIO(), "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + data.getvalue()[24:29]
    png = data.getvalue()[:12] + header + struct.pack(">I", zlib.crc32(header)) + data.getvalue()[33:]
    (tmp_path / "a.png").write_bytes(png)
    with pytest.raises(PackError, match="120 megapixels"):
        pictures.store_picture(tmp_path / "a.png", tmp_path)


def test_a_cut_off_picture_is_refused(tmp_path):
    Image.effect_noise((99, 99), 50).save(data := io.BytesIO(), "JPEG")
    (tmp_path / "a.jpg").write_bytes(data.getvalue()[:2000])
    with pytest.raises(PackError, match="truncated"):
        pictures.store_picture(tmp_path / "a.jpg", tmp_path)


def test_a_build_without_heic_says_what_to_do(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    monkeypatch.setattr(pictures, "_formats", pictures._formats.__wrapped__)
    (tmp_path / "a.HEIC").write_bytes(b"\0\0\0\x18ftypheic")
    with pytest.raises(PackError, match="save it as a JPEG"):
        pictures.store_picture(tmp_path / "a.HEIC", tmp_path)
