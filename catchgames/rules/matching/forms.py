"""Recognise one word in its different forms: plural, past, -ing, short, British and American."""

import re
from functools import lru_cache

from catchgames.rules.matching.dictionary import american, uses


def _table(pairs: str) -> dict[str, list[str]]:
    return {word: meanings for word, *meanings in (pair.split("=") for pair in pairs.split())}


_IRREGULAR_PLURALS = {
    "men": "man", "feet": "foot", "teeth": "tooth", "geese": "goose", "mice": "mouse", "children": "child",
}  # fmt: skip
_IRREGULAR_VERBS = _table("""
    ate=eat beaten=beat bit=bite bitten=bite blew=blow blown=blow broke=break broken=break brought=bring
    built=build burnt=burn came=come caught=catch drew=draw drove=drive fell=fall flew=fly gave=give gone=go
    got=get has=have had=have held=hold kept=keep lost=lose made=make paid=pay ran=run sang=sing sat=sit
    spilt=spill stole=steal stood=stand struck=strike taken=take taught=teach threw=throw thrown=throw
    told=tell took=take went=go woke=wake wore=wear
""")
# Without spaces, as words are compared.
_SHORT_FORMS = _table("""
    n=and o=of u=you ur=your=youare r=are em=them til=until=till till=until thru=through ok=okay v=versus
    vs=versus cant=cannot wont=willnot gonna=goingto wanna=wantto gotta=gotto mr=mister mrs=missus
    dr=doctor=drive prof=professor capt=captain sgt=sergeant jr=junior st=saint=street rd=road ave=avenue
    sq=square mt=mount=mountain uk=unitedkingdom us=usa=unitedstates usa=unitedstates=unitedstatesofamerica
    ny=newyork nyc=newyorkcity ww=worldwar xmas=christmas bday=birthday tv=television telly=television
    phone=telephone bike=bicycle plane=airplane fridge=refrigerator photo=photograph hippo=hippopotamus
    rhino=rhinoceros croc=crocodile choc=chocolate veg=vegetable bbq=barbecue lab=laboratory
    math=mathematics exam=examination info=information km=kilometer cm=centimeter mm=millimeter
    m=meter=mile kg=kilogram g=gram lb=pound oz=ounce ft=foot mph=milesperhour hr=hour min=minute sec=second
    yr=year quid=pound buck=dollar
""")
_CONTRACTED = {
    "is": "s", "has": "s", "us": "s", "am": "m", "are": "re", "have": "ve", "will": "ll", "would": "d",
    "had": "d", "not": "nt",
}  # fmt: skip
_UNCOUNTED_NOUNS = {
    "bedding", "bowling", "boxing", "clothing", "evening", "fencing", "housing", "icing", "morning",
    "parking", "stuffing", "training", "wedding",
}  # fmt: skip


def same_word(one: str, other: str) -> bool:
    return not _base_forms(one).isdisjoint(_base_forms(other))


def contracted(words: tuple[str, ...]) -> str:
    """Run `words` together, with "do not" as "dont"."""
    *first, last = words
    return "".join(first) + (_CONTRACTED.get(last, last) if first else last)


def is_another_thing(one: str, other: str, *, as_noun: bool) -> bool:
    """Return whether just one of two forms is an -ing word with its own meaning: "stocking", not "stock"."""
    nouns = [word.removesuffix("s") for word in (one, other) if word.endswith(("ing", "ings"))]
    if len(nouns) != 1:
        return False
    # A noun has a plural. Where a verb is likelier, as in "building bridges", that must be in equal use.
    return nouns[0] in _UNCOUNTED_NOUNS or uses(nouns[0] + "s") > (0.1 if as_noun else 0.9) * uses(nouns[0])


@lru_cache(maxsize=4096)
def _base_forms(word: str) -> frozenset[str]:
    """Return `word` and whatever it could be a plural, past tense, -ing or short form of."""
    word = american(word)
    short = word.removesuffix("s") if len(word) > 2 and word not in _SHORT_FORMS else word
    bases = {word, *_IRREGULAR_VERBS.get(word, ()), *_SHORT_FORMS.get(short, ())}
    for plural, singular in _IRREGULAR_PLURALS.items():
        if word.endswith(plural):
            bases.add(word.removesuffix(plural) + singular)
    for ending, replacement in (
        ("(?<!s)s$", ""),
        ("(?:(?<=[sxz])|(?<=[cs]h)|(?<=..o))es$", ""),
        ("ie[sd]$", "y"),
        ("(?:(?<=[lr])|(?<=[eo]a)|(?<=oo|ie))ves$", "f"),
        ("(?<=[lnw]i)ves$", "fe"),
    ):
        bases.add(re.sub(ending, replacement, word))
    if verb := re.fullmatch("(.*[aeiouy].*)(?:ing|(?<!e)ed)", word):
        stem = verb[1]
        bases.add(stem + "e")
        # One short syllable doubles its last letter: "caring" is not from "car", nor "earring" from "ear".
        if not re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", stem):
            bases.add(stem)
        # An unstressed "er" never doubles, so "rubber ring" is not from "rubber".
        if re.search(r"(?:[^aeiou]|qu)[aeiou]([^aeiousf])\1$", stem) and not re.search("[^f]err$", stem):
            bases.add(stem[:-1])
    return frozenset({word} | {base for base in bases if len(base) > 2 or base in {"go", "do", "of"}})
