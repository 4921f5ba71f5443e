"""The relay of `mythcore serve`, and Mosquitto as the guide sets it up, keep the same limits."""

import os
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


def test_the_longest_reply_arrives_whole_and_one_over_the_limit_does_not(connect, broker):
    if isinstance(broker, Mosquitto) and not os.environ.get("MYTHCORE_THOROUGH"):
        pytest.skip("Mosquitto 2.0 takes seconds over each of these.")
    listener, sender, longest = connect(TOPIC), connect(), bytes(range(256)) * 1000
    # Our relay hangs up, and Mosquitto drops the message.
    with suppress(ConnectionClosed):
        sender.publish(TOPIC, bytes(256 * 1024 + 1))
    connect().publish(TOPIC, longest)

    assert listener.receive() == (TOPIC, longest)
    with pytest.raises(TimeoutError):
        listener.receive(seconds=0.2)


@pytest.mark.parametrize(
    "start",
    [bytes([peer.PUBLISH]) + peer.length(2**27) + peer.text(TOPIC), b"\x00\x00"],
    ids=["the start of a huge packet", "not MQTT"],
)
def test_a_bad_packet_ends_its_senders_connection_and_no_other(start):
    with closing(Relay()) as broker, peer.Peer(broker.url) as good, peer.Peer(broker.url) as bad:
        good.subscribe(TOPIC)
        bad.socket.send(start)
        with pytest.raises(ConnectionClosed):
            bad.receive()
        good.publish(TOPIC, b"still here")

        assert good.receive() == (TOPIC, b"still here")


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
