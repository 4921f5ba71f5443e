"""Measure what 200 rooms cost one broker. docs/guide/phones.md gives the method."""

import asyncio
import multiprocessing
import random
import resource
import ssl
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import closing, contextmanager
from multiprocessing.connection import Connection
from statistics import median, quantiles
from typing import Any, NamedTuple

import psutil
from websockets import Subprotocol
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.markdown import heading, row
from tests import peer
from tests.relay import Mosquitto, Relay

ROOMS, ROOMS_AT_HOME, GUESTS, SECONDS = 200, 10, 4, 15
JOINING_AT_ONCE = 50
CALL_EVERY_SECONDS, MOVE_EVERY_SECONDS = 3, 5
#: The sizes of sealed messages: a guest's call, a reply with no news, and a typical screen.
CALL_BYTES, REPLY_BYTES, SCREEN_BYTES = 568, 536, 3096
#: How long a message may still take once the last has been sent, before it counts as lost.
GRACE_SECONDS = 5


class Broker(NamedTuple):
    url: str
    pid: int
    trust: ssl.SSLContext | None


class Traffic:
    """Rooms of devices that send what real ones would. Each message starts with its time."""

    def __init__(self, broker: Broker) -> None:
        self._broker = broker
        self._random = random.Random(1)
        self._listening: list[asyncio.Task[None]] = []
        self.devices: dict[str, ClientConnection] = {}
        self.sent = self.received = self.received_bytes = 0
        self.screen_delays_ms: list[float] = []

    async def join(self, topic: str) -> None:
        device = await connect(
            self._broker.url, subprotocols=[Subprotocol("mqtt")], ssl=self._broker.trust, proxy=None
        )
        for request in (peer.greeting(), peer.subscription(topic)):
            await device.send(request)
            await device.recv()
        self.devices[topic] = device
        self._listening.append(asyncio.create_task(self._listen(topic)))

    def leave(self) -> None:
        for task in self._listening:
            task.cancel()
        for device in self.devices.values():
            device.transport.abort()

    async def call_the_host(self, guest: str) -> None:
        async for _ in self._beats(CALL_EVERY_SECONDS):
            await self._send(guest, _host_of(guest), CALL_BYTES)

    async def send_screens(self, host: str) -> None:
        async for _ in self._beats(MOVE_EVERY_SECONDS):
            for seat in range(GUESTS):
                await self._send(host, host.replace("host", str(seat)), SCREEN_BYTES)

    async def _beats(self, period: float) -> AsyncIterator[None]:
        first = time.monotonic() + self._random.uniform(0, period)
        for beat in range(int(SECONDS / period)):
            await asyncio.sleep(first + beat * period - time.monotonic())
            yield

    async def _send(self, sender: str, topic: str, size: int) -> None:
        payload = f"{time.monotonic()} {sender}".encode().ljust(size)
        self.sent += 1
        await self.devices[sender].send(peer.publication(topic, payload))

    async def _listen(self, topic: str) -> None:
        unread = b""
        while True:
            unread += await self.devices[topic].recv(decode=False)
            while parts := peer.split(unread):
                _, body, unread = parts
                await self._take(topic, peer.topic_and_payload(body)[1])

    async def _take(self, topic: str, payload: bytes) -> None:
        sent_at, sender = payload.decode().split()
        self.received += 1
        self.received_bytes += len(payload)
        if len(payload) == CALL_BYTES:
            await self._send(topic, sender, REPLY_BYTES)
        elif len(payload) == SCREEN_BYTES:
            self.screen_delays_ms.append(1000 * (time.monotonic() - float(sent_at)))


def _host_of(guest: str) -> str:
    return f"{guest.rpartition('/')[0]}/host"


async def measure(broker: Broker, rooms: int) -> list[str]:
    traffic, process = Traffic(broker), psutil.Process(broker.pid)
    hosts = [f"mythcore/{room:032}/host" for room in range(rooms)]
    guests = [host.replace("host", str(seat)) for host in hosts for seat in range(GUESTS)]
    topics = hosts + guests
    for first in range(0, len(topics), JOINING_AT_ONCE):
        await asyncio.gather(*map(traffic.join, topics[first : first + JOINING_AT_ONCE]))
    process.cpu_percent()
    await asyncio.gather(*map(traffic.call_the_host, guests), *map(traffic.send_screens, hosts))
    cpu_percent, memory = process.cpu_percent(), process.memory_info().rss
    await asyncio.sleep(GRACE_SECONDS)
    delays = traffic.screen_delays_ms
    traffic.leave()
    return [
        f"{cpu_percent:.0f}%",
        f"{memory / 1e6:.0f} MB",
        f"{traffic.received_bytes / SECONDS / 1e3:.0f} kB/s",
        f"{median(delays):.0f} ms",
        f"{quantiles(delays, n=20)[-1]:.0f} ms",
        f"{traffic.sent - traffic.received} of {traffic.sent}",
    ]


@contextmanager
def mosquitto() -> Iterator[Broker]:
    with closing(Mosquitto()) as broker:
        yield Broker(broker.url, broker.pid, ssl.create_default_context(cafile=broker.certificate))


@contextmanager
def our_relay() -> Iterator[Broker]:
    """In a process of its own, so that its costs are not mixed with the devices'."""
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.get_context("spawn").Process(target=_run_relay, args=[theirs])
    process.start()
    try:
        yield ours.recv()
    finally:
        process.kill()
        process.join()


def _run_relay(pipe: "Connection[Any, Any]") -> None:
    relay = Relay()
    pipe.send(Broker(relay.url, relay.pid, None))
    pipe.recv()


def main() -> None:
    # Each device is an open file here, and another in the broker.
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(4096, most_files), most_files))
    costs = "Share of a core", "Memory", "Sent out"
    heading("Broker", "Rooms", *costs, "A screen's median delay", "95th percentile", "Lost")
    for name, start, rooms in [
        ("Mosquitto, with TLS", mosquitto, ROOMS),
        ("mythcore serve", our_relay, ROOMS_AT_HOME),
    ]:
        with start() as broker:
            row(name, rooms, *asyncio.run(measure(broker, rooms)))


if __name__ == "__main__":
    main()
