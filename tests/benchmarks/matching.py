"""How well the judge does on the built-in deck: slips forgiven, and cards taken for one another."""

import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, islice, pairwise
from pathlib import Path

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from catchgames.cards.pack import BUILTIN, load_pack
from catchgames.rules.matching import grade, plain

Card = tuple[str, ...]
"""An answer, then its accepted variants."""
KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
SLIPS = ("missed key", "doubled key", "swapped keys", "wrong key", "extra key")
LEAST_LIKENESS = 55
"""Trying every pair takes minutes, so pairs less alike than this percentage are left out."""
LOADING = """
from threading import Thread
from time import perf_counter, sleep
from catchgames.rules.matching import grade, load_dictionary
times = [perf_counter()]
thread = Thread(target=load_dictionary)
thread.start()
while thread.is_alive():
    times.append(perf_counter())
    sleep(0.001)
times.append(loaded := perf_counter())
grade("thre blind mcie", ["Three Blind Mice"])
print(loaded - times[0], max(b - a for a, b in zip(times, times[1:])), perf_counter() - loaded)
"""
LOADING_FIGURES = ("load the word list in a thread", "longest block meanwhile", "judge the first guess after")


def close_enough(guess, answer):
    return grade(guess, [answer]) == "right"


def builtin_cards() -> dict[str, list[Card]]:
    pack = load_pack(BUILTIN)
    return {
        "puzzles": [(puzzle.answer, *puzzle.accept) for puzzle in pack.puzzles],
        "words": [(word.word, *word.accept) for card in pack.words for word in card.words],
    }


def slip(text: str, kind: str, dice: random.Random) -> str:
    """Return text with one typing slip, at any letter. A stray key is one beside the right one."""
    text = text.lower()
    at = dice.choice([at for at, key in enumerate(text) if key in "".join(KEYBOARD)] or [0])
    before, key, after = text[:at], text[at], text[at + 1 :]
    beside = [
        one if other == key else other
        for row in KEYBOARD
        for one, other in pairwise(row)
        if key in (one, other)
    ]
    stray = dice.choice(beside or [key])
    if kind == "swapped keys":
        return before + after[0] + key + after[1:] if after else before[:-1] + key + before[-1:]
    typed = {"missed key": "", "doubled key": key * 2, "wrong key": stray, "extra key": key + stray}[kind]
    return before + typed + after


def clashes(cards: Sequence[Card]) -> list[tuple[str, str]]:
    """Return each guess that is right for one card, with the answer of another card that takes it."""
    texts = [(text, number) for number, card in enumerate(cards) for text in card]
    keys = [plain(text) for text, _ in texts]
    # "999" and "nine nine nine" look nothing alike.
    with_digits = {at for at, key in enumerate(keys) if any(map(str.isdigit, key))}
    found = set()
    for number, card in enumerate(cards):
        for guess in card:
            cutoff = 0 if any(map(str.isdigit, guess)) else LEAST_LIKENESS
            alike = process.extract(plain(guess), keys, scorer=fuzz.ratio, score_cutoff=cutoff, limit=None)
            for text, other in (texts[at] for at in with_digits | {at for _, _, at in alike}):
                if other != number and close_enough(guess, text):
                    found.add((guess, cards[other][0]))
    return sorted(found)


def share_forgiven(cards: Sequence[Card], kind: str, tries: int, verdicts=("right",)) -> float:
    """Return the percentage of answers that get one of the verdicts after one slip of this kind."""
    dice = random.Random(kind)
    trials = [(slip(card[0], kind, dice), card) for card in cards for _ in range(tries)]
    return 100 * sum(grade(guess, card) in verdicts for guess, card in trials) / len(trials)


def share_of_other_words_accepted(cards: Sequence[Card]) -> float:
    """Return the percentage right with one word changed to another of the deck's, one edit away."""
    texts = [text.lower() for kind in builtin_cards().values() for card in kind for text in card]
    known = sorted({word for text in texts for word in text.split() if word.isalpha()})
    trials = [
        close_enough(" ".join((*words[:at], other, *words[at + 1 :])), card[0])
        for card in cards
        for words in [card[0].lower().split()]
        for at, word in enumerate(words)
        for other, _, _ in process.extract(word, known, scorer=OSA.distance, score_cutoff=1, limit=None)
        if other.removesuffix("s") != word.removesuffix("s")
    ]
    return 100 * sum(trials) / len(trials)


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    began = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - began)


def run(samples: Path | None) -> Iterator[tuple[str, float, str]]:
    seconds = map(float, subprocess.check_output([sys.executable, "-c", LOADING]).split())
    yield from ((name, 1000 * each, "ms") for name, each in zip(LOADING_FIGURES, seconds, strict=True))
    deck = builtin_cards()
    for name, cards in deck.items():
        shares = {kind: share_forgiven(cards, kind, tries=3) for kind in SLIPS}
        yield f"{len(cards)} {name}: accepted with one slip", sum(shares.values()) / len(shares), "%"
        yield from ((f"{name}: accepted with {kind}", share, "%") for kind, share in shares.items())
        yield f"{name}: accepted with another real word", share_of_other_words_accepted(cards), "%"
        yield f"{name}: answers or variants accepted for another card", len(clashes(cards)), "pairs"
    for times in (1, 10):
        answer = "let the cat out of the bag " * times
        guess = answer.replace("the", "teh", 1)
        yield f"judge a guess of {len(guess)} characters", milliseconds(close_enough, guess, answer), "ms"
        words = islice(cycle(card[0] for card in deck["words"]), 5000 * times)
        yield f"make keys for {5000 * times} words", milliseconds(list, map(plain, words)), "ms"
