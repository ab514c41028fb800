"""Choosing a set-up, and finding out whether the room can see the host's screen."""

from functools import partial

from PySide6.QtWidgets import QWidget

from catchgames.art import theme
from catchgames.storage.preferences import Setup
from catchgames.translation import tr
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.sheet import Sheet, tell
from catchgames.ui.kit.text import CENTRE, label
from catchgames.ui.screens.arrangement import Screens, separate_screens


def setup_name(setup: Setup) -> str:
    return {
        "one-screen": tr("One screen"),
        "two-screens": tr("Two screens"),
        "two-windows": tr("Two windows"),
    }[setup]


def choose_screens(over: QWidget, screens: Screens) -> Sheet:
    sheet = Sheet(over, tr("Screens"), 760)
    rows = sheet.add_rows()
    explanations: dict[Setup, str] = {
        "one-screen": tr("Controls sit under the stage. The host peeks while the others look away."),
        "two-screens": tr("The stage fills the TV, and the host reads answers on the other screen."),
        "two-windows": tr("For a video call: share just the stage, and keep the host's window to yourself."),
    }
    for row, (setup, explanation) in enumerate(explanations.items()):
        button = BigButton(setup_name(setup))
        button.setCheckable(True)
        button.setChecked(setup == screens.setup)
        button.setEnabled(setup != "two-screens" or len(separate_screens()) > 1)
        button.clicked.connect(sheet.dismiss)
        button.clicked.connect(partial(screens.choose, setup))
        rows.addWidget(button, row, 0)
        words = (
            explanation if button.isEnabled() else tr("Only one screen was found. A TV may be mirroring it.")
        )
        rows.addWidget(label(words, 17, theme.LILAC, wrap=True), row, 1)
    rows.setColumnStretch(1, 1)
    if screens.setup == "two-screens":
        sheet.add_button(tr("Swap screens"), screens.swap)
    sheet.add_button(tr("Can the room see it?"), partial(check_privacy, over.window(), screens))
    sheet.add_button(tr("Done"), main=True)
    sheet.open()
    return sheet


def check_privacy(over: QWidget, screens: Screens) -> Sheet:
    """Show a dummy secret wherever real ones would be. From the lobby, that opens the host's window."""
    borrows_window = screens.borrow()
    where = screens.host if screens.has_host_window else over
    sheet = Sheet(where, tr("Can the room see this word?"), 720)
    dummy = label(tr("PINEAPPLE"), 64, theme.TEAL)
    dummy.setAlignment(CENTRE)
    sheet.column.addWidget(dummy)
    sheet.column.addWidget(label(tr("Answers will appear here. Look at the TV, or ask the call."), wrap=True))
    if screens.has_host_window:
        sheet.add_button(tr("No, only I can"), partial(screens.confirm, True), main=True)
    else:
        sheet.add_button(tr("No, only I can"), partial(screens.choose, "two-windows"), main=True)
    if screens.has_host_window and screens.setup == "two-screens":
        swap = partial(_swap_and_ask, over, screens) if borrows_window else screens.swap
        sheet.add_button(tr("Swap screens"), swap)
    sheet.add_button(
        tr("Yes, they can"), partial(_explain_mirroring, over.window() if borrows_window else where, screens)
    )
    screens.about_to_change.connect(sheet.dismiss)
    if borrows_window:
        sheet.destroyed.connect(screens.give_back)
    sheet.open()
    where.activateWindow()
    return sheet


def _swap_and_ask(over: QWidget, screens: Screens) -> None:
    screens.swap()
    check_privacy(over, screens)


def _explain_mirroring(over: QWidget, screens: Screens) -> None:
    screens.confirm(False)
    words = tr(
        "That's fine: answers stay hidden, and the host holds A to peek while the others look away.\n\n"
        "If a TV is mirroring this screen, extend the display to give the host a private one. "
        "Windows: press Windows+P and choose Extend. "
        "macOS: System Settings, Displays, Use as Extended display. "
        "Linux: Settings, Displays, Join."
    )
    tell(over, tr("Answers will be hidden"), words)
