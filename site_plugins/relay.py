"""The relay in `mythcore serve`: an MQTT broker that passes sealed messages between devices."""

import asyncio
import logging
import socket
import threading
from concurrent.futures import Future
from contextlib import suppress

from amqtt.adapters import WebSocketsWriter
from amqtt.broker import Broker
from websockets import ConnectionClosed, Subprotocol
from websockets.asyncio.server import ServerConnection, serve
from websockets.frames import CloseCode

from mythcore import MythcoreError
from mythcore.words import quoted

# Not the next port up from the site's, which is where people put a second site.
PORT_OFFSET = 1000
MOST_BYTES = 256 * 1024
# amqtt compares each message with every device's topic, so it cannot serve many more.
MOST_DEVICES = 200
# amqtt's defaults would open a plain MQTT port on every address, and publish facts about the
# machine. Its own WebSocket listener has no limit on a packet's size, so `Relay` listens for it.
_CONFIGURATION = {
    "listeners": {"default": {"type": "external"}},
    "plugins": {"amqtt.plugins.authentication.AnonymousAuthPlugin": {"allow_anonymous": True}},
}
# A phone that goes to sleep is no cause for a stack trace.
for _name in ("amqtt", "websockets"):
    logging.getLogger(_name).addHandler(logging.NullHandler())


def listen_beside(host: str, site_port: int) -> socket.socket:
    """Take the same port each time if it is free, so that open pages find a restarted relay."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both_families = family == socket.AF_INET6 and socket.has_dualstack_ipv6()
    usual_port = site_port + PORT_OFFSET
    for port in (usual_port, 0) if usual_port < 2**16 else (0,):
        # A host's name that cannot be encoded is a TypeError.
        with suppress(OSError, TypeError):
            return socket.create_server((host, port), family=family, dualstack_ipv6=both_families)
    raise MythcoreError(
        f"--host must be one of this computer's addresses, or 0.0.0.0 for all of them, "
        f"not {quoted(host)}."
    )


class Relay:
    """A broker that listens on a socket, in a thread of its own, until it is closed."""

    def __init__(self, listener: socket.socket) -> None:
        self.port: int = listener.getsockname()[1]
        self._closing: Future[None] = Future()
        self._thread = threading.Thread(target=asyncio.run, args=[self._run(listener)], daemon=True)
        self._thread.start()

    def close(self) -> None:
        if not self._closing.done():
            self._closing.set_result(None)
        self._thread.join()

    async def _run(self, listener: socket.socket) -> None:
        broker = _ForgetfulBroker(dict(_CONFIGURATION))

        async def admit(device: ServerConnection) -> None:
            if len(server.connections) > MOST_DEVICES:
                await device.close(CloseCode.TRY_AGAIN_LATER, "The relay is full.")
                return
            reader, writer = _BoundedReader(device), WebSocketsWriter(device)
            await broker.external_connected(reader, writer, "default")

        await broker.start()
        server = await serve(
            admit,
            sock=listener,
            subprotocols=[Subprotocol("mqtt")],
            max_size=MOST_BYTES,
            # Sealed messages do not compress.
            compression=None,
            close_timeout=1,
        )
        await asyncio.wrap_future(self._closing)
        server.close()
        await server.wait_closed()
        await broker.shutdown()


class _ForgetfulBroker(Broker):  # type: ignore[misc]
    async def retain_message(self, *_: object) -> None:
        """Keep no message for later, even if its sender asks."""


class _BoundedReader:
    """Give amqtt a WebSocket's bytes, and hang up on a packet that claims too many."""

    def __init__(self, device: ServerConnection) -> None:
        self._device = device
        self._unread = bytearray()
        self._refused = False

    async def read(self, count: int) -> bytes:
        if count > MOST_BYTES:
            self._refused = True
            await self._device.close(CloseCode.MESSAGE_TOO_BIG)
        if self._refused:
            return b""
        with suppress(ConnectionClosed):
            while len(self._unread) < count:
                self._unread += await self._device.recv(decode=False)
        wanted = bytes(self._unread[:count])
        del self._unread[:count]
        return wanted

    def feed_eof(self) -> None:
        """Do nothing, as amqtt's own reader of WebSockets does."""
