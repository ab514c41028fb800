"""Strings are found by Qt's tools under the same contexts in which the program looks them up."""

import subprocess
import sysconfig
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtWidgets import QLabel

from tests.paths import ROOT
from tests.ui.players import KeyboardPlayers

MARK = "¤"


def run_tool(name, *arguments):
    subprocess.run([Path(sysconfig.get_path("scripts")) / name, *arguments], check=True, capture_output=True)


@pytest.fixture
def translated(qapp, tmp_path):
    """Install a translation that puts a mark after every string."""
    source = tmp_path / "marked.ts"
    run_tool("pyside6-lupdate", "-extensions", "py", ROOT / "catchgames", "-ts", source)
    tree = ElementTree.parse(source)
    for message in tree.iter("message"):
        translation = message.find("translation")
        translation.clear()
        translation.text = message.findtext("source") + MARK
    tree.write(source, encoding="utf-8")
    run_tool("pyside6-lrelease", source)
    translator = QTranslator()
    assert translator.load(str(source.with_suffix(".qm")))
    qapp.installTranslator(translator)
    yield
    qapp.removeTranslator(translator)


def test_a_translator_changes_every_string(translated, room):
    seen = set()

    def look():
        seen.update(button.accessibleName() for button in room.buttons)
        seen.update(label.text() for label in room.window.findChildren(QLabel))
        if room.window.match:
            seen.update((room.stage.title, room.stage.prompt))

    room.enter_names("Ann", "Bo", "Cy")
    for clicks in (["Options"], ["Cards"], ["Options", "Screens"], ["About"], ["History", "Forget which"]):
        room.click(*clicks)
        look()
        room.press("Esc")
    for game in ("phrase", "sketch"):
        room.begin(game=game, short=True)
        for clicks in ([], ["Players and scores"], ["End the match"]):
            room.click("Menu", *clicks)
            look()
            room.press("Esc")
        for _ in KeyboardPlayers(room).steps():
            look()
    untranslated = {text for text in seen if MARK not in text and any(map(str.isalpha, text))}
    assert len(seen) > 100
    assert untranslated == {"Small"}, "Only a pack's own name stays as it is"
