import shutil
import subprocess
import sys
from importlib.resources import files

import pytest
from PySide6.QtGui import QTextLayout

from catchgames.art import theme
from catchgames.art.card_art import still_image
from catchgames.cards.scene import Item, Picture

pytestmark = pytest.mark.usefixtures("qapp")


def fonts_used(text, font):
    layout = QTextLayout(text, font)
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return [run.rawFont() for run in layout.glyphRuns()]


def faces_used(text, font):
    return {each.familyName().split()[0] for each in fonts_used(text, font)}


@pytest.mark.parametrize(
    "name", ["Zażółć", "Çağrı İz", "Jiří", "Ștefan", "Nguyễn", "Наташа", "Їжак", "Ђорђе"]
)
def test_a_latin_or_cyrillic_name_is_all_in_one_face(name):
    assert faces_used(name, theme.font(20)) == faces_used(name, theme.card_font(name, 20)) == {"Nunito"}


def test_no_greek_letter_stands_out_from_its_word():
    assert len(faces_used("ΔημήτρηςΩπ", theme.font(20))) == 1


def test_another_script_falls_back_to_a_bold_face():
    (face,) = fonts_used("Ελένη", theme.font(20))
    assert face.weight() >= 600
    assert "Light" not in face.styleName()


def test_western_cards_keep_the_face_that_they_were_laid_out_in():
    assert faces_used("Café", theme.card_font("Café → 2½?", 20)) == {"Fredoka"}


def test_the_words_on_one_card_share_a_face():
    def cat_beside(word):
        scene = (Item(word="KOT", at=(200, 60)), Item(word=word, at=(200, 240)))
        return still_image(Picture("white", scene), 300).copy(0, 0, 400, 150)

    assert cat_beside("PIES") == cat_beside("RYBA") != cat_beside("ŻABA")


def test_the_fonts_load_from_a_folder_with_brackets_in_its_name(tmp_path):
    for package in ("font_fredoka_one", "fontpkg_nunito"):
        shutil.copytree(files(package), tmp_path / "Games [2027]" / package)
    load = (
        "from catchgames.art.typefaces import *; print(files('font_fredoka_one'), len(fredoka() + nunito()))"
    )
    assert b"[2027]" in subprocess.check_output([sys.executable, "-c", load], cwd=tmp_path / "Games [2027]")
