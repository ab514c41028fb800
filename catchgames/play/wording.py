"""Small helpers for the words on screen."""

from collections.abc import Sequence

from catchgames.translation import tr

ROBOT = "Blip"


def seconds_text(ms: int) -> str:
    return tr("{seconds:g} s").format(seconds=round(ms / 1000, 1))


def listed(names: Sequence[str]) -> str:
    if len(names) < 2:
        return "".join(names)
    return tr("{most} and {last}").format(most=", ".join(names[:-1]), last=names[-1])
