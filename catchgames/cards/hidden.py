"""The cards that a user has hidden from play. The list stays on this computer, and is never sent."""

from collections.abc import Set
from pathlib import Path

import msgspec

from catchgames.cards.files import write_file
from catchgames.cards.pack import BUILTIN


def hidden_from_play(shelf: Path, pack_name: str) -> frozenset[str]:
    """Return the `card_key` of each hidden card. `pack_name` is `builtin`, or a folder on the shelf."""
    try:
        return msgspec.json.decode(_file(shelf, pack_name).read_bytes(), type=frozenset[str])
    except (OSError, ValueError, msgspec.DecodeError):
        return frozenset()


def set_hidden_from_play(shelf: Path, pack_name: str, keys: Set[str]) -> None:
    write_file(_file(shelf, pack_name), msgspec.json.encode(sorted(keys)))


def _file(shelf: Path, pack_name: str) -> Path:
    # A pack's own list is in its folder, so that it is deleted and brought back with it.
    return (shelf if pack_name == BUILTIN else shelf / pack_name) / ".hidden-cards.json"
