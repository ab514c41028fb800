"""Reading a pasted list of names, and dealing it into teams."""

import random
from collections.abc import Sequence

from catchgames.rules.players import tidy


def read_register(text: str) -> list[str]:
    """Return a name for each line or, if there is only one line, for each part between commas."""
    lines = [name for line in text.splitlines() if (name := tidy(line))]
    return [name for part in lines[0].split(",") if (name := tidy(part))] if len(lines) == 1 else lines


def deal_teams(names: Sequence[str], count: int, seed: int) -> list[tuple[str, ...]]:
    shuffled = random.Random(seed).sample(names, len(names))
    return [tuple(sorted(shuffled[first::count])) for first in range(min(count, len(names)))]
