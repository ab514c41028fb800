"""The list of past matches. It is read from summaries alone, so it stays quick however many there are."""

from collections.abc import Iterable
from concurrent.futures import Future
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import msgspec

from catchgames.rules.standings import tie_break_winner
from catchgames.rules.state import Feat, Match
from catchgames.storage.database import Database, read_only
from catchgames.storage.locks import lock_match
from catchgames.work.thread import in_thread

_NEWEST_FIRST = "SELECT summary FROM matches ORDER BY played DESC LIMIT ?"


class PlayerScore(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str
    score: int
    colour: int
    avatar: str
    won_tie_break: bool = False

    @property
    def merit(self) -> tuple[int, bool]:
        return self.score, self.won_tie_break


class Summary(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    id: int
    game: str
    finished: bool
    played: datetime
    players: tuple[PlayerScore, ...]
    settings: dict[str, Any]
    drawings: int
    feat: Feat | None = None


def write_summary(
    database: Database, id: int, match: Match, cursor: int, drawings: int, feat: Feat | None
) -> None:
    """Put a match at the top of the list, even if the computer's clock has been set back."""
    ahead, scores = tie_break_winner(match), match.scores()
    results = tuple(
        PlayerScore(p.name, scores[p.id], p.colour, p.avatar, p.id == ahead) for p in match.players
    )
    settings = msgspec.to_builtins(match.settings)
    summary = Summary(
        id, match.settings.game, match.is_over, datetime.now(UTC), results, settings, drawings, feat
    )
    latest = "max(?, coalesce((SELECT max(played) FROM matches), 0) + 0.001)"
    row = id, summary.played.timestamp(), cursor, msgspec.json.encode(summary)
    database.write(f"INSERT OR REPLACE INTO matches VALUES (?, {latest}, ?, ?)", *row)


def past_matches(database: Database, limit: int = -1) -> list[Summary]:
    """Return the matches, newest first, leaving out any whose row is garbled."""
    database.commit()  # One may be waiting since the disk was full.
    return _decode(database.read(_NEWEST_FIRST, limit))


def best_feat(matches: Iterable[Summary], game: str) -> Feat | None:
    feats = (match.feat for match in matches if match.feat and match.game == game)
    return max(feats, key=lambda feat: feat.merit, default=None)


def read_history(folder: Path) -> list[Summary]:
    """Return the same list from a data folder, leaving the folder exactly as it is."""
    return _decode(read_only(folder, _NEWEST_FIRST, -1))


def _decode(rows: list[tuple[bytes]]) -> list[Summary]:
    matches = []
    for (summary,) in rows:
        with suppress(msgspec.DecodeError, TypeError, ValueError):
            matches.append(msgspec.json.decode(summary, type=Summary))
    return matches


def delete_match(database: Database, id: int) -> Future[None]:
    """Delete a match now. The future ends once its room on the disk is free."""
    lock = lock_match(database, id)
    for table in ("snapshots", "deals", "marks"):
        database.write(f"DELETE FROM {table} WHERE match = ?", id)
    database.write("DELETE FROM matches WHERE id = ?", id)
    database.write("DELETE FROM cards WHERE digest NOT IN (SELECT digest FROM deals)")
    database.commit()
    lock.unlock()
    return in_thread(database.shrink)


def forget_seen_cards(database: Database) -> None:
    database.write("DELETE FROM seen")
    database.commit()
