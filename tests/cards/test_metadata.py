import io

import pytest
from PIL import ExifTags, Image, PngImagePlugin

from catchgames.cards.card import Puzzle
from catchgames.cards.limits import PackError
from catchgames.cards.pack import Pack, load_pack
from catchgames.cards.saving import save_cards, save_zip
from catchgames.cards.scene import Item

PLACE = b"Acacia Road"
EXIF = Image.Exif()
EXIF.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSAreaInformation] = PLACE
EXIF[ExifTags.Base.Orientation] = 6
TEXT = PngImagePlugin.PngInfo()
TEXT.add_text("Location", PLACE)
MOVING = {"save_all": True, "append_images": [Image.new("RGB", (40, 20), "blue")], "duration": [50, 300]}


def send(folder, name):
    save_cards(Pack("A", (Puzzle(id="a", answer="A", scene=(Item(picture=name),)),)), folder)
    save_zip(load_pack(folder), folder / "sent.catchpack")
    return load_pack(folder / "sent.catchpack").read(name)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("sideways.jpg", {"exif": EXIF}),
        ("a.jpg", {"xmp": PLACE}),
        ("a.jpg", {"comment": PLACE}),
        ("a.png", {"exif": EXIF}),
        ("a.png", {"pnginfo": TEXT}),
        ("a.webp", {"exif": EXIF}),
        ("moving.webp", {"xmp": PLACE, **MOVING}),
        ("moving.gif", {"comment": PLACE, **MOVING}),
    ],
)
def test_a_picture_is_sent_without_its_location_and_looks_the_same(tmp_path, name, options):
    Image.new("RGB", (40, 20), "red").save(tmp_path / name, **options)
    assert PLACE in (tmp_path / name).read_bytes()
    sent = send(tmp_path, name)
    assert PLACE not in sent
    with Image.open(io.BytesIO(sent)) as image:
        assert image.size == ((20, 40) if name == "sideways.jpg" else (40, 20))
        assert image.convert("RGB").getpixel((9, 9)) == pytest.approx((255, 0, 0), abs=4)
        if name.startswith("moving"):
            image.seek(1)
            assert image.convert("RGB").getpixel((9, 9)) == pytest.approx((0, 0, 255), abs=4)
            assert image.info["duration"] == 300
    (tmp_path / name).write_bytes(sent)
    assert send(tmp_path, name) == sent


def test_a_picture_that_cannot_be_cleaned_is_not_sent(tmp_path):
    (tmp_path / "a.jpg").write_bytes(b"ftypheic" + PLACE)
    with pytest.raises(PackError, match=r"a\.jpg is damaged"):
        send(tmp_path, "a.jpg")
    assert not (tmp_path / "sent.catchpack").exists()
