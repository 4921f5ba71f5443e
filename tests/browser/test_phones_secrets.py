"""All the traffic of a game is recorded, and gives away nothing without a seat's own key."""

import html
import json

import pytest

import mythcore
from tests.browser.home_network import SEATS, last, saves_at_one_device
from tests.browser.keys import Channel

pytestmark = pytest.mark.native_engine


def channel_of(guest, table, keys):
    kept = json.loads(guest.page.evaluate("sessionStorage['mythcore guest']"))
    return Channel(keys, "toHost", table.invitation, kept["line"]["key"])


def test_no_card_is_named_on_the_wire_and_a_key_opens_only_its_own_screens(at_home, home, keys):
    table = at_home(last(8))
    opening = mythcore.load(saves_at_one_device()[0])
    decks = [opening.view(seat)["players"][seat]["deck"] for seat in SEATS]
    names = {card["title"] for deck in decks for card in deck}
    table.let_in(*SEATS, "")
    table.play_to_the_end()
    recording, messages = bytes(home.network.recording), list(home.network.messages)

    secrets = [*names, *SEATS, "storyfight", table.invitation]
    assert [secret for secret in secrets if secret.encode() in recording] == []

    to_host = keys("hostTopic", table.invitation)
    channels = {seat: channel_of(guest, table, keys) for seat, guest in table.guests.items()}
    assert {topic for topic, _ in messages} == {to_host, *(c.topic for c in channels.values())}
    calls_opened = []
    for seat, channel in channels.items():
        opened = [(topic, channel.open_reply(message)) for topic, message in messages]
        assert all(bool(reply) == (topic == channel.topic) for topic, reply in opened)
        views = [reply["view"] for _, reply in opened if reply and reply["view"]]
        screens = [view["screen"]["html"] for view in views if view["screen"]]
        # The search above would have found the names, had they not been sealed.
        assert any(name in html.unescape(screen) for screen in screens for name in names)
        assert {view["seat"] for view in views if view["screen"]} == {seat}
        calls_opened += [message for _, message in messages if channel.open_call(message)]
    assert sorted(calls_opened) == sorted(sent for topic, sent in messages if topic == to_host)
