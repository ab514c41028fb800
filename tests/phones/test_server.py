"""The guards of our own server, on loopback."""

import asyncio
import socket
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest
from websockets.exceptions import InvalidStatus

from catchgames.phones import link, server
from catchgames.phones.messages import LONGEST_MESSAGE
from catchgames.rules.moves import Next
from tests.phones.handset import dial
from tests.phones.party import until


def fetch(room, path, **headers):
    with closing(HTTPConnection(room.server.authority)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read()


def test_it_serves_the_page_the_font_and_props_and_nothing_else(party):
    room = party.turn_on()
    assert b"<title>Catch Games" in fetch(room, "/")[1]
    assert b"<svg" in fetch(room, "/prop/%F0%9F%A6%8A")[1]
    assert fetch(room, "/nunito.ttf")[1].startswith(b"\0\1\0\0")
    for path in ("/deck/words.toml", "/../deck/words.toml", "/prop/../deck/words", "/prop/", "/prop/%ff%00"):
        assert fetch(room, path)[0] == 404


def test_another_host_or_origin_is_refused(party):
    room = party.turn_on()
    assert fetch(room, "/", Host="elsewhere.test")[0] == 403
    for origin in ("http://elsewhere.test", "http://127.0.0.1:1", "null", None):
        with pytest.raises(InvalidStatus, match="403"), dial(room.server.authority, origin=origin):
            pass


@pytest.mark.parametrize(
    "messages",
    [
        ["{"],
        ['{"type":"hello"}'],
        ['{"type":"pong","at":1}'] * 20,
        [" " * LONGEST_MESSAGE + '{"type":"typing"}'],
        ['{"type":"typing"}'] * 60,
    ],
    ids=["garbled", "a second hello", "unasked pongs", "too long", "too many"],
)
def test_a_bad_message_drops_that_connection_and_nothing_else(party, phone, monkeypatch, messages):
    party.begin()
    ann = phone("Ann")
    monkeypatch.setattr(link, "BURST", 30)
    monkeypatch.setattr(link, "MESSAGES_A_SECOND", 1)
    bo = phone("Bo")
    for message in messages:
        bo.send_text(message)
    until(lambda: bo.gone and party.room.seating.connected == {1})
    party.do(Next())
    assert ann.offer("Show the picture")
    assert phone(token=bo.token).name == "Bo"


def test_a_silent_phone_is_given_up_on(party, monkeypatch):
    monkeypatch.setattr(link, "SILENCE_SECONDS", 0.05)
    room, lost = party.turn_on(), []
    room.server.lost.connect(lost.append)
    with dial(room.server.authority):
        assert until(lambda: lost)


def test_connections_are_limited(party, monkeypatch):
    monkeypatch.setattr(server, "MOST_LINKS_EACH", 2)
    room = party.turn_on()
    with ExitStack() as stack:
        for _ in range(2):
            stack.enter_context(dial(room.server.authority))
        with pytest.raises(InvalidStatus, match="503"), dial(room.server.authority):
            pass
        monkeypatch.setattr(server, "MOST_SOCKETS_EACH", 2)
        idle = stack.enter_context(socket.create_connection(("127.0.0.1", room.server.port), timeout=5))
        assert idle.recv(1) == b""


def test_it_keeps_off_windows_default_event_loop(party):
    assert isinstance(party.turn_on().server._loop, asyncio.SelectorEventLoop)


def test_a_busy_port_gives_way_to_a_free_one(party):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        room = party.window.phones.turn_on(*busy.getsockname())
        assert room.server.port != busy.getsockname()[1]
        assert fetch(room, "/")[0] == 200


def test_a_fault_is_logged_but_a_dropped_spare_connection_is_not(party, monkeypatch, caplog):
    room = party.turn_on()
    socket.create_connection(("127.0.0.1", room.server.port)).close()
    monkeypatch.setattr(server, "find_file", lambda path: 1 / 0)
    assert fetch(room, "/")[0] == 500
    assert [record.exc_info[0] for record in caplog.records] == [ZeroDivisionError]
