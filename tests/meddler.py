"""A bad network between the pages and a broker. It records every message that they send."""

import threading
from collections import Counter
from contextlib import suppress
from random import Random

from websockets import ConnectionClosed
from websockets.sync.client import connect
from websockets.sync.server import serve

from tests import peer
from tests.relay import LOOPBACK

FATES = {"delivered": 5, "dropped": 1, "repeated": 2, "late": 2}


class Meddler:
    def __init__(self, broker):
        self._broker = broker
        self.reset()
        self._server = serve(self._carry, LOOPBACK, 0, subprotocols=["mqtt"], compression=None)
        self.port = self._server.socket.getsockname()[1]
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def reset(self):
        #: Every byte that a page has sent, and the topic and payload of each message among them.
        self.recording, self.messages = bytearray(), []
        #: What becomes of messages, with the weight of each fate, and how many have met each.
        self.fates, self.counts = {"delivered": 1}, Counter()
        #: Whether every message to a guest is dropped, whatever the weights.
        self.guests_are_deaf = False
        self._chance = Random(1)

    def close(self):
        self._server.shutdown()

    def _carry(self, page):
        with (
            suppress(OSError, ConnectionClosed),
            connect(self._broker.url, subprotocols=["mqtt"], proxy=None) as broker,
        ):
            threading.Thread(target=_pass_on, args=(broker, page), daemon=True).start()
            unread, held = b"", []
            for data in page:
                self.recording += data
                unread += data
                while parts := peer.split(unread):
                    kind, body, unread = parts
                    for packet in self._meddle(kind, body, held):
                        broker.send(packet)

    def _meddle(self, kind, body, held):
        """Give the packets to send now. A late one follows the next that is delivered."""
        packet = peer.packet(kind, body)
        if kind != peer.PUBLISH:
            return [packet]
        topic, payload = peer.topic_and_payload(body)
        self.messages.append((topic, payload))
        if self.guests_are_deaf and not topic.endswith("/host"):
            return []
        (fate,) = self._chance.choices(list(self.fates), list(self.fates.values()))
        self.counts[fate] += 1
        if fate == "late":
            held.append(packet)
        if fate in ("late", "dropped"):
            return []
        if fate == "repeated":
            return [packet, packet]
        packets = [packet, *reversed(held)]
        held.clear()
        return packets


def _pass_on(broker, page):
    with suppress(ConnectionClosed):
        for data in broker:
            page.send(data)
    page.close()
