"""The queue of things that have just happened, each of which gets its turn on the stage."""

from collections.abc import Callable

from catchgames.play.views import Notices

NOTICE_MS = 3000
_MOST_WAITING = 8


class News:
    def __init__(self, now: Callable[[], int]) -> None:
        self._now = now
        self._queue: list[str] = []
        self._since = 0

    def post(self, words: str, urgent: bool = False) -> None:
        """Add a line. An urgent one answers a press, so it goes first."""
        self._drop_shown()
        if urgent or not self._queue:
            self._queue, self._since = [words, *(line for line in self._queue if line != words)], self._now()
        elif words not in self._queue:
            self._queue.append(words)
            del self._queue[1:-_MOST_WAITING]  # A class joining at once would take minutes to announce.

    def notices(self, invitation: str) -> Notices:
        self._drop_shown()
        return Notices((), tuple(self._queue), self._now() - self._since if self._queue else 0, invitation)

    def _drop_shown(self) -> None:
        shown = min(len(self._queue), (self._now() - self._since) // NOTICE_MS)
        self._queue, self._since = self._queue[shown:], self._since + shown * NOTICE_MS


def notice_on_show(notices: Notices, age_ms: int) -> str:
    """Return the line whose turn it is, this long after the view was made."""
    turn = (notices.news_elapsed_ms + age_ms) // NOTICE_MS - len(notices.news)
    if turn < 0:
        return notices.news[turn]
    return notices.standing[turn % len(notices.standing)] if notices.standing else ""
