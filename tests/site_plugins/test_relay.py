"""The relay of `mythcore serve`, and Mosquitto as the guide sets it up, keep the same limits."""

from contextlib import ExitStack, closing, suppress

import psutil
import pytest
from websockets import ConnectionClosed

from site_plugins import relay
from tests import peer
from tests.relay import Mosquitto, Relay

TOPIC = "mythcore/room"


@pytest.fixture(scope="module", params=[Relay, Mosquitto])
def broker(request):
    with closing(request.param()) as broker:
        yield broker


@pytest.fixture
def connect(broker):
    with ExitStack() as peers:

        def connect(hears=None):
            device = peers.enter_context(peer.Peer(broker.url, broker.certificate))
            if hears:
                device.subscribe(hears)
            return device

        yield connect


def test_it_listens_only_on_the_address_that_it_was_given(broker):
    sockets = psutil.Process(broker.pid).net_connections()
    listening = [each.laddr for each in sockets if each.status == psutil.CONN_LISTEN]

    assert ("127.0.0.1", broker.port) in listening
    assert {address.ip for address in listening} == {"127.0.0.1"}


def test_a_message_reaches_only_those_who_listen_to_its_topic(connect):
    near, far, sender = connect(TOPIC), connect(f"{TOPIC}2"), connect()
    sender.publish(TOPIC, b"first")
    sender.publish(f"{TOPIC}2", b"second")

    assert near.receive() == (TOPIC, b"first")
    assert far.receive() == (f"{TOPIC}2", b"second")


def test_a_message_just_under_the_limit_arrives_whole(connect):
    payload = bytes(range(256)) * 4095
    listener = connect(TOPIC)
    connect().publish(TOPIC, payload)

    assert listener.receive() == (TOPIC, payload)


@pytest.mark.parametrize(
    "frames",
    [
        [peer.packet(peer.PUBLISH, peer.text(TOPIC) + bytes(2**20))],
        [bytes([peer.PUBLISH]) + peer.length(2**21) + peer.text(TOPIC), *[bytes(2**19)] * 4],
        [b"\x00\x00"],
    ],
    ids=["too big", "too big in small pieces", "not MQTT"],
)
def test_a_bad_packet_ends_its_senders_connection_and_no_other(connect, frames):
    listener, sender = connect(TOPIC), connect()
    with suppress(ConnectionClosed):
        for frame in frames:
            sender.socket.send(frame)
    with pytest.raises(ConnectionClosed):
        sender.receive()

    connect().publish(TOPIC, b"still here")
    assert listener.receive() == (TOPIC, b"still here")


def test_nothing_is_kept_for_those_who_come_later(connect):
    sender = connect(TOPIC)
    sender.publish(TOPIC, b"keep this", retain=True)
    # Our relay passes the message on, and Mosquitto hangs up.
    with suppress(ConnectionClosed):
        sender.receive()
    latecomer = connect(TOPIC)
    connect().publish(TOPIC, b"news")

    assert latecomer.receive() == (TOPIC, b"news")


def test_a_full_relay_turns_a_device_away_and_serves_the_rest(monkeypatch):
    monkeypatch.setattr(relay, "MOST_DEVICES", 1)
    with closing(Relay()) as broker, peer.Peer(broker.url) as first:
        with pytest.raises(ConnectionClosed, match="full"):
            peer.Peer(broker.url)
        first.subscribe(TOPIC)
        first.publish(TOPIC, b"still here")

        assert first.receive() == (TOPIC, b"still here")
