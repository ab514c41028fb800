"""Every control has a name, lies inside its window, and can be reached by Tab."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QLineEdit, QScrollArea, QWidget

from tests.rules.table import SET_UPS
from tests.ui import hands
from tests.ui.players import KeyboardPlayers


def check_controls(room):
    hands.settle()
    root = room.sheet or room.front
    controls = {
        widget
        for widget in root.findChildren(QWidget)
        if isinstance(widget, QAbstractButton | QLineEdit | QAbstractItemView)
        if widget.isVisible() and widget.isEnabled()
    }
    assert controls
    scrolling = root.findChildren(QScrollArea)
    for control in controls:
        assert control.accessibleName(), control
        if not any(area.isAncestorOf(control) for area in scrolling):
            face = control.viewport() if isinstance(control, QAbstractItemView) else control
            assert face.visibleRegion().boundingRect() == face.rect(), control.accessibleName()
            assert control.window().childAt(hands.place(control)[1]) in (control, *control.children())
    reached = set()
    for _ in range(len(controls) + 3):
        hands.key(root.window(), "Tab")
        reached.add(root.window().focusWidget())
    # Arrow keys move within a group of inks, and each has a letter of its own.
    missed = [each for each in controls - reached if not (isinstance(each, QAbstractButton) and each.group())]
    assert not [control.accessibleName() for control in missed]


@pytest.mark.parametrize(
    "clicks",
    [
        [],
        ["Options", "Take turns"],
        ["Change Ann"],
        ["Catch Sketch", "Options"],
        ["Options"],
        ["Options", "Try the buzzers"],
        ["Cards"],
        ["Options", "Screens"],
        ["Rules"],
        ["About"],
        ["Start", "Menu"],
        ["Start", "Menu", "Players and scores"],
        ["Start", "Menu", "Sound and motion"],
        ["Start", "Menu", "Save and go", "History"],
    ],
    ids=" > ".join,
)
def test_the_lobby_and_the_sheets(room, clicks):
    room.enter_names("Ann", "Bo", "Cy", "Dee", "Eve", "Flo")
    room.click(*clicks)
    check_controls(room)


@pytest.mark.parametrize("setup", ["one-screen", "two-windows"])
@pytest.mark.parametrize(("set_up", "players"), [("short", 8), ("typed", 8), ("short sketch", 3)])
def test_the_desk_in_every_phase(room, setup, set_up, players):
    room.begin(players, setup, **SET_UPS[set_up])
    met = set()
    for _ in KeyboardPlayers(room).steps():
        if (looks := tuple(offer.look for offer in room.desk.offers)) not in met:
            met.add(looks)
            focus = room.front.focusWidget() or room.front
            check_controls(room)
            focus.setFocus()


def test_the_focus_is_visible(room):
    unfocused = room.lobby.options.grab().toImage()
    room.tab_to("Options")
    assert room.lobby.options.grab().toImage() != unfocused
