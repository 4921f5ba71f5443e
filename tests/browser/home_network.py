"""Story Fight on two phones, as `mythcore serve --host` gives it, on a network that we control."""

import time
from contextlib import closing
from functools import cache

import pytest
from playwright.sync_api import expect

import mythcore
from mythcore.kernel.game import match_of
from mythcore.play.room import Room
from site_plugins import policy
from tests.browser.any_game import THOROUGH, bring
from tests.browser.keys import Keys
from tests.browser.phones import PHONE, invite, join
from tests.meddler import Meddler
from tests.peer import PATIENCE_SECONDS
from tests.relay import Relay, site_with_relay
from tests.web.table.visitor import Visitor

SEATS = "Eros", "Thanatos"


class Home:
    """The laptop knows the site as 127.0.0.1, and the phones by an insecure name."""

    def __init__(self, site, folder):
        self.broker = Relay()
        self.network = Meddler(self.broker)
        relay = f"ws://:{self.network.port}/"
        self.site = site_with_relay(site, folder, relay)
        self.phones_root = self.site.url.replace("127.0.0.1", "laptop.test")
        policy.name_relay(self.site.folder, relay, self.phones_root)

    def close(self):
        for part in (self.site, self.network, self.broker):
            part.close()


@pytest.fixture(scope="session")
def home(site, tmp_path_factory):
    with closing(Home(site, tmp_path_factory.mktemp("home"))) as home:
        yield home


@pytest.fixture
def keys():
    with closing(Keys()) as keys:
        yield keys


@cache
def saves_at_one_device():
    """Each position of a whole game in which people at one device press only the main button."""
    room = Room(match_of(mythcore.new("storyfight", seed=1)))
    room.move_on()
    visitor = Visitor("storyfight", save=room.save())
    saves = [visitor.save]
    while not visitor.over:
        visitor.go_on()
        if position(visitor.save) != position(saves[-1]):
            saves.append(visitor.save)
    return saves


def last(moves):
    """Where a game starts that has so many moves left. MYTHCORE_THOROUGH=1 plays it all."""
    return 0 if THOROUGH else -moves - 1


def position(save):
    game = mythcore.load(save)
    return [game.view(seat) for seat in SEATS], [event.text for event in game.log()]


class Table:
    """A host with a game open, and the guests that it has let in."""

    def __init__(self, new_reader, host_root, phones_root, start=0, **options):
        self._new_phone = lambda: new_reader(phones_root, **PHONE, **options)
        #: The positions that the game has yet to go through, with the present one first.
        self.expected = saves_at_one_device()[start:]
        self.guests = {}
        self.host = new_reader(host_root, **options)
        self.host.open("storyfight/play/")
        bring(self.host, "Import a file", self.expected[0].encode())
        expect(self.host.widget.locator(".mc-now")).to_be_visible()
        self.link = invite(self.host)
        self.invitation = self.link.partition("#")[2]

    def let_in(self, *seats):
        for seat in seats:
            self.guests[seat] = join(self.host, self._new_phone(), self.link, seat)

    @property
    def seat_to_move(self):
        return mythcore.load(self.expected[0]).prompt.seat

    @property
    def save(self):
        return self.host.widget.evaluate("table => table.save")

    def tap(self):
        """Press the main button on the phone whose move it is, and give that phone."""
        guest = self.guests[self.seat_to_move]
        wait_for_move(guest)
        guest.main.click()
        return guest

    def wait_for_a_change(self):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (save := self.save) or position(save) == position(self.expected[0]):
            assert time.monotonic() < deadline, "The tap was lost."
            self.host.page.wait_for_timeout(100)

    def expect_one_move(self):
        """The game must be exactly one move further on."""
        self.expected = self.expected[1:]
        assert position(self.save) == position(self.expected[0])

    def move(self):
        self.tap().settle()
        self.expect_one_move()

    def play_to_the_end(self):
        while len(self.expected) > 1:
            self.move()
        for device in (self.host, *self.guests.values()):
            expect(device.widget).to_have_attribute("data-over", "")


def wait_for_move(guest):
    guest.widget.locator(":scope[data-at]:not([data-waiting], [data-busy])").wait_for()


@pytest.fixture
def at_home(home, new_reader):
    home.network.reset()
    return lambda start=0: Table(new_reader, home.site.url, home.phones_root, start)
