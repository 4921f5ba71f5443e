"""Whatever befalls the network, a game on phones goes exactly as it would at one device."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.home_network import SEATS, Table, last
from tests.browser.phones import news
from tests.meddler import FATES
from tests.peer import Peer
from tests.relay import Mosquitto, site_with_relay

pytestmark = pytest.mark.native_engine


def test_lost_repeated_and_late_messages_end_in_the_same_game(at_home, home):
    home.network.fates = FATES
    table = at_home(last(8))
    table.let_in(*SEATS)
    for _ in range(4):
        table.move()
    # The relay now sends again all that it has ever carried, with the newest first.
    with Peer(home.broker.url) as relay:
        for topic, message in home.network.messages[::-1]:
            relay.publish(topic, message)
    table.play_to_the_end()

    assert set(home.network.counts) == set(FATES)
    assert not any(guest.page.evaluate("isSecureContext") for guest in table.guests.values())


def test_a_tap_is_played_once_across_a_restart_of_the_relay_and_each_reload(at_home, home):
    table = at_home(last(6))
    table.let_in(*SEATS)

    home.broker.stop()
    guest = table.tap()
    expect(news(table.host)).to_contain_text("The relay cannot be reached")
    home.broker.start()
    guest.settle()
    table.expect_one_move()

    for reloads in ("the guest", "the host"):
        home.network.fates = {"dropped": 1}
        guest = table.tap()
        (guest if reloads == "the guest" else table.host).page.reload()
        home.network.fates = {"delivered": 1}
        table.wait_for_a_change()
        table.expect_one_move()

    # The host plays the tap, and reloads before the guest has heard so.
    home.network.guests_are_deaf = True
    guest = table.tap()
    table.wait_for_a_change()
    table.host.page.reload()
    home.network.guests_are_deaf = False
    guest.settle()
    table.expect_one_move()
    table.play_to_the_end()


def test_a_game_is_played_through_mosquitto_with_tls(site, tmp_path, new_reader):
    with (
        closing(Mosquitto()) as broker,
        closing(site_with_relay(site, tmp_path, broker.url)) as hosted,
    ):
        table = Table(new_reader, hosted.url, hosted.url, last(4), ignore_https_errors=True)
        table.let_in(*SEATS)
        table.move()
        broker.stop()
        broker.start()
        table.play_to_the_end()
