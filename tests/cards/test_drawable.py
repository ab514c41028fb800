from importlib.resources import files

import rtoml

from catchgames.cards.card import Word
from catchgames.cards.drawable import drawable_prop, may_mirror
from catchgames.cards.library import find_prop
from catchgames.cards.pack import load_pack

LISTS = rtoml.loads((files("catchgames.resources") / "blip-props.toml").read_text("utf-8"))


def test_blip_can_draw_at_least_500_built_in_words_each_from_its_own_prop():
    props = [prop for word in load_pack("builtin").every_word if (prop := drawable_prop(word))]
    assert len({find_prop(prop) for prop in props}) == len(props) >= 500


def test_it_can_draw_a_word_of_the_users_that_has_a_prop():
    assert drawable_prop(Word("pomme", meaning="apple")) == "🍎"
    assert drawable_prop(Word("pudding", prop="🍮")) == "🍮"
    assert drawable_prop(Word("apple", prop="")) is None
    assert drawable_prop(Word("Thursday")) is None


def test_listed_props_exist_and_are_left_out():
    assert all(find_prop(prop) for props in LISTS.values() for prop in props)
    assert not any(drawable_prop(Word("it", prop=prop)) for prop in LISTS["lettered"] + LISTS["unrecognised"])


def test_either_spelling_of_an_emoji_is_listed():
    assert [may_mirror(prop) for prop in ("✔", "✔\ufe0f", "🐟")] == [False, False, True]
