"""A bare MQTT 3.1.1 client, which shares no code with either broker or with the pages."""

import secrets
import ssl

from websockets.sync.client import connect

CONNECT, PUBLISH, SUBSCRIBE = 0x10, 0x30, 0x82
ACCEPTED = b"\x20\x02\x00\x00"
PATIENCE_SECONDS = 90


def packet(kind, body):
    return bytes([kind]) + length(len(body)) + body


def length(number):
    if number < 128:
        return bytes([number])
    return bytes([number % 128 + 128]) + length(number // 128)


def text(words):
    return len(words.encode()).to_bytes(2) + words.encode()


def greeting():
    clean_session_and_no_keep_alive = b"\x04\x02\x00\x00"
    name = text(secrets.token_hex(8))
    return packet(CONNECT, text("MQTT") + clean_session_and_no_keep_alive + name)


def subscription(topic):
    return packet(SUBSCRIBE, b"\x00\x01" + text(topic) + b"\x00")


def publication(topic, payload, retain=False):
    return packet(PUBLISH | retain, text(topic) + payload)


def split(data):
    """Give the first packet's kind and body, and what follows it. Give None if it is cut short."""
    size = 0
    for place, byte in enumerate(data[1:5]):
        size += byte % 128 * 128**place
        start = place + 2
        if byte < 128 and len(data) >= start + size:
            return data[0], data[start : start + size], data[start + size :]
        if byte < 128:
            break
    return None


def topic_and_payload(body):
    end = 2 + int.from_bytes(body[:2])
    return body[2:end].decode(), body[end:]


class Peer:
    def __init__(self, url, certificate=None):
        trust = ssl.create_default_context(cafile=certificate) if certificate else None
        self.socket = connect(
            url, subprotocols=["mqtt"], ssl=trust, proxy=None, max_size=None, max_queue=None
        )
        self._unread = b""
        self.socket.send(greeting())
        assert packet(*self._next()) == ACCEPTED

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def subscribe(self, topic):
        self.socket.send(subscription(topic))
        self._next()

    def publish(self, topic, payload, retain=False):
        self.socket.send(publication(topic, payload, retain))

    def receive(self, seconds=PATIENCE_SECONDS):
        """The next message's topic and payload."""
        return topic_and_payload(self._next(seconds)[1])

    def _next(self, seconds=PATIENCE_SECONDS):
        while not (parts := split(self._unread)):
            self._unread += self.socket.recv(seconds)
        kind, body, self._unread = parts
        return kind, body
