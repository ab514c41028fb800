"""An input counts only for what its maker could have seen. One Gate watches what one screen offers."""

import math
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from catchgames.play.views import ANY_KEY, Offer
from catchgames.rules import refusals

REACTION_MS = 950
"""How long a finger may already have been on its way when a screen changes."""
REPEAT_MS = 400
_SAME_SPOT = 30
_CHANGES_KEPT = 64


class Press(NamedTuple):
    """A key, or a button by its offer's id. With neither, a pointer landed where no button is."""

    offer: int = 0
    key: str = ""
    spot: tuple[float, float] | None = None
    text: str = ""
    seen: float | None = None
    """The stamp of what the screen showed a reaction time before. None for a screen with no delay."""
    ago_ms: int = 0
    confirmed: bool = False


SEEN_ALL = math.inf
"""The `seen` of a press that can't have been aimed at anything else: a typed answer, or a line of a menu."""


class _Change(NamedTuple):
    stamp: int
    offers: Sequence[Offer]
    own: bool


def offer_for_key(offers: Sequence[Offer], key: str) -> Offer | None:
    keys = (key,) if key.startswith("Ctrl+") else (key, ANY_KEY)
    return next((offer for name in keys for offer in offers if offer.key == name), None)


class Gate:
    def __init__(self) -> None:
        self._changes: deque[_Change] = deque(maxlen=_CHANGES_KEPT)
        self._last: tuple[Press, int] | None = None
        self.others_moved = False
        """Set when the clock or anyone at another screen has done something since `show`."""

    @property
    def stamp(self) -> int:
        return self._changes[-1].stamp

    @property
    def offers(self) -> Sequence[Offer]:
        return self._changes[-1].offers if self._changes else ()

    def show(self, offers: Sequence[Offer], now: int) -> None:
        offers = [offer for offer in offers if offer.enabled]
        if self._changes and [offer.id for offer in offers] == [offer.id for offer in self.offers]:
            self._changes[-1] = self._changes[-1]._replace(offers=offers)
        else:
            stamp = max(now, self.stamp + 1) if self._changes else now
            self._changes.append(_Change(stamp, offers, not self.others_moved))
        self.others_moved = False

    def reconnect(self) -> None:
        """The screen was out of touch, so it may not have shown even the changes that it made."""
        self._changes = deque((change._replace(own=False) for change in self._changes), _CHANGES_KEPT)
        self.others_moved = True

    def admit(self, press: Press, now: int) -> Offer | None:
        """Return the offer that a press was meant for, or None if it meant nothing. Or raise a Refusal."""
        unseen = self._unseen(press, now)
        offer = _find(press, self.offers)
        if self.is_repeat(press, now) and not (offer and offer.command in ("undo", "redo")):
            raise refusals.RepeatedPress
        if not offer:
            return self._withdrawn(press, unseen)
        if press.seen == 0 or _has_just_changed(press, offer, unseen):
            raise refusals.JustChanged
        self._last = press, now - press.ago_ms
        return offer

    def is_repeat(self, press: Press, now: int) -> bool:
        if not self._last or now - press.ago_ms - self._last[1] >= REPEAT_MS:
            return False
        last = self._last[0]
        if press.spot and last.spot:
            return math.dist(press.spot, last.spot) <= _SAME_SPOT
        return bool(press.key) and press.key == last.key

    def earlier_meaning(self, key: str, now: int) -> Offer | None:
        """Return the offer that this very key stood for a moment ago."""
        unseen = self._unseen(Press(key=key), now)[:-1]
        return next((offer for change in unseen for offer in change.offers if offer.key == key), None)

    def _unseen(self, press: Press, now: int) -> list[_Change]:
        """Return the screen that the presser is sure to have seen, and each since."""
        seen = now - REACTION_MS if press.seen is None else press.seen
        changes = list(self._changes)
        return changes[max((at for at, change in enumerate(changes) if change.stamp <= seen), default=0) :]

    def _withdrawn(self, press: Press, unseen: list[_Change]) -> Offer | None:
        earlier = next(filter(None, (_find(press, change.offers) for change in reversed(unseen))), None)
        if earlier and earlier.races and press.ago_ms:
            return earlier  # It may have been pressed before the clock ran out, which the rules can tell.
        if earlier or press.offer or (press.spot and _gone(unseen, self.offers)):
            raise refusals.StaleMove
        return None


def _find(press: Press, offers: Sequence[Offer]) -> Offer | None:
    if press.key:
        return offer_for_key(offers, press.key)
    return next((offer for offer in offers if offer.id == press.offer), None)


def _gone(changes: Sequence[_Change], offers: Sequence[Offer]) -> list[Offer]:
    """Return the buttons of some earlier screens that are not among these offers."""
    ids = {offer.id for offer in offers}
    return [o for change in changes for o in change.offers if o.zone != "hidden" and o.id not in ids]


def _has_just_changed(press: Press, offer: Offer, unseen: list[_Change]) -> bool:
    earlier = _earlier_meanings(press, offer, unseen)
    comes_in_runs = offer.zone == "undo" or offer.starts_typing
    if offer.contested or (any(other.contested for other in earlier) and not comes_in_runs):
        return bool(earlier)
    # Whoever made a change has seen all that came before it.
    since_own = unseen[max((at for at, change in enumerate(unseen) if change.own), default=0) :]
    return bool(_earlier_meanings(press, offer, since_own))


def _earlier_meanings(press: Press, offer: Offer, changes: list[_Change]) -> list[Offer]:
    """Return whatever else the press would have meant on these screens."""
    found = [_find(press, change.offers) for change in changes]
    if press.key:
        return [earlier for earlier in found if earlier and earlier.id != offer.id]
    if all(found):
        return []
    # A new button may lie wherever another was, except that Undo has a place of its own.
    arrived = max(at for at, earlier in enumerate(found) if not earlier) + 1
    gone = _gone(changes[:arrived], changes[arrived].offers)
    return [other for other in gone if (other.zone == "undo") == (offer.zone == "undo")]
