import hashlib

from catchgames.cards.library import find_prop, twemoji_folder
from catchgames.cards.prop_names import search_props


def test_every_emoji_that_a_saved_pack_can_name_keeps_its_picture():
    files = sorted(file.name for file in twemoji_folder().iterdir())
    names = ["".join(chr(int(code, 16)) for code in file.removesuffix(".svg").split("-")) for file in files]
    assert [find_prop(name).name for name in names] == files
    assert hashlib.sha256(" ".join(files).encode()).hexdigest()[:12] == "aea61581ce42"
    assert find_prop("❤\ufe0f").name == "2764.svg"


def test_browsing_starts_with_animals_and_offers_each_picture_once():
    props = [found.prop for found in search_props("")]
    assert "🐈" in props[:20]
    assert len({find_prop(prop).name for prop in props}) == len(props) > 2000
    assert not {"🖕", "👍🏽", "🏽"} & set(props)
