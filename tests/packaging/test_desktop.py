import shutil
import subprocess
import sys
import tomllib
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QImage

from tests.paths import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these files are for Linux desktops")
DESKTOP = ROOT / "packaging" / "desktop"
ICON = ROOT / "resources" / "icons" / "catchgames.png"
METAINFO = next(DESKTOP.glob("*.metainfo.xml"))


def output(*command):
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=60)
    assert done.returncode == 0, done.stdout
    return done.stdout


def installed_in(prefix):
    """Lay files out as pip does, around a catchgames that prints its arguments, and return the script."""
    shutil.copy(ICON, shutil.copytree(DESKTOP, prefix / "share" / "catchgames"))
    program = prefix / "bin" / "catchgames"
    program.parent.mkdir()
    program.write_text('#!/bin/sh\nprintf "%s\\n" "$@"\n')
    program.chmod(0o755)
    return shutil.copy(DESKTOP / "catchgames-desktop", program.parent)


def test_the_desktop_entry_is_valid():
    assert output("desktop-file-validate", DESKTOP / "catchgames.desktop") == ""


def test_the_appstream_metadata_is_valid_and_up_to_date():
    output("appstreamcli", "validate", "--no-net", METAINFO)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert ElementTree.parse(METAINFO).find("releases/release").get("version") == project["version"]


def test_the_icon_is_the_size_that_it_is_installed_as():
    assert QImage(str(ICON)).size().toTuple() == (256, 256)


@pytest.mark.parametrize("folder", ["plain", 'Tom & Jo\'s "$games" \\ é'])
def test_one_command_makes_packs_open_in_the_program(tmp_path, data_folder, monkeypatch, folder):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    data, pack = data_folder.parent, tmp_path / "my quiz.catchpack"
    assert (
        output(installed_in(tmp_path / folder))
        == "Catch Games is in your menu, and opens .catchpack files.\n"
    )
    assert "application/x-catchpack:*.catchpack" in (data / "mime" / "globs2").read_text()
    assert (
        "application/x-catchpack=catchgames.desktop;"
        in (data / "applications" / "mimeinfo.cache").read_text()
    )
    assert output("desktop-file-validate", data / "applications" / "catchgames.desktop") == ""
    pack.write_bytes(b"PK\x03\x04")
    assert output("gio", "open", pack) == f"open\n{pack}\n"


def test_removing_takes_away_the_desktop_files_and_keeps_matches(tmp_path, data_folder):
    command = installed_in(tmp_path)
    data_folder.mkdir()
    output(command)
    output(command, "--remove")
    left = [
        file for file in data_folder.parent.rglob("*") if file.is_file() and b"catchpack" in file.read_bytes()
    ]
    assert left == []
    assert list(data_folder.parent.rglob("*catchgames*")) == [data_folder]


def test_a_checkouts_environment_uses_the_checkouts_files(tmp_path, data_folder):
    command = installed_in(tmp_path / ".venv")
    shutil.rmtree(tmp_path / ".venv" / "share")
    for name in ("packaging", "resources"):
        (tmp_path / name).symlink_to(ROOT / name)
    output(command)
    assert next(data_folder.parent.glob("icons/**/*.png")).read_bytes() == ICON.read_bytes()


def test_a_copy_with_no_program_beside_it_installs_nothing(data_folder):
    done = subprocess.run([DESKTOP / "catchgames-desktop"], capture_output=True, text=True)
    assert (done.returncode, list(data_folder.parent.iterdir())) == (1, [])
    assert "beside the catchgames program" in done.stderr
