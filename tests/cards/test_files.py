import os
from pathlib import PurePosixPath, PureWindowsPath
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from catchgames.cards.files import make_scratch_folder, safe_name, unused_path, write_file


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Tom & Jo's cat", "Tom & Jo's cat"),
        ("../../etc/passwd", "etc passwd"),
        ('a:b*c?"d"\n', "a b c d"),
        ("Größe 猫 बिल्ली", "Größe 猫 बिल्ली"),
        ("NUL", "NUL drawing"),
        ("...", "drawing"),
    ],
)
def test_safe_names(text, name):
    assert safe_name(text, "drawing") == name


@given(st.text(), st.integers(1, 100))
def test_any_text_makes_one_short_file_name(text, repeats):
    name = safe_name(text * repeats, "pack")
    assert PurePosixPath(name).name == PureWindowsPath(name).name == name
    assert 0 < len(name.encode()) < 200


def test_the_suggested_name_is_free(tmp_path):
    for name in ("cat.png", "cat (2).png"):
        (tmp_path / name).touch()
    assert unused_path(tmp_path, "cat", ".png").name == "cat (3).png"


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    write_file(file := tmp_path / "a", b"old")
    monkeypatch.setattr(os, "fsync", Mock(side_effect=OSError("No space left")))
    with pytest.raises(OSError, match="No space"):
        write_file(file, b"new")
    assert (file.read_bytes(), list(tmp_path.iterdir())) == (b"old", [file])


def test_a_scratch_folder_has_the_permissions_of_any_other(tmp_path):
    (usual := tmp_path / "usual").mkdir()
    assert make_scratch_folder(tmp_path, ".scratch").stat().st_mode == usual.stat().st_mode


@pytest.mark.skipif(os.name != "posix", reason="Only POSIX has these permissions")
def test_a_file_can_be_private(tmp_path):
    write_file(tmp_path / "a", b"secret", 0o600)
    assert (tmp_path / "a").stat().st_mode & 0o077 == 0
