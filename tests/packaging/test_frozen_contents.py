import re

import pytest
from bootstrap import CONSTRAINTS
from frozen_contents import QT_LIBRARIES, dependencies, is_wanted, licence_files
from packaging.utils import canonicalize_name

from tests.paths import ROOT


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("PySide6/Qt/lib/libQt6Gui.so.6", True),
        ("PySide6/Qt/lib/libQt6Quick.so.6", False),
        ("PySide6/Qt/lib/libavcodec.so.63", False),
        ("PySide6/Qt/plugins/platforms/libqoffscreen.so", True),
        ("PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("PySide6/Qt/plugins/texttospeech/libqtexttospeech_speechd.so", True),
        ("PySide6/Qt/plugins/texttospeech/libqtexttospeech_mock.so", False),
        ("PySide6\\plugins\\texttospeech\\qtexttospeech_sapi.dll", True),
        ("PySide6/Qt/translations/qtbase_de.qm", False),
        ("PySide6\\Qt6Widgets.dll", True),
        ("PySide6\\Qt6VirtualKeyboard.dll", False),
        ("PySide6\\avcodec-61.dll", False),
        ("PySide6\\plugins\\platforms\\qwindows.dll", True),
        ("PySide6/Qt/lib/QtSvg.framework/Versions/A/QtSvg", True),
        ("PySide6/Qt/lib/QtPdf.framework/Resources/Info.plist", False),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("pillow.libs/libavif-c6062d5f.so.16", True),
    ],
)
def test_only_the_parts_of_qt_in_use_are_kept_on_each_system(name, wanted):
    assert is_wanted(name, f"/environment/site-packages/{name}") == wanted


@pytest.mark.parametrize(("name", "wanted"), [("libsqlite3.so.0", True), ("libstdc++.so.6", False)])
def test_libraries_that_must_match_the_users_drivers_are_left_out(name, wanted):
    assert is_wanted(name, f"/usr/lib/{name}") == wanted


def test_every_qt_module_that_the_program_imports_is_kept():
    source = "".join(file.read_text("utf-8") for file in (ROOT / "catchgames").rglob("*.py"))
    assert {"Core"} < set(re.findall(r"PySide6\.Qt(\w+)", source)) <= QT_LIBRARIES


def test_every_dependency_is_pinned_and_has_a_notice():
    needed = set(map(canonicalize_name, dependencies()))
    assert {"pillow", "shiboken6"} < needed
    for file in (CONSTRAINTS, ROOT / "NOTICES.md"):
        assert needed <= set(map(canonicalize_name, re.findall(r"[\w.-]+", file.read_text("utf-8")))), file


def test_the_frozen_build_finds_a_licence_text_for_all_that_it_holds():
    owners = {owner for file, owner in licence_files([]) if file.is_file()}
    # Qt's wheels carry no text, so packaging/licences has theirs. The other two are left out of the build.
    assert set(dependencies()) - owners == {
        "PySide6_Essentials",
        "PySide6_Addons",
        "shiboken6",
        "pillow_heif",
        "fontpkg",
    }
