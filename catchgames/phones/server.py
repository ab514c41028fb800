"""The server's thread. It carries messages and serves files, and never touches a match."""

import asyncio
import logging
import socket
import threading
from functools import partial
from http import HTTPStatus
from typing import Any

from PySide6.QtCore import QObject, Signal
from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.http11 import Request, Response
from websockets.typing import Origin

from catchgames.phones.link import Link
from catchgames.phones.messages import LONGEST_MESSAGE
from catchgames.phones.page import find_file

MOST_LINKS, MOST_LINKS_EACH = 260, 220
"""A hundred phones may share an address, and each may come back before its old link has timed out."""
MOST_SOCKETS, MOST_SOCKETS_EACH = 480, 420
"""These include the brief ones that fetch files. Windows can wait on no more than 512."""

_log = logging.getLogger(__name__)
# Browsers open spare connections and drop them, and websockets may log each as an error.
_log.addFilter(lambda record: record.msg != "opening handshake failed")


class Server(QObject):
    heard = Signal(object, object, object)
    """A Link, its Message, and when that arrived."""
    lost = Signal(object)

    def __init__(self, host: str, port: int) -> None:
        """Listen on one address, at this port if it is free. Raise OSError if the address can't be used."""
        super().__init__()
        try:
            self._socket = socket.create_server((host, port))
        except OSError:
            self._socket = socket.create_server((host, 0))
        # Connections inherit this. Without it, the second of two replies waits 40 ms for the first's receipt.
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.host, self.port = host, self._socket.getsockname()[1]
        self.authority = host if self.port == 80 else f"{host}:{self.port}"
        self._links: list[Link] = []
        self._sockets: dict[ServerConnection, str] = {}
        # On Windows' default loop, one reset connection can close the listener or hang quitting.
        self._loop, self._stopping = asyncio.SelectorEventLoop(), asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        counted: Any = partial(_CountedConnection, self._sockets)
        async with serve(
            self._talk,
            sock=self._socket,
            backlog=MOST_SOCKETS,
            origins=[Origin(f"http://{self.authority}")],
            process_request=self._answer,
            create_connection=counted,
            max_size=LONGEST_MESSAGE,
            compression=None,
            ping_interval=None,
            close_timeout=1,
            server_header=None,
            logger=_log,
        ) as server:
            await self._stopping.wait()
            server.close()
            # A sleeping phone would never answer a goodbye.
            while self._sockets:
                for connection in self._sockets:
                    connection.transport.abort()
                await asyncio.sleep(0.005)

    async def _talk(self, connection: ServerConnection) -> None:
        self._links.append(link := Link(connection))
        try:
            await link.run(partial(self.heard.emit, link))
        finally:
            self._links.remove(link)
            self.lost.emit(link)

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """Serve a file or refuse, or return None to let the page open its WebSocket."""
        if request.headers.get_all("Host") != [self.authority]:
            return connection.respond(HTTPStatus.FORBIDDEN, f"Open http://{self.authority}/\n")
        if request.path == "/play":
            own = sum(link.peer == connection.remote_address[0] for link in self._links)
            if len(self._links) >= MOST_LINKS or own >= MOST_LINKS_EACH:
                return connection.respond(HTTPStatus.SERVICE_UNAVAILABLE, "Too many phones.\n")
            return None
        if not (file := find_file(request.path)):
            return connection.respond(HTTPStatus.NOT_FOUND, "Not found.\n")
        policy = f"default-src 'self'; img-src 'self' data:; connect-src ws://{self.authority}"
        headers = {
            "Content-Type": file.type,
            "Content-Length": str(len(file.content)),
            "Cache-Control": "max-age=86400" if file.type.startswith(("image", "font")) else "no-cache",
            "Content-Security-Policy": f"{policy}; frame-ancestors 'none'",
            "X-Content-Type-Options": "nosniff",
            "Connection": "close",
        }
        return Response(HTTPStatus.OK, "OK", Headers(headers), file.content)


class _CountedConnection(ServerConnection):
    """Counts a socket from the moment that it opens, before it has asked for anything."""

    def __init__(self, sockets: dict[ServerConnection, str], *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._sockets = sockets

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._sockets[self] = peer = (self.remote_address or ("",))[0]
        if len(self._sockets) > MOST_SOCKETS or [*self._sockets.values()].count(peer) > MOST_SOCKETS_EACH:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        del self._sockets[self]
        super().connection_lost(exc)
