"""Where a user's matches, packs and preferences are kept."""

from functools import cache
from pathlib import Path

import platformdirs


@cache
def data_folder() -> Path:
    return platformdirs.user_data_path("catchgames", appauthor=False)


def packs_folder() -> Path:
    return data_folder() / "packs"


def log_file() -> Path:
    return data_folder() / "errors.log"
