import random
import subprocess
import sys

import pytest

from catchgames.rules.matching import grade, plain
from tests.benchmarks.matching import close_enough
from tests.paths import ROOT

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
        ("tounge", "tongue"),
        ("kick thq bucket", "kick the bucket"),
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


def pairs(table):
    """Read "guess = answer", several to a line between bars."""
    return [pair.strip().split(" = ") for line in table.strip().splitlines() for pair in line.split(" | ")]


EQUAL = """
    five cm = 5 centimetres | two nil = 2-0 | 2x3 = two times three | five past six = 6:05
    John 3 16 = John 3:16
    Henry 8 = Henry VIII | henry the eighth = Henry VIII | Henry 8th = Henry the Eighth | henry viii = Henry 8
    world war two = World War II | ww2 = World War II | WWI = World War 1 | louis 14 = Louis XIV
    1999 = MCMXCIX | elizabeth the first = Elizabeth I | 50 percent = 50% | fifty per cent = 50 %
    three point five = 3.50 | 3,5 = 3.5 | .5 = 0.5 | point five = 1/2 | a half = ½ | one and a half = 1½
    1 1/2 = 1.5 | two thirds = 2/3 | three quarters = 0.75 | a third = 1/3 | one fifth = 0.2
    3 point 1 4 = 3.14 | minus five = -5 | +5 = 5 | negative 5 = −5 | catch 22 = Catch-22 | twentytwo = 22
    twelve hundred = 1,200 | 1 000 000 = a million | 1.5 million = 1,500,000 | half a million = 500000
    two and a half million = 2500000 | 10k = ten thousand | half a dozen = 6 | a dozen eggs = 12 eggs
    five pounds = £5 | five pounds fifty = £5.50 | £1m = £1,000,000 | 50p = fifty pence
    six million dollar man = $6 Million Man | nineteen oh five = 1905 | 1900 = nineteen hundred
    twenty twenty four = 2024 | two thousand and one = 2001 | ten sixty six = 1066
    room one oh one = Room 101 | double oh seven = 007 | twenty four seven = 24/7 | fifty fifty = 50/50
    nine eleven = 9/11 | the 60s = sixties | three thirty = 3:30 | half past three = 3.30
    quarter to four = 3:45 | ten past six = 6:10 | 5 p.m. = 17:00 | five o'clock = 5:00 | 7.30pm = 7:30 PM
    9 to 5 = nine to five | 4th of July = July 4 | no. 10 = number ten | nine oh five = 09:05 | 99p = £0.99
    5€ = €5 | 9-5 = nine to five | John Paul 2nd = John Paul II | one point five million = 1500000
    3 hundred thousand = 300,000 | rock and roll = rock'n'roll | #1 = number one | 90 degrees = 90°
    5 km = five kilometres | r2d2 = R2-D2 | some one = someone | ٣ = 3 | half time = halftime
    xray = an X-ray | 2+2 = two plus two | 21st birthday = twenty-first birthday
    xmas pudding = Christmas pudding | St Paul = Saint Paul | baker st = Baker Street | tv = television
    U.S.A. = United States | dont look now = Do not look now | can't stop = cannot stop | I am late = I'm late
    the world's your oyster = The world is your oyster | cat has got my tongue = Cat got your tongue
    its raining cats & dogs = Raining cats and dogs | meet me halfway = Meet you halfway | donut = doughnut
    broke the ice = Break the ice | painting the town red = Paint the town red | stockings = stocking
"""
UNEQUAL = """
    1.25 = 1/25 | 3.05 = 3 5 | 2×3 = 2-3 | 2÷3 = 2^3
    Henry VII = Henry VIII | Henry VII = Henry II | World War I = World War II | Rocky IV = Rocky VI
    35 = 3.5 | 5 = -5 | 12 = 1/2 | 1 2 = 1/2 | one two = 12 | 100 = 1000 | 1,000 = 1.000 | 0.5 = 0.05
    1½ = 11/2 | 10² = 102 | 2/3 = 3/2 | 50/50 = 1 | 50 = 50% | $5 = £5 | £5.50 = £550 | £5.05 = £5.50
    1984 = 1948 | 330 = 3:30 | 5am = 5pm | 3:05 = 3:50 | fifteen = fifty | seventen = seventy
    a million = a billion | twenty = twenty one | 3 5 = 3.5 | one aid = first aid | split two = split second
    six sense = sixth sense | 10 ray = X-ray | C = C++ | C = C# | vitamin 100 = vitamin C
    100000 = hundreds and thousands | apollo 11 = Apollo 13 | 1-0 = 10 | 2 = 1/2 | stock = stocking
    Christmas stock = Christmas stocking | stock filler = stocking filler | build = building | box = boxing
    even = evening | thank me = thank you | street = saint | can stop = can't stop
"""


@pytest.mark.parametrize(("one", "other"), pairs(EQUAL))
def test_numbers_go_by_value_and_short_forms_by_meaning(one, other):
    assert close_enough(one, other)
    assert close_enough(other, one)


@pytest.mark.parametrize(("one", "other"), pairs(UNEQUAL))
@pytest.mark.parametrize("young", [False, True])
def test_another_value_or_meaning_is_never_right(one, other, young):
    assert grade(one, [other], young) != "right"
    assert grade(other, [one], young) != "right"


VERDICTS = {
    "right": """
        is it a cat? = cat | um, I think it's minus five = -5 | it's -5 = -5
        to spill the beans = Spill the beans | maybe it's a small world = It's a small world
        is it like a virgin = Like a Virgin | 100 = £100 | thre blind mice = 3 blind mice
        fourty winks = 40 winks | spillthebeens = Spill the beans | jelly fsh = jellyfish
        pull my leg = Pull someone's leg
    """,
    "close": """
        a watched pot ever boils = A watched pot never boils | head in the clods = Head in the clouds
        horse = house | dark house = Dark horse | flour = flower | in the house = On the house
        stock = stocking | once in a red moon = Once in a blue moon | raining cats = Raining cats and dogs
        great big minds think alike = Great minds think alike | two blind mice = Three Blind Mice
    """,
    "wrong": """
        Henry VII = Henry VIII | 100 = 1000 | spill the milk = Spill the beans | dark = Dark horse
        not a cat = cat | cat or dog = cat | twice in a red moon = Once in a blue moon
        bark house = Dark horse | it's = cat
    """,
}


@pytest.mark.parametrize(
    ("verdict", "guess", "answer"), [(key, *pair) for key, table in VERDICTS.items() for pair in pairs(table)]
)
def test_a_guess_is_right_close_or_wrong(verdict, guess, answer):
    assert grade(guess, ["umbrella", answer]) == verdict


BY_EAR = """
    jiraf = giraffe | sizzers = scissors | yoonicorn = unicorn | caik = cake | bote = boat | skool = school
    orinj = orange | choklit = chocolate | night = knight | flour = flower | peace of caik = Piece of cake
    kasul = castle | berd = bird | sand witch = sandwich | wail = whale | ate legs = eight legs
"""


@pytest.mark.parametrize(("guess", "answer"), pairs(BY_EAR))
def test_a_young_player_may_spell_by_ear(guess, answer):
    assert grade(guess, [answer], young=True) == "right"


@pytest.mark.parametrize(
    ("guess", "answer"),
    pairs("cot = cat | kot = cat | bat = boat | horse = house | ship = sheep | cap = cape"),
)
def test_a_young_player_still_needs_the_right_sounds(guess, answer):
    assert grade(guess, [answer], young=True) != "right"


@pytest.mark.parametrize(
    ("guess", "answer", "verdict"),
    [
        (" “L’ÉCOLE!” ", "l'école", "right"),
        ("e\u0301cole", "école", "right"),
        ("que tal", "¿Que tal?", "right"),
        ("ecole", "école", "close"),
        ("strasse", "Straße", "close"),
        ("cats", "cat", "close"),
        ("a cat", "cat", "close"),
        ("nife", "knife", "close"),
        ("8", "eight", "close"),
        ("5", "-5", "wrong"),
        ("dog", "cat", "wrong"),
    ],
)
def test_exact_spelling_forgives_only_case_and_the_punctuation_around(guess, answer, verdict):
    assert grade(guess, [answer], young=True, exact=True) == verdict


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
def test_a_saying_survives_one_slip_anywhere(saying):
    slips = []
    for at in range(len(saying) - 1):
        before, letter, following, rest = saying[:at], saying[at], saying[at + 1], saying[at + 2 :]
        slips += [before + typed + rest for typed in (following, following + letter, letter * 2 + following)]
    verdicts = [grade(slip, [saying]) for slip in slips]
    assert "wrong" not in verdicts
    assert verdicts.count("right") >= 0.8 * len(slips)  # The rest make another word.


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


def test_the_judges_libraries_stay_off_the_launch_path():
    program = (
        "import sys; opened = [];"
        "sys.addaudithook(lambda event, details: event == 'open' and opened.append(str(details[0])));"
        "from catchgames.rules.matching import plain; plain('a');"
        "sys.exit(any(name in str(opened) for name in ('rapidfuzz', 'spellchecker', 'text_to_num')))"
    )
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)
