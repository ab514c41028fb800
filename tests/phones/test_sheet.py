"""The desktop's side: the sheet, and the choice of address."""

import errno

import segno
from PySide6.QtGui import qGray
from PySide6.QtWidgets import QLabel

from catchgames.phones import addresses, server
from catchgames.phones.addresses import Interface
from tests.phones.party import LOOPBACK, until


def words(party):
    return "\n".join(label.text() for label in party.window.findChildren(QLabel) if label.isVisible())


def test_the_sheet_shows_the_link_the_code_and_who_is_there(party, phone):
    party.roster.seat("<b>Ann")
    room = party.turn_on()
    party.click("Phones: 0")
    assert room.server.authority in words(party)
    assert room.admission.code in words(party).replace(" ", "")
    assert "may not reach it" in words(party)
    ann = phone("<b>Ann")
    until(lambda: "<b>Ann\nConnected" in words(party))
    ann.close()
    until(lambda: "Out of reach" in words(party))

    old = room.link
    party.click("New code")
    assert room.link != old
    painted, modules = (
        party.window.phones.sheet.qr.grab().toImage(),
        segno.make_qr(room.link, error="m").matrix,
    )
    pitch = (painted.width() - 8) // (len(modules) + 8)
    start = (painted.width() - pitch * len(modules)) // 2 + pitch // 2
    places = range(start, start + pitch * len(modules), pitch)
    assert [[qGray(painted.pixel(x, y)) < 128 for x in places] for y in places] == [[*row] for row in modules]


def test_the_best_address_is_used_and_another_can_be_chosen(party, monkeypatch):
    """The addresses are made up. Whichever is asked for, loopback is what is opened."""
    found = [
        LOOPBACK,
        Interface("docker0", "Ethernet", "172.17.0.1"),
        Interface("wlan0", "Wifi", "192.0.2.7"),
    ]
    monkeypatch.setattr(addresses, "interfaces", lambda: found)
    create_server = server.socket.create_server

    def on_loopback(address):
        if address[0] == "172.17.0.1":
            raise OSError(errno.EADDRNOTAVAIL, "It has gone")
        return create_server(("127.0.0.1", 0))

    monkeypatch.setattr(server.socket, "create_server", on_loopback)
    party.click("Use phones")
    assert party.room.link.startswith("http://192.0.2.7:")
    assert "may not reach it" not in words(party)
    party.click("Can't connect?")
    assert all(advice in words(party) for advice in ("Same Wi-Fi", "Firewall", "Guest network"))
    party.click("172.17.0.1 · VPN or virtual")
    assert "It has gone" in words(party)
    assert party.room.server.host == "192.0.2.7"
    party.click("OK")
    party.click("Phones")
    party.click("Can't connect?")
    party.click("127.0.0.1")
    assert party.room.link.startswith("http://127.0.0.1:")
    party.click("Turn phones off")
    assert party.room is None
    assert party.window.lobby.phones.words == "Use phones"
