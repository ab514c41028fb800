"""What to check when no phone gets through, and the choice of address."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from catchgames.art import theme
from catchgames.phones.addresses import Address
from catchgames.phones.server import Server
from catchgames.translation import tr
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.kit.text import label


def show_trouble(
    over: QWidget, server: Server, addresses: Sequence[Address], choose: Callable[[str], object]
) -> Sheet:
    sheet = Sheet(over, tr("If no phone gets through"), 900)
    rows = sheet.add_rows()
    rows.setVerticalSpacing(8)
    checks = {
        tr("Same Wi-Fi"): tr("Phones must be on this computer's network, not on mobile data or a VPN."),
        tr("Firewall"): tr("Allow Catch Games, or Python, to take connections on port {port}.").format(
            port=server.port
        ),
        tr("Guest network"): tr(
            "Guest, hotel and office Wi-Fi often keep devices apart. Put everyone on one phone's hotspot."
        ),
        tr("Address"): tr("Try another of this computer's addresses. Everyone then scans again."),
    }
    for row, (heading, words) in enumerate(checks.items()):
        rows.addWidget(label(heading, 19, theme.TEAL), row, 0)
        rows.addWidget(label(words, 18, wrap=True), row, 1)
    rows.setHorizontalSpacing(18)
    rows.setColumnStretch(1, 1)
    kinds = {
        "wifi": tr("Wi-Fi"),
        "wired": tr("Wired"),
        "virtual": tr("VPN or virtual"),
        "loopback": tr("This computer only"),
    }
    for row, address in enumerate(addresses, len(checks)):
        button = BigButton(f"{address.host} · {kinds[address.kind]} ({address.interface})", pixels=17)
        button.setCheckable(True)
        button.setChecked(address.host == server.host)
        button.clicked.connect(sheet.dismiss)
        button.clicked.connect(lambda _=False, host=address.host: choose(host))
        rows.addWidget(button, row, 1)
    sheet.add_button(tr("Back"), partial(choose, server.host), main=True)
    sheet.open()
    return sheet
