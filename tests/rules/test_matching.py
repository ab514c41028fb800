import random
import subprocess
import sys
from pathlib import Path

import pytest

from catchgames.rules.matching import close_enough, grade, plain

ROOT = Path(__file__).parents[2]
SAYINGS = ["once in a blue moon", "spill the beans", "storm in a teacup", "head over heels", "couch potato"]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("CAFE", "café"),
        ("jack in the box", "Jack-in-the-box!"),
        ("letthecatoutofthebag", "let the cat out of the bag"),
        ("sun flowers", "sunflower"),
        ("piece of cake", "a piece of cake"),
        ("an apple", "the apple"),
        ("hold my horses", "hold one\u2019s horses"),
        ("pull socks up", "pull your socks up"),
        ("rock 'n' roll", "rock & roll"),
        ("cloud9", "cloud nine"),
        ("catch 22", "catch twenty-two"),
        ("1st aid", "first aid"),
        ("20th century", "twentieth century"),
        ("101 dogs", "a hundred and one dogs"),
        ("1,000 miles", "one thousand miles"),
        ("1966", "nineteen sixty-six"),
        ("dial 999", "dial nine nine nine"),
        ("jumping", "jump"),
        ("jumped", "jumps"),
        ("running", "run"),
        ("dancing", "dance"),
        ("cherries", "cherry"),
        ("knives", "knife"),
        ("boxes", "box"),
        ("snowmen", "snowman"),
        ("rain cat and dog", "raining cats and dogs"),
        ("colours", "color"),
        ("grey", "gray"),
        ("centre", "center"),
        ("ЁЖИК", "ежик"),
        ("🐈", "🐈"),
    ],
)
def test_the_form_of_an_answer_is_ignored(one, other):
    assert close_enough(one, other)
    assert close_enough(other, one)


@pytest.mark.parametrize(
    ("guess", "answer"),
    [
        ("hosue", "house"),
        ("cst", "cat"),
        ("gost", "ghost"),
        ("dpg", "dog"),
        ("fiah", "fish"),
        ("brid", "bird"),
        ("racoon", "raccoon"),
        ("skellyton", "skeleton"),
        ("крокдил", "крокодил"),
        ("rabit", "rabbit"),
        ("elefant", "elephant"),
        ("dinasor", "dinosaur"),
        ("sissors", "scissors"),
        ("penguim", "penguin"),
        ("nife", "knife"),
        ("spill teh beans", "spill the beans"),
        ("rainign cats amd dogs", "raining cats and dogs"),
    ],
)
def test_slips_are_forgiven(guess, answer):
    assert close_enough(guess, answer)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("horse", "house"),
        ("mouse", "house"),
        ("cat", "bat"),
        ("cat", "car"),
        ("boat", "goat"),
        ("cane", "canoe"),
        ("trainer", "strainer"),
        ("clothesline", "clothespin"),
        ("desert", "dessert"),
        ("flour", "flower"),
        ("ad", "sad"),
        ("T-shirt", "shirt"),
        ("hot fog", "hot dog"),
        ("vitamin C", "vitamin D"),
        ("кот", "крот"),
        ("moose", "mouse"),
        ("plane", "planet"),
        ("quill", "quilt"),
        ("earring", "ear"),
        ("caring", "car"),
        ("rubber ring", "rubber"),
        ("baseball", "basketball"),
        ("lighthorse", "lighthouse"),
        ("piggyback", "piggy bank"),
        ("in the house", "on the house"),
        ("cloud 8", "cloud nine"),
        ("sixty sense", "sixth sense"),
        ("raining cats", "raining cats and dogs"),
        ("light", "lighthouse"),
        ("cat dog", "cat"),
        ("the", "the end"),
        ("猫", "犬"),
        ("🐈", "🐕"),
    ],
)
def test_different_and_partial_answers_are_refused(one, other):
    assert not close_enough(one, other)
    assert not close_enough(other, one)


def test_a_slip_may_make_another_word_only_where_the_rest_vouches_for_it():
    assert close_enough("head in the clods", "head in the clouds")
    assert not close_enough("clods", "clouds")
    assert not close_enough("a clod", "a cloud")
    assert not close_enough("head in the crowds", "head in the clouds")


@pytest.mark.parametrize(("guess", "answer"), [("hosre", "house"), ("kake", "cafe"), ("ddice", "dish")])
def test_a_misspelling_of_something_else_is_refused(guess, answer):
    assert not close_enough(guess, answer)


def test_an_ending_is_not_borrowed_from_the_next_word():
    assert not close_enough("hot spot", "hot pot")


def test_a_last_word_is_never_an_article():
    assert not close_enough("vitamin", "vitamin A")


@pytest.mark.parametrize("guess", ["", "  ", "?!", "the", "9" * 5000, "cat " * 2000], ids=range(6))
def test_empty_and_runaway_guesses_are_refused(guess):
    assert not close_enough(guess, "cat")
    assert not close_enough(guess, "")


@pytest.mark.parametrize("saying", SAYINGS)
def test_a_saying_survives_one_slip_nearly_anywhere(saying):
    slips = []
    for at in range(len(saying) - 1):
        before, letter, following, rest = saying[:at], saying[at], saying[at + 1], saying[at + 2 :]
        slips += [before + typed + rest for typed in (following, following + letter, letter * 2 + following)]
    assert sum(close_enough(slip, saying) for slip in slips) >= 0.9 * len(slips)


def test_any_text_has_a_key_and_matches_only_itself():
    generator = random.Random(1)
    for _ in range(300):
        text = "".join(generator.choices("aeht019'&-é\u0301ß²½٣猫कि🐈\u00b4", k=generator.randint(1, 8)))
        assert plain(text)
        assert close_enough(text, text)
        assert not close_enough(text, "umbrella")
        assert not close_enough("umbrella", text)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        (" Crème  Brûlée! ", "cremebrulee"),
        ("Straße", "strasse"),
        ("Łódź", "lodz"),
        ("Καφές", "καφεσ"),
        ("猫。", "猫"),
        ("고 양이", "고양이"),
        ("? !", "?!"),
        (" \t", ""),
    ],
)
def test_plain_removes_case_accents_punctuation_and_spacing(text, key):
    assert plain(text) == key


@pytest.mark.parametrize(("one", "other"), [("काम", "कम"), ("かき", "かぎ")])
def test_plain_keeps_marks_that_change_the_word(one, other):
    assert plain(one) != plain(other)


def test_rapidfuzz_and_the_word_list_stay_off_the_launch_path():
    program = (
        "import sys; opened = [];"
        "sys.addaudithook(lambda event, details: event == 'open' and opened.append(str(details[0])));"
        "from catchgames.rules.matching import plain; plain('a');"
        "sys.exit(any('rapidfuzz' in file or 'symspellpy' in file for file in opened))"
    )
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)


def test_a_guess_is_right_close_or_wrong():
    guesses = ("head over heels", "head under heels", "head")
    assert [grade(guess, ["head over heels"]) for guess in guesses] == ["right", "close", "wrong"]
