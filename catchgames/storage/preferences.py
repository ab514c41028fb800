"""What the program remembers between evenings, apart from matches."""

import logging
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from catchgames.cards.files import write_file
from catchgames.rules.moves import Join
from catchgames.storage.folders import data_folder

Fraction = Annotated[float, msgspec.Meta(ge=0, le=1)]
Setup = Literal["one-screen", "two-screens", "two-windows"]


class Preferences(msgspec.Struct, frozen=True, omit_defaults=True):
    players: tuple[Join, ...] = ()
    settings: dict[str, Any] = {}
    """Every game's settings as the lobby left them, together."""
    typed_games: tuple[str, ...] = ()
    """The games that were last set to typed answers."""
    set_up_by_hand: tuple[str, ...] | None = None
    """The games whose set-up the party has chosen, not the lobby. None stands for all that have settings."""
    left_handed: tuple[str, ...] = ()
    """The names of those who keep the drawing tools on the left."""
    firmness: Fraction = 0.5
    volume: Fraction = 0.7
    muted: bool = False
    music: bool = True
    voice: bool = True
    effects: bool = True
    reduced_motion: bool = False
    setup: Setup = "two-screens"
    """What is wanted. Two screens fall back to one while only one is connected."""
    host_screen: str = ""
    phone_matches: tuple[int, ...] = ()
    """The latest matches to use phones. Resuming one turns them on again."""


_FILE = "preferences.json"
_current: dict[Path, Preferences] = {}


def load_preferences() -> Preferences:
    """Return the preferences. Any that is missing or damaged has its default."""
    folder = data_folder()
    if folder not in _current:
        valid: dict[str, object] = {}
        with suppress(OSError, ValueError, msgspec.DecodeError):
            stored = msgspec.json.decode((folder / _FILE).read_bytes(), type=dict[str, Any])
            for name, value in stored.items():
                with suppress(msgspec.ValidationError):
                    msgspec.convert({name: value}, Preferences)
                    valid[name] = value
        _current[folder] = msgspec.convert(valid, Preferences)
    return _current[folder]


def update_preferences(**changes: Any) -> None:
    """Change some preferences. If they can't be saved, they hold until the program ends."""
    folder = data_folder()
    _current[folder] = msgspec.structs.replace(load_preferences(), **changes)
    try:
        write_file(folder / _FILE, msgspec.json.encode(_current[folder]))
    except OSError as error:
        logging.getLogger(__name__).warning("Preferences were not saved: %s", error)
